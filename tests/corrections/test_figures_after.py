"""A moved hit counts in the fight where it was struck."""

import pytest

from app.services.archive.counting.figures import fight_figures
from tests.archive.playing import found
from tests.archive.test_figures import seat
from tests.corrections.brawl import Brawl, last_hit


def damage_by_fight(site, campaign):
    """Oldest first."""
    figures = [fight_figures(seat(site, campaign), fight["id"]) for fight in reversed(found(campaign))]
    return [
        {tally.name: (tally.dealt["hp"], tally.taken["hp"]) for tally in each.tallies if tally.dealt or tally.taken}
        for each in figures
    ]


@pytest.mark.parametrize("next_fight", [False, True])
def test_a_hit_moved_after_its_fight_stays_in_that_fights_figures(site, next_fight):
    brawl = Brawl(site.campaign("gurps4")).seat()
    brawl.begin()
    hit = brawl.strike("Club", 5)
    brawl.do("end")
    if next_fight:
        brawl.begin()
    later = [{}] if next_fight else []
    assert damage_by_fight(site, brawl.campaign) == [{"Ana": (5, 0), "Bo": (0, 5)}, *later]
    moved = last_hit(brawl.correct(hit, to="Cy"))
    assert damage_by_fight(site, brawl.campaign) == [{"Ana": (3, 0), "Cy": (0, 3)}, *later]
    brawl.correct(moved, to="Bo")
    assert damage_by_fight(site, brawl.campaign) == [{"Ana": (5, 0), "Bo": (0, 5)}, *later]
    brawl.do("undo")
    brawl.correct(moved)
    assert damage_by_fight(site, brawl.campaign) == [{}, *later]


def test_a_hit_moved_within_its_fight_counts_once(site):
    brawl = Brawl(site.campaign("gurps4")).seat()
    brawl.begin()
    brawl.correct(brawl.strike("Club", 5), to="Cy")
    assert damage_by_fight(site, brawl.campaign) == [{"Ana": (3, 0), "Cy": (0, 3)}]

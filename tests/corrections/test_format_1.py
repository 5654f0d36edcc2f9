"""A hit that format 1 stored is corrected as the same hit is today."""

import gzip
import json
from pathlib import Path

import pytest

from tests.archive.freeze import FROZEN
from tests.archive.playing import export_of, imported
from tests.corrections.brawl import Brawl, last_hit
from tests.corrections.old_campaigns import FIGHTS, played


def old_and_new(site, name):
    stored = json.loads(gzip.decompress((Path(__file__).with_name("format-1") / f"{name}.json.gz").read_bytes()))
    new, new_hits = played(site, name)
    return Brawl(imported(new.campaign, stored["export"])), new, list(zip(stored["hits"], new_hits, strict=True))


def looks(brawl):
    return [brawl.looks(name) for name in ("Bo", "Cy")]


def unstunned(brawl):
    """Format 1 does not tell whether a hit on someone who was down would have stunned."""
    return [(meters, status, set(tags) - {"Stun"}, owed) for meters, status, tags, owed in looks(brawl)]


@pytest.mark.parametrize("name", FIGHTS)
def test_each_old_hit_is_taken_back_or_moved_like_a_new_one(site, name):
    old, new, hits = old_and_new(site, name)
    assert looks(old) == looks(new)
    for place, (old_hit, new_hit) in enumerate(hits):
        old.correct(old_hit, to="Cy")
        new.correct(new_hit, to="Cy")
        assert looks(old) == looks(new), place
        old.do("undo"), new.do("undo")


@pytest.mark.parametrize("name", FIGHTS)
@pytest.mark.parametrize("order", [list, reversed])
def test_old_hits_are_corrected_one_after_another_under_new_ones(site, name, order):
    old, new, hits = old_and_new(site, name)
    for old_hit, new_hit in order([*hits, (old.hurt(1), new.hurt(1))]):
        old.correct(old_hit), new.correct(new_hit)
        assert unstunned(old) == unstunned(new)
    assert old.looks()[1] != "Dead"


@pytest.mark.parametrize("game", ["naruto", "gurps4", "punch"])
def test_every_hit_of_the_frozen_campaigns_can_be_moved(site, game):
    campaign = imported(site.campaign(), (FROZEN / "format-1" / f"{game}.json.gz").read_bytes(), game=game)
    steps = [step for step in export_of(campaign)["steps"] if not step["undone"]]
    hits = [line["body"]["id"] for step in steps for line in step["lines"] if line["body"].get("mark") == "harm"]
    target = campaign.table()["combatants"][0]["id"]
    assert hits
    for hit in hits:
        assert last_hit(campaign.do("correct", line_id=hit, target_id=target)) not in hits

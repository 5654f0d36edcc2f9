"""What the chronicle says of a fight that spans two game nights, or whose fallen were removed."""

import csv
import io
import re

from tests.archive.playing import found, page, read
from tests.support.api import ok


def night_pages(ambush):
    """The first night first."""
    addresses = re.findall(r'<h2><a href="([^"]+/nights/\w+)"', page(ambush.gm, f"{ambush.gm_base}/archive"))
    return addresses[::-1]


def fell(ambush, *names):
    for name in names:
        ambush.campaign.do("set_flags", combatant_id=ambush.ids[name], out=True)


def roll(campaign, character_id):
    campaign.do("roll", combatant_id=character_id, trait="dx", total=10)


def test_each_night_tells_its_own_part_of_a_fight(ambush):
    campaign = ambush.campaign
    roll(campaign, ambush.ids["Mei"])
    fell(ambush, "Bandit 1")
    ok(campaign.request("POST", "/nights"))
    roll(campaign, ambush.ids["Mei"])
    fell(ambush, "Bandit 2", "Assassin")
    campaign.do("end")

    first, second = (page(ambush.gm, f"{night}/recap.md") for night in night_pages(ambush))
    assert "**To be continued** · Round 1" in first and "Bandit ×2 (1 down)" in first
    assert "**Victory** · 1 round" in second and "Bandit ×2 (2 down)" in second
    assert re.findall("Victory|To be continued", read(ambush.gm, f"{ambush.gm_base}/archive")) == [
        "Victory",
        "To be continued",
    ]
    _, *rows = csv.reader(io.StringIO(page(ambush.gm, f"{ambush.gm_fight}/rolls.csv")))
    assert [row[0] for row in rows if row[4] == "Mei"][-2:] == ["1", "2"]


def test_a_secret_step_does_not_carry_a_fight_into_a_players_next_night(ambush):
    ok(ambush.campaign.request("POST", "/nights"))
    before = read(ambush.player, f"{ambush.base}/archive")
    ambush.campaign.do("note", note="Poison", secret=True)
    assert read(ambush.player, f"{ambush.base}/archive") == before


def test_the_fallen_count_after_they_are_removed(ambush):
    campaign = ambush.campaign
    fell(ambush, "Bandit 1", "Bandit 2")
    for name in ("Bandit 1", "Bandit 2"):
        campaign.do("leave", combatant_id=ambush.ids[name])
    fell(ambush, "Assassin")
    campaign.do("leave", combatant_id=ambush.ids["Assassin"])
    campaign.do("end")
    gms, players = read(ambush.gm, ambush.gm_fight), read(ambush.player, ambush.fight)
    assert all("Victory" in each and "Bandit ×2 2 down" in each for each in (gms, players))
    assert "Assassin Out of action" in gms and "Assassin" not in players


def test_opponents_who_walk_away_are_not_beaten(ambush):
    for name in ("Bandit 1", "Bandit 2", "Assassin"):
        ambush.campaign.do("leave", combatant_id=ambush.ids[name])
    ambush.campaign.do("end")
    assert "**Over**" in page(ambush.gm, f"{ambush.gm_fight}/recap.md")


def test_rolls_push_neither_a_fight_nor_a_note_off_the_chronicle(site):
    campaign = site.campaign()
    mei = campaign.add("Mei")
    for _ in range(21):
        roll(campaign, mei)
    campaign.do("note", note="Rain on the ford")
    campaign.begin(mei, title="Late ambush")
    shown = read(site.gm(), f"/gm/{campaign.id}/archive")
    assert all(each in shown for each in ("Rain on the ford", found(campaign)[0]["title"], "The whole game night"))


def test_the_recap_with_secrets_has_a_name_of_its_own(ambush):
    names = [
        ambush.gm.get(f"{address}/recap.md{query}").headers["Content-Disposition"].split('"')[1]
        for address in (ambush.gm_fight, *night_pages(ambush))
        for query in ("", "?secrets=true")
    ]
    assert names == [
        "carate-at-the-bridge.md",
        "carate-at-the-bridge-with-secrets.md",
        "test-1.md",
        "test-1-with-secrets.md",
    ]

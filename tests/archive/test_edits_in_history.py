import re

from tests.archive.playing import page
from tests.support.api import FIGHTER, ok


def test_a_history_shows_an_edit_in_its_place_among_the_changes_to_a_meter(site):
    campaign = site.campaign()
    mei = campaign.add("Mei", ht=10)
    campaign.do("adjust", combatant_id=mei, meter="hp", change="8")
    ok(campaign.request("PUT", f"/characters/{mei}", {"name": "Mei", "kind": "pc", "sheet": FIGHTER | {"ht": 12}}))
    campaign.do("adjust", combatant_id=mei, meter="hp", change="+1")
    history = page(site.player(campaign, mei), f"/play/{campaign.id}/characters/{mei}/history")
    changes = re.sub(r"<[^>]*>|/\d+", "", history.partition('id="changes"')[2].partition("</ol>")[0])
    assert re.findall(r"HP:? (\d+) → (\d+)", changes) == [("10", "11"), ("8", "10"), ("10", "8")]
    assert "Advancement" not in history
    assert "The sheet of Mei changes" in history and "The sheet of Mei changes" not in page(
        site.gm(), f"/gm/{campaign.id}/archive"
    )

import re

from tests.archive.playing import found, page, read, sample, step_address
from tests.support.api import FIGHTER, ok


def test_each_step_has_its_address_and_the_board_of_its_moment(ambush):
    for amount in (2, 1):
        ambush.campaign.do("damage", combatant_id=ambush.ids["João"], amount=amount)
    boards = [read(ambush.player, step_address(ambush.player, ambush.fight, place)) for place in (1, 2, 3)]
    assert [re.search(r"HP (\d+) /10", board)[1] for board in boards] == ["10", "8", "7"]
    assert "step 2 of 3" in boards[1]
    assert ambush.player.get(f"{ambush.fight}/replay?step=4").status_code == 404


def test_a_replay_is_the_same_after_a_sheet_changes(ambush):
    joao = ambush.ids["João"]
    ambush.campaign.do("damage", combatant_id=joao, amount=2)
    before = page(ambush.gm, f"{ambush.gm_fight}/replay?step=2")
    changed = {"name": "Jean", "kind": "pc", "sheet": FIGHTER | {"st": 16, "ht": 16}}
    ok(ambush.campaign.request("PUT", f"/characters/{joao}", changed))
    assert page(ambush.gm, f"{ambush.gm_fight}/replay?step=2") == before


def test_the_scrubber_marks_rounds_criticals_and_falls(site):
    campaign = site.campaign()
    mei, thug = campaign.add("Mei", dx=14), campaign.add("Thug", "npc", skills={})
    fight = f"/gm/{campaign.id}/archive/fights/{campaign.begin(mei, thug)['fight_id']}"
    campaign.do("note", note='{"verdict":"critical_success"}')
    campaign.do("end_turn")
    campaign.do("end_turn")
    campaign.do("attack", target=thug, weapon="punch", total=18)
    campaign.do("set_flags", combatant_id=thug, out=True)
    drawn = page(site.gm(), f"{fight}/replay")
    assert re.findall(r'data-round="(\d+)"', drawn) == ["1", "4"]
    assert re.findall(r'scrubber__(\w+)" x="([\d.]+)%', drawn) == [("critical", "80.0"), ("fall", "100.0")]


def test_the_gm_rewinds_a_running_fight_to_a_step(ambush):
    for amount in (2, 1, 1):
        ambush.campaign.do("damage", combatant_id=ambush.ids["João"], amount=amount)
    second, last = (step_address(ambush.gm, ambush.gm_fight, place) for place in (2, 4))
    assert not ambush.player.submit(f"{second}/rewind").is_success
    assert ambush.gm.go(f"{second}/rewind") == f"{ambush.gm_base}/table"
    assert ambush.campaign.combatant("João")["meters"]["hp"]["value"] == 8
    assert ambush.gm.get(last).status_code == 404


def test_a_fight_that_is_over_is_not_rewound(site):
    campaign, gm = sample(site, "naruto"), site.gm()
    step = step_address(gm, f"/gm/{campaign.id}/archive/fights/{found(campaign)[0]['id']}", 2)
    assert "That fight is over" in gm.submit(f"{step}/rewind").text
    assert campaign.table()["fight_id"] is None


def test_a_corrected_hit_is_marked_and_counted_on_the_right_target(ambush):
    campaign, ids = ambush.campaign, ambush.ids
    hit = next(line for line in campaign.do("damage", combatant_id=ids["Bandit 1"], amount=3)["log"] if line["changes"])
    while campaign.table()["round"] == 1:
        campaign.do("end_turn")
    assert f"corrections/{hit['id']}" in page(ambush.gm, ambush.gm_fight)
    campaign.do("correct", line_id=hit["id"], target_id=ids["Bandit 2"])

    assert f"corrections/{hit['id']}" not in page(ambush.gm, ambush.gm_fight)
    words = read(ambush.gm, ambush.gm_fight)
    assert "HP 10 → 7 Corrected" in words
    assert re.search("Name Dealt Taken Bandit 2 0 3 (Real|English)", words)
    assert "Bandit 1 HP 10/10 HP 10/10 HP 10/10" in words
    campaign.do("undo")
    assert re.search("Name Dealt Taken Bandit 1 0 3 (Real|English)", read(ambush.gm, ambush.gm_fight))


def test_a_long_log_is_paged_without_a_gap(ambush, monkeypatch):
    monkeypatch.setattr("app.services.archive.replay.STEPS_PER_PAGE", 3)
    for number in range(5):
        ambush.campaign.do("note", note=f"Note {number}")
    pages = [read(ambush.player, f"{ambush.fight}?page={number}") for number in (1, 2)]
    assert [re.findall(r"(?<!· )Note (\d)", each) for each in pages] == [["0", "1"], ["2", "3", "4"]]

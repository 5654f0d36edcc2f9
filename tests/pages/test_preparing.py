import re

from tests.pages.filling import form_with, send
from tests.support.api import ok
from tests.support.site import problems


def prepare(gm, campaign, **fields):
    assert send(gm, f"/gm/{campaign.id}/new-encounter", "title", {"title": "Ambush", **fields}).is_success
    return re.search(r"(/gm/\w+/encounters/\w+)/start", gm.get(f"/gm/{campaign.id}").text)[1]


def roster(campaign):
    return sorted((each["name"], each["hidden"]) for each in campaign.table()["combatants"])


def test_an_encounter_starts_with_the_party_its_hidden_enemies_and_its_private_notes(gm, campaign):
    mei, guard = campaign.add("Mei"), campaign.add("Guard", "npc")
    places = {f"places.{guard}.in_sight": "2", f"places.{guard}.hidden": "1"}
    gm.go(prepare(gm, campaign, notes="The bridge is rotten", **places) + "/start")
    assert roster(campaign) == [("Guard 1", False), ("Guard 2", False), ("Guard 3", True), ("Mei", False)]
    assert "rotten" in str(campaign.table()) and "rotten" not in str(campaign.as_player_of(mei).table())


def test_a_player_character_ticked_as_hidden_too_starts_hidden(gm, campaign):
    mei = campaign.add("Mei")
    gm.go(prepare(gm, campaign, **{f"places.{mei}.hidden": "1"}) + "/start")
    assert roster(campaign) == [("Mei", True)]


def test_an_opponent_made_beside_the_roster_comes_back_as_a_row_with_its_count(gm, campaign):
    row = gm.submit(f"/gm/{campaign.id}/opponents", {"name": "Bandit x4"}).text
    (bandit,) = ok(campaign.request("GET", "/characters"))
    assert re.search(rf'<input name="places.{bandit["id"]}.in_sight"[^>]* value="4"', row)


def test_someone_who_retired_since_it_was_prepared_stays_out(gm, campaign):
    _, ren = campaign.add("Mei"), campaign.add("Ren")
    encounter = prepare(gm, campaign)
    gm.go(f"/gm/{campaign.id}/characters/{ren}/standing", {"retired": "true"})
    gm.go(f"{encounter}/start")
    assert roster(campaign) == [("Mei", False)]


def test_a_deleted_encounter_is_gone(gm, campaign):
    encounter = prepare(gm, campaign)
    gm.go(f"{encounter}/delete")
    assert gm.get(encounter).status_code == 404


def test_a_bad_value_is_told_on_a_field_that_the_form_has(gm, campaign):
    mei, guard = campaign.add("Mei"), campaign.add("Guard", "npc")
    count = f"places.{guard}.in_sight"
    mistakes = [
        ("new-encounter", "title", {"title": "x" * 81}, "title"),
        ("new-encounter", "title", {"title": "Ambush", count: "many"}, count),
        ("new-character", "sheet", {"name": ""}, "name"),
        ("characters", "quick", {"name": "Bandit x500"}, "name"),
        (f"characters/{mei}", "points", {"points": "lots"}, "points"),
    ]
    for path, form, typed, field in mistakes:
        assert list(problems(send(gm, f"/gm/{campaign.id}/{path}", form, typed))) == [field], typed


def test_a_house_rule_that_makes_no_sense_is_refused_with_the_reason(gm, campaign):
    before, path = ok(campaign.request("GET", "/settings")), f"/gm/{campaign.id}/rules"
    step = next(name for name in form_with(gm.get(path), "rules")[1] if name.endswith(".step"))
    assert "1" in problems(send(gm, path, "rules", {step: "0"}))[step]
    assert ok(campaign.request("GET", "/settings")) == before


def test_a_changed_rule_applies_at_once_is_noted_in_the_archive_and_is_read_only_to_players(site, gm, campaign):
    mei = campaign.add("Mei")
    phone, path = site.player(campaign, mei), f"/gm/{campaign.id}/rules"
    threshold = next(name for name in form_with(gm.get(path), "rules")[1] if name.endswith(".threshold"))
    campaign.begin(mei)
    assert campaign.combatant("Mei")["meters"]["actions"]["max"] == 2
    assert send(gm, path, "rules", {threshold: "37"}).is_success
    assert campaign.combatant("Mei")["meters"]["actions"]["max"] == 1
    night = re.search(r"/play/\w+/archive/nights/\w+", phone.get(f"/play/{campaign.id}/archive").text)[0]
    assert re.search(r"21\D{1,9}37", phone.get(night).text)
    read = phone.get(f"/play/{campaign.id}/rules").text
    assert f'name="{threshold}" value="37"' in read and "/rules/impact" not in read

"""What is saved, charged or started is what the page showed."""

import re
from datetime import datetime

import pytest

from tests.archive.playing import read
from tests.pages.filling import form_with, send
from tests.support.api import ok
from tests.support.site import problems


@pytest.fixture
def mei(campaign):
    return campaign.add("Mei", st=14, ht=11, counters=[{"name": "Kunay", "amount": 6}])


@pytest.fixture
def sheet(campaign, mei):
    return f"/gm/{campaign.id}/characters/{mei}"


def raise_prices(campaign):
    rules = ok(campaign.request("GET", "/settings"))
    rules["raises"] |= {"middle": 200, "high": 200}
    ok(campaign.request("PUT", "/settings", rules))


def request_on(visitor, sheet):
    return sheet + re.search(r"/requests/\w+", visitor.get(sheet).text)[0]


def counters(campaign):
    meters = campaign.combatant("Mei")["meters"]
    return {key.removeprefix("counter:"): each["value"] for key, each in meters.items() if key.startswith("counter:")}


def prepare(gm, campaign, typed):
    send(gm, f"/gm/{campaign.id}/new-encounter", "title", typed)
    return re.search(r"(/gm/\w+/encounters/\w+)/start", gm.get(f"/gm/{campaign.id}").text)[1]


@pytest.mark.parametrize(("answer", "balance"), [({}, "−22.5 points"), ({"price": "45.0"}, "−45 points")])
def test_a_request_is_charged_the_price_on_the_button(gm, campaign, sheet, answer, balance):
    send(gm, sheet, "shown", {"purchase": "st"})
    raise_prices(campaign)
    assert "−22.5" in read(gm, sheet) and "Today's price: approve at 45" in read(gm, sheet)
    assert gm.submit(request_on(gm, sheet), {"answer": "approve", "price": "30"}).status_code == 422
    gm.go(request_on(gm, sheet), {"answer": "approve"} | answer)
    assert balance in read(gm, sheet)


def test_a_price_that_has_changed_under_an_open_page_is_not_asked_for(gm, campaign, sheet):
    action, values = form_with(gm.get(sheet), "shown")
    raise_prices(campaign)
    assert "The price has changed" in gm.submit(action, values | {"purchase": "st"}).text


def test_a_declined_request_stays_in_the_ledger_and_a_withdrawn_one_does_not(site, gm, campaign, mei, sheet):
    phone, theirs = site.player(campaign, mei), sheet.replace("/gm/", "/play/")
    for name, visitor, path in (("Luck", gm, sheet), ("Wealth", phone, theirs)):
        send(phone, theirs, "cost", {"name": name, "cost": "5"})
        visitor.go(request_on(visitor, path), {"answer": "decline"})
    ledger = read(phone, theirs)
    assert "The GM declines a purchase by Mei: Luck" in ledger and "Wealth" not in ledger and "No points" in ledger


def test_an_emptied_number_is_asked_for_unless_empty_means_none(gm, campaign, sheet):
    emptied = {"sheet.st": "", "sheet.dx": " ", "sheet.armor.dr": "", "sheet.overrides.hp": ""}
    assert list(problems(send(gm, f"{sheet}/edit", "sheet", emptied))) == ["sheet.st", "sheet.dx"]
    for path, field in (("rules", "rules.chambara.threshold"), ("characters", "quick.ht")):
        typed = {field: "", "name": "Thug"}
        assert list(problems(send(gm, f"/gm/{campaign.id}/{path}", field, typed))) == [field]


def test_a_renamed_counter_keeps_its_count_through_undo_and_a_scripts_save(gm, campaign, mei, sheet):
    for _ in range(2):
        campaign.do("adjust", combatant_id=mei, meter="counter:Kunay", change="-2")
    for name in ("Kunai", "Throwing knives"):
        send(gm, f"{sheet}/edit", "sheet", {"sheet.counters.0.name": name})
        assert counters(campaign) == {name: 2}
    campaign.do("undo")
    campaign.do("adjust", combatant_id=mei, meter="counter:Throwing knives", change="-1")
    listed = [{"name": "Kunay", "amount": 6}, {"name": "Throwing knives", "amount": 6}]
    ok(campaign.request("PUT", f"/characters/{mei}", {"name": "Mei", "kind": "pc", "sheet": {"counters": listed}}))
    assert counters(campaign) == {"Kunay": 6, "Throwing knives": 3}


def test_a_counter_added_under_a_renamed_ones_old_name_starts_full(gm, campaign, mei, sheet):
    campaign.do("adjust", combatant_id=mei, meter="counter:Kunay", change="-2")
    added = {"sheet.counters.new1.name": "Kunay", "sheet.counters.new1.amount": "9"}
    send(gm, f"{sheet}/edit", "sheet", {"sheet.counters.0.name": "Kunai"} | added)
    assert counters(campaign) == {"Kunai": 4, "Kunay": 9}


def test_a_history_explains_a_meter_that_a_sheet_edit_has_moved(gm, campaign, mei, sheet):
    campaign.do("adjust", combatant_id=mei, meter="hp", change="=8")
    send(gm, f"{sheet}/edit", "sheet", {"sheet.notes": "No meter moves"})
    assert "The sheet of Mei changes" not in read(gm, f"{sheet}/history")
    send(gm, f"{sheet}/edit", "sheet", {"sheet.ht": "13"})
    assert re.search("8/11 → 10/13.*The sheet of Mei changes", read(gm, f"{sheet}/history"))
    assert "The sheet of Mei changes" not in read(gm, sheet)


def test_a_history_explains_a_meter_that_a_house_rule_has_moved(gm, campaign, sheet):
    send(gm, f"/gm/{campaign.id}/rules", "rules", {"rules.vitality_pool.per_ht": "3"})
    assert re.search("55/55 → 33/33.*A house rule changes the numbers of Mei", read(gm, f"{sheet}/history"))


def test_three_bandits_turned_into_a_player_character_are_one(gm, campaign):
    sheet = send(gm, f"/gm/{campaign.id}/new-character?kind=npc", "sheet", {"name": "Bandit x3"}).headers["HX-Redirect"]
    assert "×3" in read(gm, sheet)
    send(gm, f"{sheet}/edit", "sheet", {"kind": "pc"})
    assert "×3" not in read(gm, sheet)


def test_saving_unchanged_house_rules_says_so(gm, campaign):
    after = read(gm, send(gm, f"/gm/{campaign.id}/rules", "rules").headers["HX-Redirect"])
    assert "Nothing has changed" in after and "noted in the chronicle" not in after


def test_an_untitled_fight_is_named_after_those_in_sight_when_it_starts(gm, campaign, mei):
    bandit, zabuza = (f"places.{campaign.add(name, 'npc')}" for name in ("Bandit", "Zabuza the Traitor"))
    fight = prepare(gm, campaign, {f"{bandit}.in_sight": "1", f"{zabuza}.in_sight": "1"})
    send(gm, fight, "title", {f"{zabuza}.in_sight": "", f"{zabuza}.hidden": "1", "start": "true"})
    seen = campaign.as_player_of(mei).table()
    assert "The fight begins: Bandit" in str(seen) and "Zabuza" not in str(seen)


def test_a_retired_foe_is_marked_in_a_prepared_fight_and_keeps_its_place(gm, campaign, mei):
    guard = campaign.add("Guard", "npc")
    fight, standing = (
        prepare(gm, campaign, {f"places.{guard}.in_sight": "2"}),
        f"/gm/{campaign.id}/characters/{guard}/standing",
    )
    gm.go(standing, {"retired": "true"})
    assert all("in retirement, stays out" in read(gm, path) for path in (f"/gm/{campaign.id}", fight))
    send(gm, fight, "title", {"notes": "Later"})
    gm.go(standing, {"retired": "false"})
    gm.go(f"{fight}/start")
    assert sorted(each["name"] for each in campaign.table()["combatants"]) == ["Guard 1", "Guard 2", "Mei"]


@pytest.mark.parametrize(
    ("typed", "day"), [({"played_on": "2025-02-01"}, "February 1, 2025"), ({"title": "Mist"}, "March 9, 2025")]
)
def test_a_first_fight_dates_the_night_by_the_gms_clock_unless_a_date_was_typed(
    gm, campaign, mei, monkeypatch, typed, day
):
    night = re.search(r"/gm/\w+/archive/nights/\w+", gm.get(f"/gm/{campaign.id}/archive").text)[0]
    send(gm, night, "played_on", typed)
    gm.cookies.set("roundkeeper_utc_offset", "-480")
    gm.get(f"/gm/{campaign.id}/table")
    monkeypatch.setattr("app.services.campaign.nights.now", lambda: datetime(2025, 3, 10, 5, 30))
    campaign.begin(mei)
    assert day in read(gm, f"/gm/{campaign.id}")


def test_a_new_campaigns_first_night_takes_the_gms_date(gm, monkeypatch):
    gm.cookies.set("roundkeeper_utc_offset", "540")
    monkeypatch.setattr("app.services.campaign.nights.now", lambda: datetime(2025, 3, 10, 20, 0))
    assert "March 11, 2025" in read(gm, gm.go("/campaigns", {"name": "Mist", "ruleset": "naruto"}))

"""Clashes and lost answers, in a browser."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from app.languages import language
from tests.support.api import ok


def lose_next_answer(page, address):
    """The server gets the request, and the page never hears back."""
    page.route(address, lambda route: (route.fetch(), route.abort()), times=1)


def save(page):
    page.locator(".savebar .button--main").click()


def test_a_player_chooses_between_two_values_and_keeps_the_rest(room):
    gm, campaign = room.gm(), room.campaign()
    mei = campaign.add("Mei", attacks=[{"name": "Sword"}], counters=[{"name": "Kunay", "amount": 6}])
    campaign.do("adjust", combatant_id=mei, meter="counter:Kunay", change="-2")
    phone = room.phone(gm, campaign.id, "Mei")
    for page, side, strength, notes in ((gm, "gm", "13", "Owes Gato"), (phone, "play", "9", "Trains at dawn")):
        page.goto(f"/{side}/{campaign.id}/characters/{mei}/edit")
        page.fill("[name='sheet.st']", strength)
        page.fill("[name='sheet.notes']", notes)
    gm.fill("[name='sheet.attacks.0.damage']", "2d")
    phone.fill("[name='sheet.counters.0.name']", "Kunai")
    save(gm)
    gm.wait_for_url(f"**/{mei}")
    save(phone)
    expect(phone.locator(".clash").first).to_be_in_viewport()
    expect(phone.locator(".clash .prose")).to_have_text(["9", "13", "Trains at dawn", "Owes Gato"])
    phone.locator(".clash__side", has_text="13").click()
    save(phone)
    phone.wait_for_url(f"**/{mei}")
    sheet = ok(campaign.request("GET", f"/characters/{mei}"))["sheet"]
    assert (sheet["st"], sheet["notes"], sheet["attacks"][0]["damage"]) == (13, "Trains at dawn", "2d")
    assert campaign.combatant("Mei")["meters"]["counter:Kunai"]["value"] == 4


def test_forms_whose_answer_is_lost_count_once(room):
    gm, campaign = room.gm(), room.campaign()
    gm.goto(f"/gm/{campaign.id}/characters/{campaign.add('Mei')}")
    gm.fill("[name=points]", "5")
    lose_next_answer(gm, "**/awards")
    gm.press("[name=points]", "Enter")
    expect(gm.locator("#toast")).to_contain_text("did not answer")
    gm.press("[name=points]", "Enter")
    expect(gm.locator("#balance")).to_have_text("5 points to spend")

    gm.goto(f"/gm/{campaign.id}/import")
    lose_next_answer(gm, "**/previews/import")
    for count, name in enumerate(("Kenji", "Aiko"), 1):
        gm.fill("[name=text]", f"{name}\nST 11; DX 12; IQ 10; HT 11")
        gm.locator("#import-text button").click()
        expect(gm.locator("#import-count")).to_have_text(f"({count})")
        save(gm)
        expect(gm.locator("#toast, [role=status]").first).to_contain_text(("did not answer", "2 characters")[count - 1])
    assert [each["name"] for each in ok(campaign.request("GET", "/characters"))] == ["Mei", "Kenji", "Aiko"]


def test_a_form_that_stays_open_makes_a_second_opponent_of_the_same_name(room):
    gm, campaign = room.gm(), room.campaign()
    gm.goto(f"/gm/{campaign.id}/new-encounter")
    for count in (1, 2):
        gm.fill("#quick-npc [name=name]", "Wolf")
        gm.press("#quick-npc [name=name]", "Enter")
        expect(gm.locator("#roster tr")).to_have_count(count)
    assert len(ok(campaign.request("GET", "/characters"))) == 2


def test_a_night_is_dated_by_the_browsers_clock(room):
    """At any hour, the zone that is chosen has another date than UTC."""
    now = datetime.now(UTC)
    zone, hours = ("Etc/GMT+12", -12) if now.hour < 11 else ("Etc/GMT-14", 14)
    gm = room.gm(timezone_id=zone)
    gm.fill("form[action='/campaigns'] [name=name]", "Mist")
    gm.press("form[action='/campaigns'] [name=name]", "Enter")
    expect(gm.locator("header.heading")).to_contain_text(language("en").date((now + timedelta(hours=hours)).date()))

"""Getting into a seat and losing it, from the pages."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.site import PASSWORD


@pytest.fixture
def evening(room):
    gm, api = room.gm(), room.campaign()
    mei = api.add("Mei")
    api.begin(mei)
    return gm, room.phone(gm, api.id, "Mei"), api, mei


def test_a_phone_that_forgot_its_seat_is_let_in_from_the_table_and_signed_out_from_players(room, evening):
    gm, phone, api, _ = evening
    gm.goto(f"/gm/{api.id}/players")
    code = gm.locator("#join-link").inner_text()
    gm.goto(f"/gm/{api.id}/table")
    scanner = room.window(PHONE)
    scanner.goto(code)
    scanner.get_by_role("button", name="Ask for Mei").click()
    expect(gm.locator(".seat-request")).to_contain_text(scanner.locator(".request-number").inner_text())
    gm.get_by_role("button", name="Let in").click()
    expect(scanner.locator(".me")).to_contain_text("Mei")
    expect(gm.locator(".seat-request")).to_have_count(0)

    gm.goto(f"/gm/{api.id}/players")
    gm.get_by_role("button", name="Sign it out").first.click()
    expect(phone.locator("main")).to_contain_text("no seat at that table")
    expect(scanner.locator(".me")).to_contain_text("Mei")

    phone.goto(code)
    phone.get_by_role("button", name="Ask for Mei").click()
    gm.get_by_role("button", name="Decline").click()
    expect(phone.locator("main")).to_contain_text("has not let this device in")


def test_a_signed_out_gm_signs_in_beside_the_form_and_loses_nothing(room):
    gm = room.gm()
    name = gm.locator("form[action='/campaigns'] [name=name]")
    name.fill("The long road")
    gm.context.clear_cookies(name="roundkeeper_session")
    name.press("Enter")
    with gm.context.expect_page() as opened:
        gm.locator("#toast a").click()
    opened.value.fill("[name=name]", "Gina")
    opened.value.fill("[name=password]", PASSWORD)
    opened.value.keyboard.press("Enter")
    opened.value.wait_for_url(f"{room.server.url}/")
    name.press("Enter")
    expect(gm.locator("h1")).to_have_text("The long road")


def test_a_sheet_prints_as_if_its_secret_effects_were_not_there(evening):
    gm, _, api, mei = evening

    def sheet(media):
        gm.goto(f"/gm/{api.id}/characters/{mei}")
        gm.emulate_media(media=media)
        gm.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        return gm.locator("main").inner_text()

    api.do("add_effect", combatant_id=mei, name="Blessed", modifiers={"defense": 1})
    innocent = sheet("print")
    api.do("add_effect", combatant_id=mei, name="Cursed", modifiers={"attack": -3, "defense": -2}, secret=True)
    assert sheet("print") == innocent and "Blessed" in innocent
    assert "Cursed" in sheet("screen")

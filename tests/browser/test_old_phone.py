"""Today's Chromium, with what an old phone lacks taken away, and with a sound that sleeps as iOS's does."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import command, offer, roll

pytestmark = pytest.mark.once

WITHOUT_NEW_FUNCTIONS = """delete AbortSignal.timeout; delete Element.prototype.checkVisibility;
delete HTMLFormElement.prototype.requestSubmit; delete Element.prototype.moveBefore; delete Document.parseHTMLUnsafe;"""
COUNTED_SOUND = """window.heard = 0;
window.AudioContext = class extends AudioContext {
    constructor() { window.sound = super(); }
    createOscillator() { heard += this.state === "running"; return super.createOscillator(); }
};"""


def age(page):
    def without_new_rules(route):
        styles = route.fetch().text().replace(":has(", ":unknown(").replace("@container", "@unknown")
        route.fulfill(content_type="text/css", body=styles)

    page.route("**/bundle/*.css*", without_new_rules)
    page.add_init_script(WITHOUT_NEW_FUNCTIONS)
    page.reload()


@pytest.fixture
def table(room):
    gm, api = room.gm(), room.campaign()
    api.begin(api.add("Kaito", dx=16), api.add("Bandit", "npc", dx=8))
    gm.goto(f"/gm/{api.id}/table")
    return gm, room.phone(gm, api.id, "Kaito"), api


def test_a_fight_is_played_without_the_newer_features(table):
    gm, phone, _ = table
    age(gm)
    age(phone)
    expect(gm.locator("#interlude")).to_be_hidden()
    phone.click("#tab-sheet")
    expect(phone.locator("#sheet")).to_be_visible()
    expect(phone.locator("#stage")).to_be_hidden()
    phone.click("#tab-fight")
    roll(phone, offer(phone, kind="attack"), 11)
    expect(gm.locator(".trail")).to_be_visible()
    with command(gm):
        gm.keyboard.press("r")
    gm.keyboard.press("?")
    expect(gm.locator("#keys")).to_be_visible()
    gm.keyboard.press("Escape")
    expect(gm.locator("#keys")).to_be_hidden()
    with command(gm):
        gm.locator(".fighter", has_text="Kaito").locator("[data-meter=hp] input").fill("-3")
        gm.keyboard.press("Tab")
    expect(phone.locator(".me [data-meter=hp] b")).to_have_text("8")
    with command(gm):
        gm.click("#end-fight")
    expect(gm.locator("#interlude")).to_be_visible()
    expect(gm.locator("#add")).to_be_hidden()


@pytest.mark.parametrize("waking", ["a tap", "the screen", "the turn"])
def test_a_suspended_sound_resumes(table, waking):
    _, phone, api = table
    api.do("end_turn")
    phone.add_init_script(COUNTED_SOUND)
    phone.reload()
    phone.click("#tab-log")
    phone.check("#alerts")
    phone.wait_for_function("() => sound.state === 'running'")
    phone.evaluate("async () => { await sound.suspend(); heard = 0; }")
    if waking == "a tap":
        phone.click("#tab-sheet")
    elif waking == "the screen":
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        api.do("end_turn")
        phone.wait_for_function("() => heard === 1")
    phone.wait_for_function("() => sound.state === 'running'")

"""One short fight, as the GM and as a player over plain HTTP. Screenshots are left in the test's folder."""

from urllib.parse import urlsplit

import pytest
from selenium.webdriver.common.keys import Keys

from tests.support.api import Campaign
from tests.support.other_browsers import Person, firefox, webkit
from tests.support.site import PASSWORD

pytestmark = pytest.mark.once

LISTEN = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
FILL = "return getComputedStyle(document.querySelector('{}')).backgroundColor"


@pytest.fixture(params=[firefox, webkit])
def driver(request, server, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with request.param(server, tmp_path) as started:
        yield started


def roll(person, total):
    person.tap("#stage [data-prompt] [data-dice]")
    person.tap("#keypad .keypad__keys button", str(total))


def test_a_short_fight_over_plain_http(driver, server, tmp_path):
    gm = Person(driver, "gm.test", 0, 1366, 850)
    gm.open(urlsplit(server.first_link).path)
    gm.see("[name=name]").send_keys("Gina")
    gm.see("[name=password]").send_keys(PASSWORD, Keys.ENTER)
    gm.see(".games")
    api = Campaign(server.client(), server.run("token", "Gina").strip())
    api.begin(api.add("Kaito", dx=16), api.add("Bandit", "npc", dx=8))
    gm.open(f"/gm/{api.id}/players")
    join_link = gm.see("#join-link").get_dom_attribute("href")
    gm.open(f"/gm/{api.id}/table")
    gm.run(LISTEN)

    kaito = Person(driver, "player.test", 1400, 390, 844)
    kaito.open(urlsplit(join_link).path)
    kaito.tap("button", "Kaito")
    kaito.see(".strip--turn")
    kaito.run(LISTEN)
    assert (gm.run("return isSecureContext"), kaito.run("return isSecureContext")) == (False, False)
    gm.see(".online", "1 online")
    assert kaito.run(FILL.format(".chip :checked + span")) != kaito.run(FILL.format(".chip :not(:checked) + span"))
    kaito.photograph(tmp_path / "turn.png")

    roll(kaito, 11)
    kaito.see(".waiting", "Bandit")
    gm.see(".trail")
    gm.photograph(tmp_path / "defense.png")
    roll(gm, 16)
    kaito.see(".prompt--exchange.prompt--mine")
    roll(kaito, 4)
    kaito.see("#recent .change, #recent .line--harm")

    gm.tap(".fighter--current [data-meter=hp]")
    driver.switch_to.active_element.send_keys("-3", Keys.ENTER)
    kaito.see(".me [data-meter=hp] b", "8")
    gm.tap("[data-key=z]")
    kaito.see(".me [data-meter=hp] b", "11")
    kaito.tap("#end-turn")
    gm.see(".fighter--current", "Bandit")
    gm.tap("#end-fight")
    gm.see("#interlude")
    kaito.tap(".tabs label", "Log")
    kaito.see("#log li", "Kaito")
    kaito.photograph(tmp_path / "log.png")
    assert (gm.run("return faults"), kaito.run("return faults")) == ([], [])

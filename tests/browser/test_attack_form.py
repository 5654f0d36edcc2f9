"""The attack form rolls what it shows."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import choose, command, offer, press, roll, unfold

pytestmark = pytest.mark.once

SWORD = {"name": "Sword", "level": 22, "damage": "6dx2", "type": "cutting"}
BOW = {"name": "Bow", "kind": "ranged", "level": 14, "damage": "1d", "type": "impaling", "accuracy": 3}


@pytest.fixture
def skirmish(room):
    gm, api = room.gm(), room.campaign("gurps4")
    foes = [api.add(name, "npc", attacks=[SWORD]) for name in ("Bandit", "Brute", "Rogue")]
    api.begin(api.add("Ana", dx=16, attacks=[SWORD, BOW]), *foes)
    gm.goto(f"/gm/{api.id}/table")
    api.do("note", note="The stream is open")
    expect(gm.locator("#log")).to_contain_text("The stream is open")
    return gm, api


def test_enter_in_a_field_rolls_the_highlighted_attack(skirmish):
    gm, _ = skirmish
    expect(gm.locator("[data-form=attack] .offer:has(.button--main) h4")).to_contain_text("Rapid Strike")
    gm.click("[data-form=attack] .more > summary")
    gm.fill("[data-form=attack] [name=modifier]", "1")
    press(gm, "Enter")
    expect(gm.locator("#log .line--attack")).to_contain_text("Rapid Strike")


def test_letters_pick_a_target_and_roll_nothing(skirmish):
    gm, _ = skirmish
    chosen = gm.locator("[data-form=attack] .chip:has([name=target]:checked)")
    chosen.locator("input").focus()
    gm.keyboard.type("r")
    expect(chosen).to_contain_text("Rogue")
    gm.wait_for_timeout(1100)
    gm.keyboard.type("br")
    expect(chosen).to_contain_text("Brute")
    expect(gm.locator("#log .line--attack")).to_have_count(0)
    choose(gm, "Bandit")
    press(gm, "r")
    expect(gm.locator("#log .line--attack")).to_contain_text("Ana attacks Bandit")


def test_a_phone_keeps_the_distance_of_each_target_and_the_foe_aimed_at(room, skirmish):
    gm, api = skirmish
    phone = room.phone(gm, api.id, "Ana")
    distance = phone.locator("[data-form=attack] [name=distance]")

    def next_round():
        for _ in range(4):
            api.do("end_turn")
        expect(offer(phone, kind="attack")).to_be_visible()

    for foe, yards in (("Brute", "20"), ("Rogue", "5")):
        choose(phone, "Bow")
        choose(phone, foe)
        distance.fill(yards)
        roll(phone, offer(phone, kind="attack"), 16)
        next_round()
        expect(distance).to_have_value(yards)
    choose(phone, "Brute")
    expect(distance).to_have_value("20")
    choose(phone, "Rogue")
    expect(distance).to_have_value("5")
    unfold(phone, "aim")
    choose(phone, "Brute", within="[data-form=aim]")
    with command(phone):
        offer(phone, kind="aim").click()
    next_round()
    expect(distance).to_have_value("20")
    expect(phone.locator("[data-form=attack] .receipt__target strong")).to_have_text("11")


def test_multiplied_damage_shows_its_multiplier_on_the_card_and_the_keypad(skirmish):
    gm, api = skirmish
    api.do("attack", weapon="Sword", target=api.combatant("Bandit")["id"], total=10)
    api.do("defend", defense="none")
    expect(gm.locator("#stage .offer .receipt__target strong")).to_have_text("6d×2")
    gm.locator("#stage .offer [data-dice]").first.click()
    expect(gm.locator("#keypad h2")).to_have_text("Damage 6d×2, Cutting · 6d, before the ×2")

"""The list and the strip, as they are morphed from step to step."""

from playwright.sync_api import expect

from tests.support.browser import command, offer, unfold


def thugs(*numbers):
    return [f"Thug {number}" for number in numbers]


def test_a_fifth_copy_leaves_the_rows_open_and_a_delay_parts_the_group(room):
    gm, api = room.gm(), room.campaign()
    ren, thug = api.add("Ren", skills={"Karate": 24}), api.add("Thug", "npc", skills={"Karate": 10})
    api.begin(ren, {"character_id": thug, "count": 4})
    gm.goto(f"/gm/{api.id}/table")
    phone = room.phone(gm, api.id, "Ren")
    names = gm.locator("#order .fighter__name:visible")

    api.do("join", character_id=thug)
    expect(gm.locator("#order .band")).to_have_count(1)
    expect(names).to_have_text(["Ren", *thugs(1, 2, 3, 4, 5)])

    delay = unfold(phone, "delay")
    delay.locator("[name=after]").select_option(label="Thug 2")
    with command(phone):
        offer(phone, kind="delay").tap()
    expect(names).to_have_text([*thugs(1, 2), "Ren", *thugs(3, 4, 5)])
    expect(phone.locator(".strip__order > *")).to_have_text(["Thug 1", "› Thug 2", "› you", "› Thug 3"])

    api.do("damage", combatant_id=api.combatant("Thug 4")["id"], amount=99)
    expect(gm.locator("#fallen .fighter__name")).to_be_visible()

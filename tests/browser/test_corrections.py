"""Correcting a hit, in a real browser."""

from playwright.sync_api import expect


def test_the_gm_moves_a_hit_off_a_copy_that_has_left(room):
    gm, campaign = room.gm(), room.campaign()
    mei, guard = campaign.add("Mei", armor={"dr": 1}), campaign.add("Guard", "npc")
    campaign.begin(mei, {"character_id": guard, "count": 2})
    phone, first = room.phone(gm, campaign.id, "Mei"), campaign.combatant("Guard 1")["id"]
    campaign.do("damage", combatant_id=first, amount=4)
    campaign.do("leave", combatant_id=first)
    gm.goto(f"/gm/{campaign.id}/table")
    gm.locator(".line", has_text="Guard 1 takes damage").get_by_role("button", name="Correct").click()
    panel = gm.locator("#inspector")
    expect(panel).to_contain_text("Guard 1 has left the fight")
    panel.get_by_role("button", name="Mei").click()
    expect(gm.locator(".line", has_text="that hit was on Mei")).to_be_visible()
    expect(phone.locator("body")).to_contain_text("8/11")

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.browser import PHONE, choose, command, offer

LONG_NAME = "Marie-Clotilde de Kerguéhennec"


@pytest.fixture
def busy_battleground(room):
    """Dice spent and mortgaged, a Complication, objectives of each kind, and a Contractor at rank 4 to act."""
    gm = room.gm("fr")
    campaign = room.campaign("punch")
    marie = campaign.add(LONG_NAME, assets=["Sang-froid"], weapons=[{"name": "Pistolet-mitrailleur"}])
    mook = campaign.add("Piétaille", "npc", tier="mook")
    setup = {"briefing": "Quai 4.", "objectives": [{"name": "Sortir"}, {"name": "Voler", "secret": True}], "green": 40}
    campaign.begin(marie, {"character_id": mook, "count": 8}, setup=setup)
    campaign.do("initiative", rolls={mook: 8})
    campaign.do("act", combatant_id=marie, die="red", total=1)
    campaign.do("initiative", rolls={marie: 9})
    campaign.do("mortgage", combatant_id=marie)
    campaign.do("damage", combatant_id=marie, amount=4)
    return gm, campaign


def test_the_battleground_is_accessible_in_both_themes_and_fits_a_small_phone(room, busy_battleground):
    gm, campaign = busy_battleground
    gm.goto(f"/gm/{campaign.id}/table")
    phone = room.phone(gm, campaign.id, LONG_NAME, "fr")
    for page in (gm, phone):
        expect(offer(page, kind="attack")).to_be_in_viewport()
        page.click("#orders > summary")
        assert not violations(page)
    phone.set_viewport_size(PHONE["viewport"] | {"width": 320})
    assert phone.locator("main").evaluate("main => main.scrollWidth") == 320


def test_a_contractor_picks_a_weapon_and_a_target_and_attacks_in_three_taps_with_no_scrolling(room, busy_battleground):
    gm, campaign = busy_battleground
    phone = room.phone(gm, campaign.id, LONG_NAME, "fr")
    attack = offer(phone, kind="attack")
    for chip in ("Mains nues", "Piétaille 8"):
        expect(phone.locator("#stage .chip", has_text=chip)).to_be_in_viewport(ratio=1)
        choose(phone, chip)
    expect(attack).to_be_in_viewport(ratio=1)
    with command(phone):
        attack.tap()
    expect(phone.locator("#log")).to_contain_text("attaque Piétaille 8 (Mains nues)")


def test_a_gm_with_the_book_puts_in_a_ranks_effect_and_a_weapon(busy_battleground):
    gm, campaign = busy_battleground
    gm.goto(f"/gm/{campaign.id}/rules")
    gm.fill("[name$='contractor.ranks.4.name']", "Agonie")
    gm.fill("[name$='contractor.ranks.4.mortgaged']", "3")
    gm.fill("[name$='armory.weapons.1.damage']", "1")
    with gm.expect_navigation():
        gm.click(".savebar .button--main")
    campaign.do("damage", combatant_id=campaign.combatant(LONG_NAME)["id"], amount=1)
    gm.goto(f"/gm/{campaign.id}/table")
    expect(gm.locator("#order .status--3")).to_have_text("Agonie")
    expect(gm.locator("#pool-mortgaged b")).to_have_text("3")
    expect(gm.locator("[data-form=attack] .tag").first).to_have_text("SD 5, Dommages 1")


def test_the_pools_steps_count_every_click_of_a_quick_run(busy_battleground):
    gm, campaign = busy_battleground
    gm.goto(f"/gm/{campaign.id}/table")
    red = gm.locator(".pool__count b").last
    before = int(red.text_content())
    gm.hover("#add-red")
    gm.evaluate("window.answered = 0; addEventListener('table:sent', () => answered++)")
    for count in (1, 2, 3):
        gm.wait_for_function(f"() => answered === {count - 1}")
        with command(gm):
            gm.mouse.down(click_count=count)
            gm.mouse.up(click_count=count)
    expect(red).to_have_text(str(before + 3))

"""The archive in real browsers."""

import re

from playwright.sync_api import expect


def ambush(room):
    """Mei is hurt, then a hidden assassin, then a bandit."""
    campaign = room.campaign()
    mei, bandit, assassin = (campaign.add(*each) for each in (("Mei",), ("Bandit", "npc"), ("Assassin", "npc")))
    roster = (mei, {"character_id": bandit, "count": 3}, {"character_id": assassin, "hidden": True})
    ids = {each["name"]: each["id"] for each in campaign.begin(*roster, title="Caratê at the bridge")["combatants"]}
    for name, amount in (("Mei", 2), ("Assassin", 1), ("Bandit 2", 3)):
        campaign.do("damage", combatant_id=ids[name], amount=amount)
    return campaign


def find_and_replay(page, chronicle):
    page.goto(chronicle)
    page.get_by_role("searchbox").fill("carate")
    page.keyboard.press("Enter")
    page.locator("#found-fights .listing__title").click()
    page.locator(".heading .button--main").click()
    page.wait_for_url("**/replay")


def test_a_fight_found_by_search_replays_differently_for_the_gm_and_a_player(room):
    gm, campaign = room.gm(), ambush(room)
    campaign.do("end")
    phone = room.phone(gm, campaign.id, "Mei", "fr")
    find_and_replay(gm, f"/gm/{campaign.id}/archive")
    find_and_replay(phone, f"/play/{campaign.id}/archive")

    for _ in range(2):
        gm.keyboard.press("ArrowRight")
    expect(gm.locator("#position")).to_contain_text("step 3 of 5")
    expect(gm.locator(".fighter", has_text="Assassin")).to_contain_text("10/11")
    for place in (2, 3):
        phone.locator("#step-on").tap()
        expect(phone.locator("#position")).to_contain_text(f"étape {place} sur 4")
    expect(phone.locator("#happening")).to_contain_text("Bandit 2")
    expect(phone.locator(".fighter", has_text="Mei")).to_contain_text("9/11")
    expect(phone.locator(".fighter", has_text="Bandit 2").locator(".meter")).to_have_count(0)
    assert "Assassin" not in phone.content()

    assert re.search(r"/steps/\w+$", phone.url)
    gm.get_by_role("link", name="Log and figures").click()
    gm.get_by_role("button", name="Reveal to the players").click()
    expect(gm.get_by_text("Secrets revealed")).to_be_visible()
    phone.reload()
    expect(phone.locator("#position")).to_contain_text("étape 4 sur 5")
    expect(phone.locator(".fighter", has_text="Assassin")).to_contain_text("10/11")


def test_the_gm_corrects_a_hit_in_two_clicks_and_rewinds_from_the_replay(room):
    gm, campaign = room.gm(), ambush(room)
    fight = f"/gm/{campaign.id}/archive/fights/{campaign.table()['fight_id']}"
    gm.goto(fight)
    gm.locator(".logged", has_text="Bandit 2").get_by_role("button", name="Correct").click()
    gm.get_by_role("button", name="Bandit 3").click()
    expect(gm.locator(".logged--corrected")).to_contain_text("Bandit 2")
    assert [campaign.combatant(name)["meters"]["hp"]["value"] for name in ("Bandit 2", "Bandit 3")] == [11, 8]

    gm.goto(f"{fight}/replay")
    gm.get_by_role("slider").fill("2")
    expect(gm.locator("#position")).to_contain_text("step 2 of 5")
    gm.get_by_role("button", name="Rewind the fight to here").click()
    gm.wait_for_url("**/table")
    assert [campaign.combatant(name)["meters"]["hp"]["value"] for name in ("Mei", "Bandit 3")] == [9, 11]


def test_a_television_follows_the_fight_until_its_link_is_revoked(room):
    gm, campaign = room.gm(), ambush(room)
    gm.goto(f"/gm/{campaign.id}/players")
    gm.get_by_role("button", name="Create the link").click()
    television = room.window()
    television.goto(gm.locator("#shared-link").inner_text())
    campaign.do("note", note="The rope snaps")
    expect(television.locator("#log")).to_contain_text("The rope snaps")
    assert "Assassin" not in television.content()
    gm.get_by_role("button", name="Revoke the link").click()
    expect(television.get_by_text("replaced or withdrawn")).to_be_visible()


def test_a_campaign_is_exported_deleted_and_brought_back(room):
    gm, campaign = room.gm(), ambush(room)
    phone = room.phone(gm, campaign.id, "Mei")
    gm.goto(f"/gm/{campaign.id}")
    expect(gm.locator("#last-time")).to_contain_text("Caratê at the bridge")
    gm.get_by_text("Manage").click()
    gm.get_by_text("Delete the campaign").click()
    with gm.expect_download() as download:
        gm.get_by_role("link", name="Download the export first").click()
    content = download.value.path().read_bytes()
    gm.get_by_label("Type its name").fill("Test")
    gm.get_by_role("button", name="Delete for good").click()
    expect(gm.get_by_text("No campaign yet")).to_be_visible()
    expect(phone.get_by_text("has no seat at that table")).to_be_visible()

    def send(given):
        file = {"name": "test.json.gz", "mimeType": "application/gzip", "buffer": given}
        gm.get_by_label("A Roundkeeper export").set_input_files(file)
        gm.locator("#import-campaign button").click()

    send(content[:-30])
    expect(gm.locator("#import-campaign .problem")).to_contain_text("cut short")
    send(content)
    expect(gm.locator(".callout")).to_contain_text("Caratê at the bridge is under way")


def test_a_short_section_of_a_printed_sheet_stays_in_one_column(room):
    gm = room.gm()
    gm.locator("[data-game=naruto] button").click()
    gm.get_by_role("link", name="Kaito", exact=True).click()
    attacks = gm.locator(".printed-sheet .card > section", has_text="Kick")
    expect(attacks).to_be_visible()
    gm.emulate_media(media="print")
    assert attacks.evaluate("section => section.getClientRects().length") == 1


def test_a_recap_is_copied_with_one_click(room):
    gm = room.gm(permissions=["clipboard-read"])
    gm.locator("[data-game=naruto] button").click()
    gm.locator("#last-time").get_by_role("link", name="Recap").click()
    gm.get_by_role("button", name="Copy").click()
    expect(gm.locator("#toast")).to_have_text("The recap is copied.")
    assert gm.evaluate("navigator.clipboard.readText()").startswith("# The scout in the reeds")

from playwright.sync_api import expect

from tests.support.browser import command


def test_every_click_of_a_run_on_undo_counts_and_redo_all_returns(room):
    gm, campaign = room.gm(), room.campaign()
    campaign.begin(campaign.add("Mei"))
    for number in range(1, 6):
        campaign.do("note", note=f"Note {number}")
    gm.goto(f"/gm/{campaign.id}/table")
    gm.evaluate("window.answered = 0; addEventListener('table:sent', () => answered++)")
    for count in range(1, 5):
        expect(gm.locator("#undo")).to_contain_text(f"Note {6 - count}")
        gm.wait_for_function(f"() => !document.querySelector('.shield') && answered === {count - 1}")
        if count == 1:
            gm.hover("#undo", position={"x": 20, "y": 10})
        with command(gm):
            gm.mouse.down(click_count=count)
            gm.mouse.up(click_count=count)
    expect(gm.locator("#undo")).to_contain_text("Note 1")
    gm.get_by_role("button", name="Redo all 4 steps").click()
    expect(gm.locator("#undo")).to_contain_text("Note 5")


def test_y_presses_redo_all_when_a_players_roll_has_left_no_plain_redo(room):
    gm, campaign = room.gm(), room.campaign()
    mei = campaign.add("Mei")
    campaign.begin(mei)
    for number in range(1, 4):
        campaign.do("note", note=f"Note {number}")
    for _ in range(3):
        campaign.do("undo")
    campaign.as_player_of(mei).do("roll", combatant_id=mei, trait="dx")
    gm.goto(f"/gm/{campaign.id}/table")
    undo, redo_all = (gm.locator(each).bounding_box() for each in ("#undo", "#redo-all"))
    focus_ring = 3
    assert undo["x"] + undo["width"] + focus_ring <= redo_all["x"]
    gm.keyboard.press("y")
    expect(gm.locator("#undo")).to_contain_text("Note 3")

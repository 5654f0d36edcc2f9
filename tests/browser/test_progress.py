import json

from playwright.sync_api import expect

from tests.archive.playing import export_of
from tests.support.processes import child_paused


def test_a_page_says_that_its_import_is_queued_then_under_way(room, server):
    gm, campaign = room.gm(), room.campaign()
    file = {"name": "test.json", "mimeType": "application/json", "buffer": json.dumps(export_of(campaign)).encode()}
    other_browser, other_tab = room.gm(), gm.context.new_page()
    other_tab.goto("/")
    with child_paused(server):
        for page, said in ((gm, "Working…"), (other_tab, "Queued"), (other_browser, "Queued")):
            page.set_input_files("#import-campaign [type=file]", file)
            page.click("#import-campaign button")
            expect(page.locator(".progress")).to_contain_text(said)
        expect(gm.locator(".progress")).to_contain_text("Working…")
    for page in (gm, other_tab, other_browser):
        page.wait_for_url("**/gm/*")

    gm.get_by_text("Manage", exact=True).click()
    with gm.expect_download() as saved, child_paused(server):
        gm.click("#export", no_wait_after=True)
        expect(gm.locator(".progress")).to_contain_text("Working…")
    assert saved.value.suggested_filename.startswith("test-")
    expect(gm.locator(".progress")).to_be_empty()

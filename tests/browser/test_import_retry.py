import json

from playwright.sync_api import expect

from tests.archive.playing import export_of


def test_a_refused_import_keeps_its_button_in_line_and_can_be_sent_again(room):
    gm, campaign = room.gm(), room.campaign()
    field, button = gm.locator("#import-campaign [type=file]"), gm.locator("#import-campaign button")

    def send(content):
        field.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": content.encode()})
        button.click()

    send("Dear diary")
    expect(gm.locator("#import-campaign .problem")).to_be_visible()
    assert abs(button.bounding_box()["y"] - field.bounding_box()["y"]) < 2
    send(json.dumps(export_of(campaign)))
    gm.wait_for_url("**/gm/*")

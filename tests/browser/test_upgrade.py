import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("query", ["", "?v=another"])
def test_a_table_from_another_release_reloads_once_and_plays_on(room, server, query):
    gm, campaign = room.gm(), room.campaign()
    campaign.begin(campaign.add("Kaito"))
    table, loads = f"/gm/{campaign.id}/table", []
    gm.on("request", lambda sent: sent.url.endswith(table) and loads.append(sent))

    def as_another_release(route):
        route.continue_(url=route.request.url.partition("?")[0] + query)

    gm.route("**/stream?*", as_another_release, times=1)
    with gm.expect_response(lambda answer: answer.url.endswith(table) and len(loads) == 2):
        gm.goto(table, wait_until="commit")
    campaign.do("note", note="Rain")
    expect(gm.locator("#log")).to_contain_text("Rain")
    campaign.do("note", note="Thunder")
    expect(gm.locator("#log")).to_contain_text("Thunder")
    assert len(loads) == 2

import re
import time
from datetime import datetime

from tests.archive.playing import read
from tests.pages.filling import send
from tests.support.api import ok


def test_a_player_asks_for_an_attribute_and_only_the_gm_approves_it_once(site, gm, campaign):
    mei = campaign.add("Mei")
    phone, theirs, sheet = site.player(campaign, mei), f"/play/{campaign.id}", f"/characters/{mei}"
    gm.go(f"/gm/{campaign.id}{sheet}/awards", {"points": "52,5", "reason": "The bridge"})
    for _ in range(2):
        phone.go(f"{theirs}{sheet}/requests", {"purchase": "ht"})
    (request,) = set(re.findall(r"/requests/\w+", phone.get(theirs + sheet).text))
    assert phone.submit(theirs + sheet + request, {"answer": "approve"}).status_code == 403
    for _ in range(2):
        gm.go(f"/gm/{campaign.id}{sheet}{request}", {"answer": "approve"})
    assert ok(campaign.request("GET", sheet))["sheet"]["ht"] == 12
    cost, award = re.findall(
        r"</small></dt>\s*<dd>([^<]+)</dd>", phone.get(theirs + sheet).text.partition('id="ledger"')[2]
    )
    assert award == "+52.5" and cost.startswith("−")


def test_a_request_is_outdated_once_the_sheet_has_moved_on(gm, campaign):
    sheet = f"/gm/{campaign.id}/characters/{campaign.add('Mei')}"
    gm.go(f"{sheet}/requests", {"purchase": "ht"})
    request = re.search(r"/requests/\w+", gm.get(sheet).text)[0]
    send(gm, f"{sheet}/edit", "sheet", {"sheet.ht": "14"})
    assert gm.submit(sheet + request, {"answer": "approve"}).status_code == 422


def test_the_gm_sees_what_is_asked_on_the_home_page_and_the_table_and_answers_there(site, gm, campaign):
    aiko, base = campaign.add("Aiko"), f"/gm/{campaign.id}"
    site.player(campaign, aiko).go(f"/play/{campaign.id}/characters/{aiko}/requests", {"name": "Luck", "cost": "2,5"})
    assert all("Aiko buys Luck −2.5" in read(gm, base + page) for page in ("", "/table"))
    gm.go(re.search(r'action="([^"]+/requests/\w+)"', gm.get(base).text)[1], {"answer": "approve"})
    assert "Approve" not in read(gm, base) and "−2.5 points to spend" in read(gm, f"{base}/characters/{aiko}")


def test_tenths_of_a_point_add_up_to_what_they_can_buy(gm, campaign):
    sheet = f"/gm/{campaign.id}/characters/{campaign.add('Mei')}"
    for points in ("0.7", "0.1"):
        gm.go(f"{sheet}/awards", {"points": points})
    gm.go(f"{sheet}/requests", {"name": "Knots", "cost": "0.8"})
    assert "Not enough points" not in read(gm, sheet)
    gm.go(f"{sheet}/requests", {"name": "Sailing", "cost": "0.9"})
    assert read(gm, sheet).count("Not enough points") == 1


def test_points_given_late_in_a_brazilian_evening_are_dated_that_evening(gm, campaign, monkeypatch, request):
    sheet = f"/gm/{campaign.id}/characters/{campaign.add('Mei')}"
    request.addfinalizer(time.tzset)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "BRT3")
        time.tzset()
        patch.setattr("app.services.campaign.records.now", lambda: datetime(2025, 3, 10, 1, 30))
        gm.go(f"{sheet}/awards", {"points": "3"})
        assert all("March 9, 2025" in read(gm, path) for path in (sheet, f"{sheet}/history"))

"""Other programs on the same computer share the browser's cookies."""

from app.services.people.accounts import first_gm_invitation
from app.web.cookies import CSRF, SESSION
from tests.support.site import PASSWORD

FOREIGN = {"session": "0f1e2d3c4b5a69788796a5b4", "csrf": "theirs", "language": "de", "theme": "blue"}


def under_the_bare_name(site):
    browser = site.visitor()
    browser.cookies.set("session", site.gm().cookies[SESSION])
    return browser


def test_we_write_no_bare_name_and_another_programs_cookies_change_nothing(site):
    browser = site.visitor()
    browser.go(f"/welcome/{first_gm_invitation(site.backend)}", {"name": "Gina", "password": PASSWORD})
    browser.go("/preferences", {"language": "fr", "theme": "dark"})
    assert sorted(browser.cookies) == [f"roundkeeper_{name}" for name in ("csrf", "language", "session", "theme")]
    browser.cookies.update(FOREIGN)
    assert '<html lang="fr" data-theme="dark"' in browser.get("/").text
    assert browser.go("/campaigns", {"name": "Bridge", "ruleset": "naruto"}).startswith("/gm/")


def test_a_sign_in_under_the_bare_name_moves_at_the_first_request(site):
    browser = under_the_bare_name(site)
    assert browser.get("/").status_code == 200
    browser.cookies.set("session", FOREIGN["session"])
    assert browser.get("/").status_code == 200


def test_a_sign_in_is_never_written_on_what_a_proxy_may_cache(site):
    for path in ("/bundle/app.css", "/static/icon.svg"):
        assert "set-cookie" not in under_the_bare_name(site).get(path).headers


def test_a_page_left_open_under_the_bare_names_still_sends_and_signs_out(site):
    browser, token = under_the_bare_name(site), "a1" * 16
    browser.cookies.set("csrf", token)
    assert browser.post("/sign-out", data={"csrf": token}).status_code == 303
    assert SESSION not in browser.cookies
    assert browser.get("/").headers["location"] == "/sign-in"


def test_another_programs_values_are_not_taken_for_ours(site):
    browser = site.visitor()
    browser.cookies.update(FOREIGN)
    browser.get("/sign-in")
    assert SESSION not in browser.cookies and browser.cookies[CSRF] != FOREIGN["csrf"]

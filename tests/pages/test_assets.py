"""The scripts are modules, which a page names all at once, at addresses that an upgrade changes."""

import re
import shutil
from urllib.parse import urljoin

import pytest

from app.web import assets
from tests.pages.party import Party


def scripts_of(page):
    return re.findall(r'<script type="module" src="([^"]+)"', page.text)


def test_each_page_names_all_that_its_modules_import_and_they_are_kept_for_a_year(site):
    party = Party(site)
    visits = [(party.gm, f"{party.home}{path}") for path in ("", "/table", "/import")]
    for browser, path in [*visits, (party.phone, f"{party.seat}/table")]:
        named = scripts_of(browser.get(path))
        imported = set()
        for url in named:
            script = browser.get(url)
            assert script.headers["content-type"].startswith("text/javascript")
            assert script.headers["cache-control"] == "max-age=31536000, immutable"
            imported |= {urljoin(url, each) for each in re.findall(r"""["'](\.\.?/\S+\.js)["']""", script.text)}
        assert imported == set(named[1:]) != set()


def test_every_module_is_loaded_by_some_page():
    templates = "".join(path.read_text(encoding="utf-8") for path in assets.STATIC.parent.glob("templates/**/*.html"))
    mains = {"page", *re.findall(r'set main_script = "(.+?)"', templates)}
    loaded = {url.rpartition("/")[2] for main in mains for url in assets.script_urls(main)}
    assert loaded == {path.name for path in assets.STATIC.glob("*/*.js")}


@pytest.fixture
def restart(tmp_path, monkeypatch):
    """Reads the assets anew, from a copy that the test may change."""

    def forget():
        for each in vars(assets).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()

    monkeypatch.setattr(assets, "STATIC", shutil.copytree(assets.STATIC, tmp_path / "static"))
    yield forget
    forget()


def test_a_change_in_an_imported_module_changes_every_address(restart):
    before = assets.script_urls("phone")
    restart()
    assert assets.script_urls("phone") == before
    with (assets.STATIC / "js/problems.js").open("a") as module:
        module.write("// Changed.\n")
    restart()
    assert not set(assets.script_urls("phone")) & set(before)

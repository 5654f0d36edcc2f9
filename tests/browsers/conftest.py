from tests.browser.conftest import browser, room

__all__ = ["browser", "room"]

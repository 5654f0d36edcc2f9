"""Firefox and WebKit, through Selenium: Playwright drives only its own builds of them.

The test's server is their proxy for everything. So they can reach nothing else, and any host name leads to it:
one that, like a laptop's address on a phone, is not a secure context.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.tools import missing

SHIELD_GONE = "return !document.querySelector('.shield, form[aria-busy]')"


def _program(name, source):
    return shutil.which(name) or missing(f"{name} is not on the PATH ({source})")


def _proxy(server):
    address = f"127.0.0.1:{server.port}"
    return {"proxyType": "manual", "httpProxy": address, "sslProxy": address}


@contextmanager
def firefox(server, home):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or _program("firefox-esr", "Debian: apt-get install firefox-esr")
    options.add_argument("-headless")
    options.set_capability("proxy", _proxy(server))
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.dns.disabled", True)
    program = _program("geckodriver", "Mozilla and conda-forge have it")
    service = webdriver.FirefoxService(program, env={"PATH": os.environ["PATH"], "HOME": str(home)})
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(server, home):
    source = "Debian: apt-get install webkit2gtk-driver xvfb dbus-x11"
    program, xvfb = _program("WebKitWebDriver", source), _program("Xvfb", source)
    options = webdriver.WebKitGTKOptions()
    found = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None)
    options.binary_location = str(found or missing(f"MiniBrowser is not installed ({source})"))
    options.add_argument("--automation")
    options.set_capability("proxy", _proxy(server))
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {
                "PATH": os.environ["PATH"],
                "HOME": str(home),
                "DISPLAY": f":{int(screen.stdout.readline())}",
            }
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=environment)) as driver:
                yield driver
        finally:
            screen.terminate()


class Person:
    """One window. Each person has a host name of their own, and so their own cookies."""

    def __init__(self, driver, host, left, width, height):
        self.driver, self.url = driver, f"http://{host}"
        driver.switch_to.new_window("window")
        driver.set_window_rect(left, 0, width, height)
        self._window = driver.current_window_handle

    def _until(self, condition, waited_for):
        self.driver.switch_to.window(self._window)
        wait = WebDriverWait(self.driver, 60, 0.2, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"{self.url} does not show {waited_for}")

    def _shown(self, selector, text):
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in found if text in each.get_property("textContent") and each.is_displayed()), None)

    def run(self, script):
        self.driver.switch_to.window(self._window)
        return self.driver.execute_script(script)

    def open(self, path):
        self.driver.switch_to.window(self._window)
        self.driver.get(self.url + path)

    def see(self, selector, text=""):
        return self._until(lambda: self._shown(selector, text), f"{selector} {text}")

    def tap(self, selector, text=""):
        def tapped():
            found = self.driver.execute_script(SHIELD_GONE) and self._shown(selector, text)
            if found:
                found.click()
            return found

        self._until(tapped, f"{selector} {text}")

    def photograph(self, file):
        self.driver.switch_to.window(self._window)
        self.driver.save_screenshot(file)

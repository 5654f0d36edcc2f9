"""Which of the computer's addresses goes into the QR code. The adapters are made up, and nothing is sent to them."""

import re

import ifaddr
import pytest

from app.web.addresses import lan_address

WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23")
HYPER_V = ("Hyper-V Virtual Ethernet Adapter", "172.22.48.1")
VIRTUALBOX = ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1")
WINDOWS = [
    HYPER_V,
    VIRTUALBOX,
    ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
    ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
    ("TAP-Windows Adapter V9", "10.8.0.6"),
    ("Tailscale Tunnel", "100.101.1.2"),
    ("Bluetooth Device (Personal Area Network)", "169.254.3.4"),
    ("Software Loopback Interface 1", "127.0.0.1"),
    WIFI,
]


@pytest.fixture
def plug_in(monkeypatch):
    def plug_in(adapters):
        made = [ifaddr.Adapter("{GUID}", name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)

    return plug_in


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        (WINDOWS, "10.0.0.23"),
        # An external switch puts the real network on a virtual adapter.
        ([HYPER_V, VIRTUALBOX, ("Hyper-V Virtual Ethernet Adapter #2", "192.168.1.8")], "192.168.1.8"),
        ([("docker0", "172.17.0.1"), ("wg0", "10.9.0.2"), ("wlp3s0", "172.20.10.2")], "172.20.10.2"),
        ([("bridge100", "192.168.64.1"), ("utun3", "10.2.0.2"), ("en0", "192.168.1.4")], "192.168.1.4"),
        ([("lo", "127.0.0.1")], None),
    ],
)
def test_the_real_network_comes_first(plug_in, adapters, expected):
    plug_in(adapters)
    assert lan_address() == expected


class PlayersPage:
    def __init__(self, site, host="localhost"):
        site.app.state.config.host = "0.0.0.0"
        self.gm, self.home = site.gm(), f"/gm/{site.campaign().id}"
        self.gm.base_url = f"http://{host}:8000"

    def read(self):
        """The code's address, and those on offer."""
        page = self.gm.get(f"{self.home}/players").text
        return re.search(r'href="http://([^/]+)/join/', page)[1], re.findall(r'<option value="([\d.]+)"', page)


def test_the_gm_picks_an_address_which_holds_while_the_computer_has_it(site, plug_in):
    plug_in([HYPER_V, WIFI])
    page = PlayersPage(site)
    assert page.read() == ("10.0.0.23:8000", ["10.0.0.23", "172.22.48.1"])
    assert page.gm.submit(f"{page.home}/address", {"address": "example.org"}).status_code == 422
    page.gm.go(f"{page.home}/address", {"address": "172.22.48.1"})
    assert page.read()[0] == "172.22.48.1:8000"
    assert "http://172.22.48.1:8000/watch/" in page.gm.submit(f"{page.home}/sharing").text
    plug_in([WIFI])
    assert page.read() == ("10.0.0.23:8000", [])


def test_the_address_in_the_gms_browser_is_kept(site, plug_in):
    plug_in([HYPER_V, WIFI])
    assert PlayersPage(site, "172.22.48.1").read() == ("172.22.48.1:8000", ["10.0.0.23", "172.22.48.1"])
    assert PlayersPage(site, "rounds.example.org").read() == ("rounds.example.org:8000", [])

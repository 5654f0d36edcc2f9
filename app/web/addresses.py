"""An address that a phone can reach."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr
from fastapi import Request

from app.web.cookies import ADDRESS, read_cookie

EVERY_ADAPTER = ("0.0.0.0", "::")
LOCAL_NAMES = ("localhost", "127.0.0.1", "::1", *EVERY_ADAPTER)

# Linux and macOS name an adapter by a prefix. Windows describes it, in its own language, around the maker's words.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|lx[cd]br|podman|cni|u?tun|tap|wg|zt)"
    r"|virtual|virtuel|hyper-v|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect|loopback",
    re.IGNORECASE,
)
# As home routers use them, likeliest first.
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")]
_VIRTUALBOX_NETWORK = IPv4Network("192.168.56.0/24")


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str

    @property
    def unlikeliness(self) -> tuple[bool, bool, int]:
        ip = IPv4Address(self.ip)
        network = next(place for place, each in enumerate(_HOME_NETWORKS) if ip in each)
        return bool(_VIRTUAL.search(self.adapter)), ip in _VIRTUALBOX_NETWORK, network


def lan_addresses() -> list[Address]:
    """The likeliest to be on the phones' network first. Read from the adapters, with no packet sent."""
    found = (
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not IPv4Address(each.ip).is_loopback and not IPv4Address(each.ip).is_link_local
    )
    return sorted(found, key=lambda address: address.unlikeliness)


def lan_address() -> str | None:
    return next((address.ip for address in lan_addresses()), None)


def addresses_on_offer(request: Request) -> list[Address]:
    """None to a GM who came by a name or through a proxy: that way in is the players' too."""
    config = request.app.state.config
    if config.public_url or config.host not in EVERY_ADAPTER:
        return []
    addresses = lan_addresses()
    return addresses if request.url.hostname in (*LOCAL_NAMES, *(each.ip for each in addresses)) else []


def public_url(request: Request, path: str) -> str:
    """At the address that the GM picked, or else the one in their browser, or else the likeliest."""
    if origin := request.app.state.config.public_url:
        return f"{origin}{path}"
    base, offered = request.base_url, [each.ip for each in addresses_on_offer(request)]
    if offered:
        wanted = (read_cookie(request, ADDRESS), base.hostname, offered[0])
        base = base.replace(hostname=next(each for each in wanted if each in offered))
    return f"{str(base).rstrip('/')}{path}"

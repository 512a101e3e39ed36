"""Where this computer can be reached, and which of those places a phone is likeliest to find."""

import os
import re
import socket
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

LISTEN_VARIABLE = "TIENLEN_LISTEN"
USUAL_PORT = 1313
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|br-|veth|vmnet|lx[cd]|ipsec|bridge|vethernet|podman|cni)"
    r"|vpn|docker|vir(br|tual(?! adapter))|vbox|vmware|hyper-v|tailscale|wireguard|zerotier"
    r"|wsl|wi-fi direct|tunnel|wintun|nordlynx|anyconnect|tap-",
    re.IGNORECASE,
)
_UNREACHABLE = re.compile(r"^(br-|veth|podman|cni)|docker|wsl", re.IGNORECASE)
_TRANSLATOR, _WINDOWS_HOTSPOT = "192.0.0.", "192.168.137.1"
"""An IPv6-only network gives a computer the first for its own use."""


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def bind(self) -> socket.socket:
        """A socket that does not listen yet. Raises OSError."""
        bound = socket.socket(socket.AF_INET6 if ":" in self.host else socket.AF_INET)
        try:
            if os.name == "posix":  # So that a killed game's port is free at once.
                bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            bound.bind(self)
        except OSError:
            bound.close()
            raise
        return bound


class Network(NamedTuple):
    host: str
    adapter: str


def parse_address(text: str) -> Address:
    """HOST:PORT, as `--listen` takes it. Raises ValueError."""
    name, _colon, port = text.strip().rpartition(":")
    if not (name and re.fullmatch(r"[0-9]{1,5}", port) and int(port) < 2**16):
        raise ValueError("write HOST:PORT with a port from 0 to 65535, as in 192.168.1.20:1313")
    try:
        host = ip_address("127.0.0.1" if name.lower() == "localhost" else name.strip("[]"))
    except ValueError:
        raise ValueError("the host must be an IP address of this computer") from None
    if host.is_unspecified or host.is_multicast:
        raise ValueError("name one address of this computer, since phones are given a link to it")
    return Address(str(host), int(port))


def fixed_address() -> Address | None:
    """The only address that may be used, if one has been given."""
    text = os.environ.get(LISTEN_VARIABLE)
    return parse_address(text) if text else None


def networks() -> list[Network]:
    """The likeliest first: a home network on a real adapter, and not a VPN or a container's."""
    if fixed := fixed_address():
        return [Network(fixed.host, "")]
    found = [
        Network(entry.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
        and not (ip_address(entry.ip).is_loopback or ip_address(entry.ip).is_link_local)
    ]
    return sorted(filter(_may_be_reached, found), key=_unlikeliness)


def first_choices(last: Address | None) -> list[Address]:
    """Where to try listening, in order. Phones that were at `last` can only come back there."""
    if fixed := fixed_address():
        again = last and last.host == fixed.host and not fixed.port
        return [last, fixed] if last and again else [fixed]
    # An address on the open internet is used only when the host picks it.
    # Windows lists adapters that are unplugged, and those cannot be bound.
    local = (address for host in _local(networks()) for address in ports_at(host))
    return [*filter(None, [last]), *local]


def replacement_for(host: str, found: list[Network]) -> str | None:
    """Where to move to, if this address has gone and the computer is on another network."""
    gone = all(network.host != host for network in found) and not ip_address(host).is_loopback
    real = [network for network in found if not _is_virtual(network)]
    return next(iter(_local(real)), None) if gone else None


def _may_be_reached(network: Network) -> bool:
    return not (_UNREACHABLE.search(network.adapter) or network.host.startswith(_TRANSLATOR))


def _local(found: list[Network]) -> list[str]:
    return [host for host, _adapter in found if not ip_address(host).is_global]


def _is_virtual(network: Network) -> bool:
    return bool(_VIRTUAL.search(network.adapter)) or network.host == _WINDOWS_HOTSPOT


def ports_at(host: str) -> list[Address]:
    fixed = fixed_address()
    return [fixed] if fixed else [Address(host, USUAL_PORT), Address(host, 0)]


def _unlikeliness(network: Network) -> tuple[bool, bool, bool]:
    host = network.host
    return not ip_address(host).is_private, _is_virtual(network), not host.startswith("192.168.")

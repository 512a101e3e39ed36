from types import SimpleNamespace

import pytest

from game.cli.main import main
from game.phones import addresses
from game.phones.addresses import USUAL_PORT, Address, first_choices, networks, parse_address


@pytest.fixture
def adapters(monkeypatch):
    """Stands in for this computer's adapters. Nothing is bound."""

    def have(*found):
        listed = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in found]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: listed)

    monkeypatch.delenv("TIENLEN_LISTEN")
    return have


def test_the_home_network_comes_before_tunnels_containers_and_the_internet(adapters):
    adapters(
        ("lo", "127.0.0.1"),
        ("eth1", "169.254.3.4"),
        ("tailscale0", "100.64.0.7"),
        ("utun3", "10.8.0.2"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("wlan0", ("fe80::1", 0, 3)),
        ("Intel(R) Wi-Fi 6 AX201", "10.0.0.12"),
    )
    hosts = [network.host for network in networks()]
    assert (hosts[0], hosts[-1], len(hosts)) == ("10.0.0.12", "100.64.0.7", 5)
    assert first_choices(None)[:2] == [("10.0.0.12", USUAL_PORT), ("10.0.0.12", 0)]


def test_a_wifi_beats_shared_connections_and_containers_are_not_offered(adapters):
    adapters(
        ("bridge100", "192.168.64.1"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "172.28.0.1"),
        ("en0", "192.0.0.2"),
        ("Realtek PCIe GbE Family Controller", "192.168.0.9"),  # unplugged, so it cannot be bound
        ("en1", "10.0.0.12"),
    )
    tried = list(dict.fromkeys(host for host, _port in first_choices(None)))
    assert tried == ["192.168.0.9", "10.0.0.12", "192.168.64.1", "192.168.137.1"]


def test_a_change_of_wifi_is_followed_but_a_moment_without_one_is_not(adapters):
    adapters(("utun3", "10.8.0.2"))
    assert addresses.replacement_for("192.168.1.5", networks()) is None
    adapters(("utun3", "10.8.0.2"), ("en0", "172.20.10.2"))
    assert addresses.replacement_for("192.168.1.5", networks()) == "172.20.10.2"
    assert addresses.replacement_for("172.20.10.2", networks()) is None


def test_a_public_address_is_offered_but_never_taken_unasked(adapters):
    adapters(("eth0", "130.0.0.9"))
    assert (len(networks()), first_choices(None)) == (1, [])


def test_a_given_address_is_the_only_one(monkeypatch):
    elsewhere, here = Address("192.168.1.5", 1313), Address("127.0.0.1", 4000)
    assert first_choices(elsewhere) == [("127.0.0.1", 0)]
    assert first_choices(here) == [here, ("127.0.0.1", 0)]
    monkeypatch.setenv("TIENLEN_LISTEN", "127.0.0.1:5000")
    assert first_choices(here) == [("127.0.0.1", 5000)]


@pytest.mark.parametrize(
    ("text", "written"), [(" localhost:80 ", "127.0.0.1:80"), ("[::1]:0", "[::1]:0")]
)
def test_an_address_is_read_as_people_write_it(text, written):
    assert str(parse_address(text)) == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "HOST:PORT"),
        ("1313", "HOST:PORT"),
        ("127.0.0.1:65536", "65535"),
        ("127.0.0.1:²", "65535"),
        ("my-laptop:1313", "IP address"),
        ("0.0.0.0:1313", "one address"),
    ],
)
def test_a_bad_address_is_refused_before_the_window_opens(capsys, text, cause):
    assert main(["--phones", f"--listen={text}"]) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_refused_before_the_window_opens(capsys):
    with Address("127.0.0.1", 0).bind() as taken:
        taken.listen()
        assert main(["--listen", f"127.0.0.1:{taken.getsockname()[1]}"]) == 2
    assert "cannot listen on '127.0.0.1:" in capsys.readouterr().err

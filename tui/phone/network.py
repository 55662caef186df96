"""Where the server listens, and the addresses at which phones can reach it."""

import errno
import os
import socket
from ipaddress import IPv4Address

import ifaddr

from redbook.rules.core.limits import shown
from redbook.saves.errors import reason

EVERYWHERE = "0.0.0.0"  # so that it goes on when the machine's address changes
LOOPBACK = "127.0.0.1"
USUAL_PORT = 3019
NO_NETWORK = "This machine is on no network, so no phone can reach it. Join a Wi-Fi network or a phone's hotspot."
# Containers, virtual machines and tunnels, by the names that systems give them.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtualbox",
    "vmware",
    "hyper-v",
    "lxc",
    "lxd",
    "podman",
)
_TUNNELS = ("tun", "tap", "utun", "wg", "tailscale", "zt", "ppp")


class CannotListen(Exception):
    """Its text says why, and what to do."""


def usual_host() -> str:
    return os.environ.get("REDBOOK_HOST") or EVERYWHERE


def addresses() -> list[str]:
    """This machine's, the likeliest to be on the table's Wi-Fi first. No packet is sent to find them."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for ip in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified or name.startswith(_VIRTUAL)):
                ranked.append((name.startswith(_TUNNELS), not ip.is_private, ip.packed[0] != 192, ip))
    return [str(ip) for *_, ip in sorted(ranked)]


def listen(host: str, port: int | None, last: int | None) -> socket.socket:
    """Unless a port is named, the last one is taken again if it is free, which keeps the links the same."""
    *preferred, final = [port] if port else [*filter(None, [last, port is None and USUAL_PORT]), 0]
    try:
        for each in preferred:
            try:
                return _bound(host, each)
            except OSError as error:
                if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                    raise
        return _bound(host, final)
    except (socket.gaierror, UnicodeError):
        raise CannotListen(f"{shown(host)} is no address or name of this machine.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is in use. Choose another, or `--port 0` for any free one.") from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise CannotListen(f"{shown(host)} is no address of this machine.") from None
        raise CannotListen(f"Port {final} of {shown(host)} can't be used: {reason(error)}.") from None


def _bound(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    return socket.create_server(address, family=family)

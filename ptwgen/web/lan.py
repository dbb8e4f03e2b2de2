"""Letting phones in: this computer's addresses, and the key that their link carries."""

import os
import re
import secrets
import socket
import stat
import time
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

from ptwgen.core.errors import InputError
from ptwgen.files.output.saving import draft_of

KEY_FILE = ".lan-key"
KEY_SECONDS = 24 * 3600

_VIRTUAL = re.compile("docker|br-|veth|virbr|vmnet|vmware|virtual|vbox|tun|tap|wg|tailscale", re.I)


def addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be on the home network first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    ranked = sorted(
        (ip.is_link_local, virtual, not ip.is_private, not str(ip).startswith("192.168."), ip)
        for virtual, ip in found
        if not ip.is_loopback
    )
    return list(dict.fromkeys(str(ip) for *_, ip in ranked))


def host_names() -> list[str]:
    name = socket.gethostname()
    return [name, f"{name.split('.')[0]}.local"]


def table_key(folder: Path) -> str:
    """A random key. It is kept for a day, so that phones carry on after a restart."""
    path = folder / KEY_FILE
    if key := _kept_key(path):
        return key
    key = secrets.token_urlsafe(16)
    # In a folder that cannot be written, the key lasts only as long as this run.
    with suppress(InputError), draft_of(path) as draft:
        draft.touch(0o600, exist_ok=False)
        draft.write_text(key, "ascii")
        draft.replace(path)
    return key


def _kept_key(path: Path) -> str | None:
    """The key of an earlier run, unless it is old, or another user could have read or put it."""
    with suppress(OSError, UnicodeError):
        file = path.lstat()
        private = os.name != "posix" or (file.st_uid == os.geteuid() and not file.st_mode & 0o077)
        fresh = 0 <= int(time.time() - file.st_mtime) < KEY_SECONDS
        if stat.S_ISREG(file.st_mode) and private and fresh:
            key = path.read_text("ascii")
            return key if re.fullmatch(r"[\w-]{22}", key) else None
    return None

"""`redbook serve`, as a process."""

import errno
import os
import re
import socket
import subprocess
import sys
from unittest.mock import Mock

import httpx
import pytest

from redbook.saves import Session
from redbook.tui.phone import network
from serving import LOOPBACK, served
from support import REDBOOK, saved, shell


def test_links_step_and_replies_outlive_a_restart(path):
    with served(saved(path, "wotr")) as table:
        urls, first = table.urls, table.do("shadow", "allocate 2", id="a")
        assert [*urls] == ["free", "shadow", "watch"] and first["ok"]
        assert table.stop() == "" and table.process.returncode == 0
        table.start()
        assert table.urls == urls
        assert table.do("shadow", "allocate 2", id="a") == first
        assert table.table("free")["step"] == first["step"]


def dying(when):
    """Redbook, ending without a word just before or after its first save."""
    return [
        sys.executable,
        "-c",
        f"""
import os
from redbook.saves import disk
from redbook.tui.launch import main
write = disk.write
disk.write = lambda *given: ({"write(*given)" if when == "after" else "None"}, os._exit(9))
main()
""",
    ]


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_command_counts_once_wherever_the_process_dies(path, when):
    with served(saved(path, "wotr"), dying(when)) as table:
        with pytest.raises(httpx.TransportError):
            table.do("free", "note tea", id="a")
        table.stop()
        assert Session.read(path).record.done == (when == "after")
        table.start()
        reply = table.do("free", "note tea", id="a")
        assert reply["ok"] and reply["step"] > 0 and Session.read(path).record.done == 1


def test_it_holds_the_game_and_takes_a_figure_edited_by_hand(path):
    with served(saved(path, "wotr")) as table:
        assert "open in another Redbook" in shell("serve", path, "--port", "0").stderr
        path.write_text(path.read_text("utf-8").replace("corruption = 0", "corruption = 4"), "utf-8")
        with table.client.stream("GET", f"{table.urls['watch']}/events") as stream:
            next(line for line in stream.iter_lines() if line.startswith('data: {"step":1'))
        assert table.table("watch")["table"]["corruption"] == 4


def test_a_busy_port_gets_a_clear_message(path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        ran = shell("serve", saved(path, "wotr"), "--port", port, "--json")
    assert (ran.returncode, ran.stdout) == (1, "")
    assert ran.stderr == f"Error: Port {port} is in use. Choose another, or `--port 0` for any free one.\n"


@pytest.mark.parametrize("error", [socket.gaierror(), OSError(errno.EADDRNOTAVAIL, "")])
def test_a_host_that_isn_t_this_machine_gets_a_clear_message(monkeypatch, error):
    monkeypatch.setattr(network, "_bound", Mock(side_effect=error))
    with pytest.raises(network.CannotListen, match=r'"laptop" is no address .*of this machine'):
        network.listen("laptop", None, None)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_on_a_terminal_it_shows_one_seat_at_a_time_and_takes_commands(path):
    ours, its = os.openpty()
    words = [*REDBOOK, "serve", str(saved(path, "towers")), "--port", "0"]
    with subprocess.Popen(words, stdin=its, stdout=its, stderr=its) as process, os.fdopen(ours, "r+b", 0) as keys:
        os.close(its)

        def link_after(typed):
            keys.write(typed)
            seen = b""
            while b"q Enter" not in seen:
                seen += keys.read(4096)
            (found,) = re.findall(r"(\w+) \(\d of \d\): (http\S+)", seen.decode())
            assert "▀" in seen.decode()
            return found

        try:
            assert link_after(b"")[0] == "Spectators"
            assert link_after(b":players Ann Bob\n")[0] == "Ann"
            (name, old), (_, new) = link_after(b"\n"), link_after(b"r\n")
            statuses = [httpx.get(f"{link}/table", trust_env=False).status_code for link in (old, new)]
            assert (name, statuses) == ("Bob", [404, 200])
            keys.write(b"q\n")
            assert process.wait(30) == 0
        finally:
            process.kill()

"""Nobody gets in who wasn't given a link, and no seat gets more than its own."""

import asyncio
import math
import stat
import sys
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from redbook.rules import catalogue
from redbook.saves import Session, memory
from redbook.tui.phone import ledger, limits, network, pages
from redbook.tui.phone.scene import Scene
from serving import LOOPBACK, serve
from support import saved

HERO = "hero Ann culture=hobbit strength=3 heart=6 wits=5 weapon=bow skill=3"


async def links_of(phones):
    return phones.server.links


def test_secrets_are_long_each_game_s_own_and_kept_from_other_users(path):
    links = serve(saved(path, "wotr"), links_of) | {"twin": serve(saved(path.with_name("b"), "wotr"), links_of)["free"]}
    secrets = {link.rpartition("/")[2] for link in links.values()}
    assert len(secrets) == 4 and min(map(len, secrets)) * math.log2(len(set(ledger._LETTERS))) >= 128
    beside_the_save = b"".join(each.read_bytes() for each in path.parent.rglob("*") if each.is_file())
    assert not any(secret.encode() in beside_the_save for secret in secrets)

    async def modes(phones):
        folder = memory.folder() / "phones"
        return {stat.S_IMODE(each.stat().st_mode) for each in [folder, *folder.iterdir()]}

    assert serve(path, modes) == {0o700, 0o600} or sys.platform == "win32"


def test_a_new_game_in_the_same_file_has_new_links(path):
    old = serve(saved(path, "wotr"), links_of)
    path.unlink()
    Session.create("wotr", path).close()
    assert serve(path, links_of)["free"][-22:] != old["free"][-22:]


@pytest.mark.parametrize("mishap, told", [("damaged", "was damaged"), ("no folder", "Links may change")])
def test_play_goes_on_without_the_file_of_links(path, mishap, told):
    file = ledger.path_for(Session.read(saved(path, "wotr")))
    broken = file if mishap == "damaged" else file.parent
    broken.parent.mkdir(parents=True, exist_ok=True)
    broken.write_text("not a database, " * 100)

    async def play(phones):
        assert told in phones.server.host.session.notices[0]
        assert [(await phones.do("free", "note tea", id="1"))["step"] for _ in range(2)] == [1, 1]

    serve(path, play)


def test_a_wrong_secret_finds_nothing(path):
    async def play(phones):
        link, client = phones.server.links["free"], phones.client
        root, file = link.rpartition("/")[0], next(each.name for each in pages.STATIC.iterdir() if each.is_file())
        for wrong in (link[:-1], link + "a", link.lower(), f"{root}/free", f"{root}/é"):
            for tail in ("", "/", "/table", "/events", f"/static/{file}", "/do"):
                assert (await client.get(wrong + tail)).status_code == 404
            for tail in ("/do", "/follow"):
                assert (await client.post(wrong + tail, json={"command": "move"})).status_code == 404
        for nothing in (root, f"{link}/static/..%2f__init__.py", f"{link}/static/"):
            assert (await client.get(nothing)).status_code == 404
        for tail in ("", "/", "/table", f"/static/{file}"):
            reply = await client.get(link + tail, follow_redirects=True)
            assert reply.status_code == 200 and reply.headers["referrer-policy"] == "no-referrer"
            policy = reply.headers["content-security-policy"]
            assert policy.startswith("default-src 'none'") and "unsafe" not in policy and "*" not in policy

    serve(saved(path, "wotr"), play)


def test_a_renewed_link_ends_its_streams_and_stays_renewed(path):
    async def play(phones):
        async with phones.stream("free") as events:
            await anext(events)
            phones.server.host.renew("free")
            await phones.do("shadow", "note after")
            rest = [event async for event in events]
        assert rest[-1][0] == "gone" and all(data["step"] == 0 for name, data in rest if name == "update")
        return phones.server.links

    assert serve(saved(path, "wotr"), play) == serve(path, links_of)


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_spectators_enter_nothing_and_no_seat_touches_a_file(path, game):
    commands = catalogue.game(game).commands

    async def play(phones):
        for line in ("note tea", "!note tea", "undo", "!undo", "amend 1 none"):
            assert "Spectators can enter nothing" in (await phones.do("watch", line))["said"]
        for verb in (verb for verb, command in commands.items() if command.reads_files):
            for seat in {*phones.server.links} - {"watch"}:
                line = " ".join([verb, *("x" for p in commands[verb].parameters if p.required)])
                assert "main screen only" in (await phones.do(seat, f"!{line}"))["said"]
                assert not (await phones.do(seat, f"!amend 1 {line}"))["ok"]
        assert (await phones.table("watch"))["step"] == 1

    serve(saved(path, game, "players Ann Bob" if game == "towers" else "note tea"), play)


def test_a_seat_takes_back_only_what_it_could_have_entered(path):
    async def play(phones):
        for seat, line in (("Ann", "!undo"), ("Ann", "amend 2 none")):
            reply = await phones.do(seat, line)
            assert not reply["ok"] and "horn" not in str(reply)
        assert (await phones.do("loremaster", "undo"))["ok"] and not (await phones.do("Ann", "redo"))["ok"]

    serve(saved(path, "tor", HERO, "secret Sound the horn"), play)


@pytest.mark.parametrize(
    "game, keeper, setup, twins, seats, probes",
    [
        ("hott", "companions", [], ("bearer 1", "bearer 2"), ["mordor", "watch"], ["bearer 1", "ring use", "undo"]),
        ("tor", "loremaster", [HERO], ("secret Wake the troll", "secret Open the dam"), ["Ann", "watch"], ["reveal"]),
        ("tor", "loremaster", [HERO], ("retinue Orcs hate=3", "retinue Orcs hate=9"), ["Ann"], ["set hate.Orcs -5"]),
    ],
)
def test_no_byte_differs_between_games_that_differ_in_another_s_secret(path, game, keeper, setup, twins, seats, probes):
    async def everything(phones, secret):
        links, heard = phones.server.links, []
        assert (await phones.do(keeper, secret, id="1"))["ok"]
        for seat in seats:
            async with phones.stream(seat) as events:
                sent = [(await anext(events))[1]]
            sent += [(await phones.client.get(links[seat] + tail)).text for tail in ("", "/table")]
            sent += [
                await phones.do(seat, "note mine", id="1"),
                *[await phones.do(seat, f"!{each}") for each in probes],
            ]
            heard.append(repr(sent).replace(links[seat].rpartition("/")[2], "OWN"))
        assert not any(link.rpartition("/")[2] in text for link in links.values() for text in heard)
        return heard

    one, other = (
        serve(saved(path.with_name(str(n)), game, *setup), lambda phones, secret=secret: everything(phones, secret))
        for n, secret in enumerate(twins)
    )
    assert one == other


def test_a_scene_s_log_holds_no_command_and_only_what_the_seat_hears(path):
    session = Session.read(saved(path, "tor", HERO, "secret Sound the horn"))
    log = Scene.of(session, "Ann").log(1)
    assert [each.number for each in log] == [2] and "horn" not in repr(log)


def test_seats_come_and_go_and_a_link_follows_a_new_name(path):
    async def play(phones):
        server = phones.server
        first = server.links
        assert (await phones.do("Ann", "players Ann Cat"))["ok"]
        assert [*server.links] == ["Ann", "Cat", "watch"] and server.links["Cat"] != first["Bob"]
        assert (await phones.client.get(first["Bob"])).status_code == 404
        await phones.do("Cat", "undo")
        assert server.links == first
        renamed = await phones.do("Ann", "rename Ann Anna", id="1")
        assert server.links["Anna"] == first["Ann"] and await phones.do("Anna", "rename Ann Anna", id="1") == renamed
        await phones.do("Bob", "undo")
        assert server.links == first

    serve(saved(path, "towers", "players Ann Bob"), play)


@pytest.mark.parametrize(
    "body, status",
    [
        (b"", 400),
        (b"[]", 400),
        (b'{"command": 3}', 400),
        (b'{"command": "move", "step": "3"}', 400),
        (b'{"command": "note \\ud800"}', 400),
        (b'{"command": "note \xff"}', 400),
        (b'{"command": "move", "id": "%s"}' % (b"i" * 201), 400),
        (b'{"x":' + b"[" * 10_000, 400),
        (b'{"command": "note a\\nmove"}', 200),
        (b'{"command": "note %s"}' % (b"a" * 2000), 200),
        (b'{"command": "note %s"}' % (b"a" * limits.BODY), 413),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_says_why_and_changes_nothing(path, body, status):
    async def play(phones):
        async def in_chunks():
            yield body

        for content in (body, in_chunks()):
            reply = await phones.client.post(f"{phones.server.links['free']}/do", content=content)
            assert (reply.status_code, reply.json()["ok"]) == (status, False) and reply.json()["said"]
        assert (await phones.table("free"))["step"] == 0

    serve(saved(path, "wotr"), play)


def test_a_seat_that_asks_too_often_holds_up_only_itself(path, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(limits, "BURST", 3)

    async def play(phones):
        assert [(await phones.do("free", "note tea", id=n))["ok"] for n in "abcd"] == [True, True, True, False]
        assert (await phones.client.get(phones.server.links["free"])).status_code == 429
        assert (await phones.do("shadow", "note tea"))["ok"]
        now[0] += 1
        assert (await phones.do("free", "note tea", id="d"))["step"] == 5

    serve(saved(path, "wotr"), play)


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_FROM_ONE"])
def test_connections_are_counted_and_silent_ones_dropped(path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    monkeypatch.setattr(limits, "PATIENCE", 0.5)

    async def play(phones):
        lines = [await asyncio.open_connection(LOOPBACK, phones.server.port) for _ in range(3)]
        lines[0][1].write(b"GET /half")
        lines[1][1].write(b"POST %s/do HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{" % path_of(phones))
        assert [(await reader.read())[9:12] for reader, _ in lines] == [b"", b"408", b"503"]
        for _, writer in lines:
            writer.close()
        assert (await phones.do("free", "note tea"))["ok"]

    def path_of(phones):
        return phones.server.host.path_of("free").encode()

    serve(saved(path, "wotr"), play)


def test_a_seat_s_oldest_page_gives_way_to_its_newest(path, monkeypatch):
    monkeypatch.setattr(limits, "PAGES_A_SEAT", 2)

    async def play(phones):
        async with AsyncExitStack() as stack:
            opened = [await stack.enter_async_context(phones.stream("free")) for _ in range(3)]
            assert "too many pages" in [data async for _, data in opened[0]][-1]["said"]
            assert (await anext(opened[2]))[0] == "update" and phones.server.connected == {"free": 2}

    serve(saved(path, "wotr"), play)


def test_the_likeliest_address_comes_first(monkeypatch):
    found = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "tun0": ["10.8.0.2"],
        "eth0": ["169.254.3.3", "10.0.0.5"],
        "wlan0": ["192.168.1.20"],
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips]) for name, ips in found.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.addresses() == ["192.168.1.20", "10.0.0.5", "10.8.0.2"]
    del adapters[2:]
    assert network.addresses() == []

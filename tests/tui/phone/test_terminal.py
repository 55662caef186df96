"""The terminal app with phones at its table."""

import asyncio
import random
import socket
import subprocess
import sys

import httpx
import numpy
import pytest
import zxingcpp

from redbook.saves import Session, shelf
from redbook.tui.phone import network
from redbook.tui.terminal.screens import phones as at_the_terminal
from serving import LOOPBACK, Phones
from support import drive, random_command, saved

HUNT = ("allocate 3", "move")  # the Shadow is asked for three dice


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr(network, "USUAL_PORT", 0)
    monkeypatch.setattr(at_the_terminal, "REACTION_SECONDS", 0)


def with_phones(path, play, **options):
    async def run(player):
        await player.press("@ escape")
        phones = Phones(player.app.screen.phones.server)
        async with phones.client:
            await play(player, phones)

    drive(path, run, **options)


def scanned(player):
    """What a camera reads from the screen, cell by cell in the colours that it is drawn in."""
    rows = []
    for strip in player.app.screen._compositor.render_strips():
        upper, lower = [], []
        for text, style, _ in strip:
            ink, paper = (colour.triplet.green if colour else 0 for colour in (style.color, style.bgcolor))
            upper += [ink if glyph in "▀█" else paper for glyph in text]
            lower += [ink if glyph in "▄█" else paper for glyph in text]
        rows += [upper, lower]
    picture = numpy.array(rows, dtype=numpy.uint8).repeat(6, 0).repeat(6, 1)
    return [code.text for code in zxingcpp.read_barcodes(picture, try_invert=False)]


def test_the_app_imports_no_server_until_asked(path):
    script = f"""
import sys
from support import drive
async def play(player):
    await player.press("m")
drive(__import__("pathlib").Path({str(saved(path, "wotr"))!r}), play)
import redbook.tui.shell.cli
print([name for name in sys.modules if name.startswith(("redbook.tui.phone", "uvicorn", "starlette", "segno"))])
"""
    ran = subprocess.run([sys.executable, "-c", script], cwd="tests", capture_output=True, text=True, check=True)
    assert ran.stdout == "[]\n"


@pytest.mark.parametrize("theme", ["", "T"])
def test_each_seat_s_code_scans_at_80x24_with_the_longest_address(path, theme):
    async def play(player):
        await player.press(f"{theme} @")
        server = player.app.screen.phones.server
        server.address, server.port = "192.168.100.200", 65535
        for key, seat in (("2", "shadow"), ("enter", "watch"), ("enter", "free")):
            await player.press(key)
            assert scanned(player) == [server.links[seat]]
            shown = [each for each, link in server.links.items() if link.rpartition("/")[2] in player.text]
            assert shown == [seat]
        await player.press("z")  # its complaint takes a row
        assert scanned(player) == [server.links["free"]]

    drive(saved(path, "wotr"), play)


def test_the_code_scans_in_plain_ascii_given_room(path, monkeypatch):
    monkeypatch.setenv("REDBOOK_ASCII", "1")

    async def play(player):
        await player.press("@")
        assert scanned(player) == [player.app.screen.phones.server.links["free"]] and player.text.isascii()
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        assert "no room for a QR code" in player.text

    drive(saved(path, "wotr"), play, size=(120, 45))


def test_entries_pass_both_ways_and_the_page_says_who_is_connected(path):
    async def play(player, phones):
        async with phones.stream("shadow") as events:
            _, first = await anext(events)
            await player.press("@")
            assert "1 phone" in player.lines[0]
            assert ["Shadow" in line for line in player.lines if "● connected" in line] == [True]
            await player.press("escape : 'allocate_2 enter")
            while (await anext(events))[1].get("step") != first["step"] + 1:
                pass
            assert (await phones.do("free", "move"))["ok"]
            await player.settle()
            assert player.app.screen.question.name == "dice" and Session.read(path).table["asks"] == "dice"
            await phones.do("free", "undo")
            await player.settle()
            assert "Free Peoples, by phone. Undone: " in player.text
            await player.press("q")
            assert "Connected: Shadow." in player.text
            await player.press("2")
            assert [name async for name, _ in events][-1] == "gone"

    with_phones(saved(path, "wotr"), play)


def test_renewing_stopping_and_starting_again(path):
    async def play(player, phones):
        old = phones.server.links
        await player.press("@ r enter")
        assert phones.server.links == old
        await player.press("r 2")
        new = phones.server.links
        assert [seat for seat in new if new[seat] != old[seat]] == ["free"]
        assert (await phones.client.get(old["free"])).status_code == 404
        await player.press("s")
        await phones.server.stopped()
        with pytest.raises(httpx.ConnectError):
            await phones.client.get(new["free"])
        await player.press("/ 'phones enter")
        assert player.app.screen.phones.server.links == new
        assert (await phones.client.get(new["free"])).status_code == 200

    with_phones(saved(path, "wotr"), play)


def test_a_busy_port_gives_way_to_another_and_says_so(path):
    async def play(player, phones):
        await player.press("@ s")
        await phones.server.stopped()
        with socket.create_server((LOOPBACK, phones.server.port)):
            await player.press("@")
        assert f"The port has changed to {player.app.screen.phones.server.port}" in player.text

    with_phones(saved(path, "wotr"), play)


def test_a_changed_address_is_shown_until_the_links_are_looked_at(path, monkeypatch):
    async def play(player, phones):
        for found, message, badge in (([], "on no network", "NO NETWORK"), (["10.0.0.7"], "10.0.0.7", "NEW ADDRESS")):
            monkeypatch.setattr(phones.server, "_addresses", lambda found=found: found)
            phones.server.look_at_addresses()
            await player.settle()
            assert message in player.text
            await player.press("escape")
            assert badge in player.lines[0]
        await player.press("@")
        assert "http://10.0.0.7:" in player.text and "NEW ADDRESS" not in player.text

    with_phones(saved(path, "wotr"), play)


def test_links_go_with_the_game_to_another_file(path):
    async def play(player, phones):
        links, other = phones.server.links, path.with_name("other.toml")
        player.app.session.save_as(other)
        await phones.do("shadow", "allocate 2")
        await player.press("@ s @")
        assert player.app.screen.phones.server.links == links and Session.read(other).record.done == 1

    with_phones(saved(path, "wotr"), play)


def test_typing_outlives_a_phone_s_entry(path):
    async def play(player, phones):
        await player.press("1 2")
        assert (await phones.do("free", "set corruption 2"))["ok"]
        await player.press("6 enter")
        assert player["asks", "corruption"] == ("tile", 2)
        await player.press("n 'tea_")
        assert (await phones.do("shadow", "tile 0r"))["ok"]
        await player.press("'time enter")
        assert player.app.session.record.log[-1].events[0].text == "tea time"

    with_phones(saved(path, "wotr", *HUNT), play)


@pytest.mark.parametrize("begun, ended", [("1 2", "6 enter"), (": 'dice_12", "6 enter")])
def test_an_answer_that_a_phone_overtook_never_lands_on_the_next_question(path, begun, ended):
    async def play(player, phones):
        await player.press(begun)
        assert (await phones.do("shadow", "dice 111"))["ok"] and (await phones.do("free", "move"))["ok"]
        await player.settle()
        assert "12" in "".join(player.lines[-5:])
        await player.press(ended)
        assert player["asks"] == "dice" and "that question has gone" in player.text
        await player.press("escape 1 2 6 enter")
        assert player["asks"] == "tile"

    with_phones(saved(path, "wotr", *HUNT), play)


def test_a_key_on_the_heels_of_a_phone_s_answer_is_not_taken(path, monkeypatch):
    async def play(player, phones):
        monkeypatch.setattr(at_the_terminal, "REACTION_SECONDS", 60)
        await phones.do("shadow", "dice 126")
        await player.press("space")
        assert player["asks"] == "tile" and "A phone has just answered" in player.text
        await player.press("space")
        assert player.app.session.record.log[-1].command == "auto"

    with_phones(saved(path, "wotr", *HUNT), play)


@pytest.mark.parametrize("game", ["wotr", "tor", "hott", "bofa", "towers"])
def test_random_keys_among_random_entries_by_phone(path, game, rounds=8, seed=1):
    rng, keys = random.Random(seed), [*"abcdefghijklmnoprstvwyzCM+-/:!123123", *["enter"] * 10, "escape", "down", "tab"]

    async def play(player, phones):
        session = player.app.session
        for _ in range(rounds):
            await player.press(" ".join(rng.choices(keys, k=3)))
            for line in (random_command(session.game, session.state, rng, ["2"]), rng.choice(["undo", "redo", "auto"])):
                if player.app.screen.phones:
                    phones.server = player.app.screen.phones.server
                    assert "table" in await phones.do(rng.choice([*phones.server.links]), line)
            await asyncio.sleep(0)
        assert Session.read(path).state == session.state

    example = next(each.path for each in shelf.examples() if each.path.stem == game)
    path.parent.mkdir()
    path.write_bytes(example.read_bytes())
    with_phones(path, play)

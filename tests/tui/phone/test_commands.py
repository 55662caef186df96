"""Nothing is lost or doubled."""

import asyncio
import errno
import json
import socket

import pytest
from click.testing import CliRunner

from redbook.saves import Session, disk
from redbook.tui.phone import limits, pages, streams
from redbook.tui.shell.cli import redbook
from serving import LOOPBACK, serve
from support import saved

HUNT = ("allocate 3", "move")  # the Shadow is asked for three dice


def commands(path):
    return [entry.command for entry in Session.read(path).record.log]


@pytest.mark.parametrize(
    "command", ["allocate 2", "dice 6", "nonsense", "declare mordor", "capture barad-dur", "lose gimli", ""]
)
def test_a_reply_is_a_line_of_do_json_with_the_step(path, command):
    twin = saved(path.with_name("twin.toml"), "wotr")
    line = json.loads(CliRunner().invoke(redbook, ["do", str(twin), command, "--json"]).stdout)

    async def play(phones):
        reply = await phones.do("shadow", command)
        assert {key: reply[key] for key in line} == line
        assert await phones.table("shadow") == {"step": int(line["ok"]), "table": line["table"]}
        assert reply["step"] == int(line["ok"]) and commands(path) == commands(twin)

    serve(saved(path, "wotr"), play)


def test_commands_at_once_each_count_once(path):
    async def play(phones):
        sent = [(seat, f"note {seat} {n}", str(n)) for n in range(10) for seat in ("free", "shadow")]
        replies = await asyncio.gather(*(phones.do(seat, line, id=id, step=0) for seat, line, id in sent * 2))
        assert replies[:20] == replies[20:]
        assert sorted(reply["step"] for reply in replies[:20]) == [*range(1, 21)]
        assert commands(path) == [line for _, line in sorted((r["step"], s[1]) for r, s in zip(replies, sent))]  # noqa: B905

    serve(saved(path, "wotr"), play)


def test_a_refusal_is_the_first_reply_too(path):
    async def play(phones):
        first = await phones.do("shadow", "dice 666", id=7)
        for line in HUNT:
            await phones.do("free", line)
        assert not first["ok"] and await phones.do("shadow", "dice 666", id=7) == first
        assert commands(path) == [*HUNT]

    serve(saved(path, "wotr"), play)


def test_only_the_latest_replies_of_each_seat_are_kept(path, monkeypatch):
    monkeypatch.setattr(limits, "REPLIES", 2)

    async def play(phones):
        for seat, id in [
            ("free", "a"),
            *(("shadow", id) for id in "abc"),
            ("free", "a"),
            ("shadow", "b"),
            ("shadow", "a"),
        ]:
            await phones.do(seat, f"note {seat} {id}", id=id)
        assert commands(path)[3:] == ["note shadow c", "note shadow a"]

    serve(saved(path, "wotr"), play)


@pytest.mark.parametrize("late", ["dice 666", "!dice 666", "auto", "cancel", "undo", "redo", "amend 3 dice 222"])
def test_what_was_meant_for_an_earlier_step_is_refused(path, late):
    async def play(phones):
        step = (await phones.table("shadow"))["step"]
        await phones.do("shadow", "dice 111", step=step)
        again = await phones.do("free", "move", step=step)  # no answer, so it stands at any step
        assert again["ok"] and again["table"]["asks"] == "dice"
        reply = await phones.do("shadow", late, step=step)
        assert (reply["ok"], reply["stale"], reply["forcible"]) == (False, True, False) and "moved on" in reply["said"]
        assert commands(path) == [*HUNT, "dice 111", "move"]
        assert (await phones.do("shadow", late, step=reply["step"]))["ok"] == (late != "redo")

    serve(saved(path, "wotr", *HUNT), play)


def test_two_undos_at_once_take_back_one_entry(path):
    async def play(phones):
        replies = await asyncio.gather(*(phones.do(seat, "undo", step=2) for seat in ("free", "shadow")))
        assert sorted(reply["ok"] for reply in replies) == [False, True] and commands(path) == ["allocate 3"]

    serve(saved(path, "wotr", *HUNT), play)


def test_the_step_grows_over_undo_restarts_and_play_elsewhere(path):
    async def play(phones):
        first = (await phones.table("watch"))["step"]
        return [first, *[(await phones.do("free", line))["step"] for line in ("undo", "redo", "undo")]]

    steps = serve(saved(path, "wotr", *HUNT), play)
    with Session.open(path) as session:
        session.do("note elsewhere")
    steps += serve(path, play)
    assert steps == sorted(set(steps))


def test_a_seat_can_do_it_anyway(path):
    async def play(phones):
        reply = await phones.do("free", "dice 611")
        assert reply["forcible"] and reply["reason"] == "That answer is for whoever plays shadow."
        assert (await phones.do("free", "!dice 611"))["table"]["asks"] == "tile"

    serve(saved(path, "wotr", *HUNT), play)


def test_nothing_is_acknowledged_or_piled_up_while_the_game_can_t_be_saved(path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async def play(phones):
        with monkeypatch.context() as patch:
            patch.setattr(disk, "write", full)
            first = await phones.do("free", "note one", id="1")
            assert not first["ok"] and first["unsaved"] and "no space" in first["said"]
            assert "Nothing was entered" in (await phones.do("free", "note two"))["said"]
        assert await phones.do("free", "note one", id="1") == first
        assert (await phones.do("free", "note three"))["ok"] and commands(path) == ["note one", "note three"]

    serve(saved(path, "wotr"), play)


def test_a_fault_after_the_save_is_told_at_the_main_screen_and_not_doubled(path, monkeypatch):
    async def play(phones):
        session = phones.server.host.session
        with monkeypatch.context() as patch:
            patch.setattr(session, "soon", lambda work: {}["a secret"])
            reply = await phones.client.post(f"{phones.server.links['free']}/do", json={"command": "note a", "id": "1"})
        assert reply.status_code == 500 and "KeyError" in session.notices[-1]
        assert "a secret" not in reply.text + session.notices[-1]
        assert (await phones.do("free", "note a", id="1"))["ok"] and commands(path) == ["note a"]

    serve(saved(path, "wotr"), play)


def test_a_stream_sends_everything_then_what_differs_then_the_slow_parts(path, monkeypatch):
    def parts(scene):
        return {"title": scene.title, "count": str(scene.entries), **({} if scene.entries else {"empty": "yes"})}

    monkeypatch.setattr(pages, "parts", parts)
    monkeypatch.setattr(pages, "later", lambda scene, pause: {"odds": "even"} if scene.entries else {})
    monkeypatch.setattr(streams, "BEAT_SECONDS", 0.05)

    async def play(phones):
        async with phones.stream("watch") as events:
            updates = (data async for name, data in events if name == "update")
            assert await anext(updates) == {"step": 0, "parts": {"title": "Friday", "count": "0", "empty": "yes"}}
            assert await anext(events) == ("beat", {})
            await phones.do("free", "note tea")
            assert await anext(updates) == {"step": 1, "parts": {"count": "1", "empty": ""}}
            assert await anext(updates) == {"step": 1, "parts": {"odds": "even"}}
            assert phones.server.connected == {"watch": 1}
        while phones.server.connected:
            await asyncio.sleep(0.01)

    serve(saved(path, "wotr", title="Friday"), play)


def test_odds_for_a_step_that_has_passed_are_given_up_and_delay_nobody(path, monkeypatch):
    begun = []

    def later(scene, pause):
        begun.append(scene.step)
        while not scene.step:
            pause()
        return {"odds": "for step 1"}

    monkeypatch.setattr(pages, "later", later)

    async def play(phones):
        async with phones.stream("free") as events:
            while not begun:
                await asyncio.sleep(0.01)
            await phones.do("free", "note tea")
            assert await anext(data async for _, data in events if "odds" in data.get("parts", ())) == {
                "step": 1,
                "parts": {"odds": "for step 1"},
            }

    serve(saved(path, "wotr"), play)


def test_a_sheet_s_odds_hold_up_no_tap_and_no_command_and_are_given_up(path, monkeypatch):
    begun = []

    def follow(scene, tap, pause=None):
        begun.append(tap.slow)
        while tap.slow:
            pause()
        return {"says": "at once"}

    monkeypatch.setattr(pages, "follow", follow)

    async def play(phones):
        def tap(**body):
            return asyncio.create_task(phones.client.post(f"{phones.server.links['free']}/follow", json=body))

        slow = tap(slow=True)
        while not begun:
            await asyncio.sleep(0.01)
        assert (await tap(line="move")).json()["says"] == "at once" and not slow.done()
        assert (await phones.do("shadow", "note tea"))["ok"] and (await slow).json()["outdated"]
        assert (await tap(line=3)).status_code == 400

    serve(saved(path, "wotr"), play)


def test_a_phone_that_reads_nothing_delays_nobody_and_skips_to_the_end(path, monkeypatch):
    monkeypatch.setattr(
        pages, "parts", lambda scene: {"big": f"{scene.step}".ljust(10**6 if scene.label == "Shadow" else 1)}
    )
    monkeypatch.setattr(pages, "later", lambda scene, pause: {})

    async def play(phones):
        loop, server = asyncio.get_running_loop(), phones.server
        with socket.create_connection((LOOPBACK, server.port)) as asleep:
            asleep.sendall(f"GET {server.host.path_of('shadow')}/events HTTP/1.1\r\nHost: table\r\n\r\n".encode())
            async with phones.stream("free") as events:
                await anext(events)
                for step in range(1, 41):
                    await phones.do("free", "note tea")
                    assert (await anext(events))[1]["step"] == step
            asleep.setblocking(False)
            heard = bytearray()
            while b'"step":40' not in heard[-(2**21) :]:
                heard += await loop.sock_recv(asleep, 2**20)
        assert heard.count(b"event: update") < 30

    serve(saved(path, "wotr"), play)

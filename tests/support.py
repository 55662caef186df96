"""What the tests of every game share."""

import asyncio
import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from redbook.rules import Refusal, catalogue
from redbook.rules.core.parsing import quote
from redbook.saves import Session, format
from redbook.saves.history import Record, said, warnings

SCENARIOS = Path(__file__).parent / "scenarios"
REDBOOK = [sys.executable, "-c", "from redbook.tui.launch import main; main()"]


class Table:
    """A game played through the rules alone, with no file."""

    def __init__(self, game, *commands, seed=1):
        self.game = catalogue.game(game)
        self.state = self.game.new(seed)
        self.do(*commands)

    def do(self, *commands):
        """What the last command said."""
        self.events = ()
        for command in commands:
            self.state, self.events, _ = self.game.apply(self.state, command)
        return said(self.events)

    @property
    def warnings(self):
        return warnings(self.events)

    def refuses(self, command, sort=Refusal, saying=""):
        with pytest.raises(sort) as caught:
            self.game.apply(self.state, command)
        assert saying in str(caught.value)
        return caught.value

    def __getitem__(self, keys):
        table = self.game.table(self.state)
        return table[keys] if isinstance(keys, str) else tuple(table[key] for key in keys)


def scenario(name):
    """The game of a scenario file, and its other lines."""
    lines = [line.strip() for line in (SCENARIOS / f"{name}.txt").read_text("utf-8").splitlines()]
    first, *steps = [line for line in lines if line and not line.startswith("#")]
    return first.removeprefix("game "), steps


def accepted_commands(name):
    return [step.removeprefix("warn ") for step in scenario(name)[1] if not step.startswith(("expect ", "refuse "))]


def check_claims(table, claims):
    def spelled(value):
        if isinstance(value, list):
            return ",".join(sorted(map(str, value)))
        return value if isinstance(value, str) else json.dumps(value)

    for claim in claims.split():
        key, sign, wanted = re.split("([=~])", claim, maxsplit=1)
        assert wanted in table[key] if sign == "~" else spelled(table[key]) == spelled(wanted.split(",")), claim


def saved(path, game, *commands, title=""):
    with Session.create(game, path, title=title, seed=1) as session:
        for command in commands:
            session.do(command)
    return path


def shell(*words, stdin=None, **options):
    return subprocess.run(
        [*REDBOOK, *map(str, words)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        env=os.environ,
        **options,
    )


def random_command(game, state, rng, samples):
    """A command that has a fair chance of being accepted. `samples` are words for free-form arguments."""
    question = game.question(state)
    if question and rng.random() < 0.7:
        commands = [answer.intent for answer in question.answers if isinstance(answer.intent, str)]
        answers = [line for line in commands if "?" not in line and "..." not in line]
        if line := rng.choice([*answers, "auto", "auto", ""]):
            return line
    command = game.commands[rng.choice(sorted(game.commands))]
    words, given = ["!" * (rng.random() < 0.3) + command.verb], {}
    for p in command.parameters:
        if not p.required and rng.random() < 0.6:
            continue
        kind = p.kind.resolve(given, state)
        offered = [c.word for c in (kind.choices if rng.random() < 0.7 else kind.everything)(state, given)]
        if not offered and hasattr(kind, "low"):
            offered = [f"{rng.randint(kind.low, min(kind.high, max(kind.low, 0) + 14)):+}"]
        for word in rng.sample(offered or samples, len(offered or samples)):
            try:
                value = kind.read(word, state, given)
            except Refusal:
                continue
            given[p.name] = (value,) if p.many else value
            words.append(f"{p.word}={quote(word)}" if p.option else quote(word))
            break
    return " ".join(words)


def play_at_random(path, game, seed, samples, setup=(), invariant=lambda table: None, commands=150):
    """Nothing crashes, a refusal changes nothing, every state survives a save, and undo and redo retrace it all."""
    rng = random.Random(seed)
    with Session.create(game, path, seed=seed) as session:
        for line in setup:
            session.do(line)
        rules, states = session.game, [session.state]
        for _ in range(commands):
            line = random_command(rules, session.state, rng, samples)
            if line.lstrip("!").split()[0] in ("undo", "redo", "amend"):
                continue
            try:
                assert session.do(line), line
            except Refusal as refusal:
                assert str(refusal) and session.state == states[-1], line
                continue
            states.append(state := session.state)
            assert format.load(format.dump(Record(rules, "", state)), path).record.state == state, line
            json.dumps(session.table)
            for describe in (rules.headline, rules.offers, rules.reminders, rules.figures):
                describe(state)
            assert bool(state.stack) == bool(rules.question(state)), line
            sight = session.sight(rng.choice([*rules.seats(state)]))
            assert rules.table(sight.state) and [look(sight) for look in rules.panes]
            invariant(session.table)
    with Session.open(path) as session:
        for verb, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
            for state in expected:
                session.do(verb)
                assert session.state == state
    return states


def keystrokes(script):
    """`m 6 enter 'pel` is m, 6, Enter, p, e, l: a word that starts with ' is typed out, with _ for a space."""
    return [
        key
        for word in script.split()
        for key in ([c.replace("_", "space") for c in word[1:]] if word[0] == "'" and word != "'" else [word])
    ]


class Player:
    """Sits at the running app."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def press(self, script):
        """Keys in one burst, as from a fast typist. Returns how many."""
        from textual import events
        from textual.keys import _character_to_key

        keys = keystrokes(script)
        for key in keys:
            event = (
                events.Key(_character_to_key(key), key)
                if len(key) == 1
                else events.Key(key, " " if key == "space" else None)
            )
            self.app.post_message(event)
        await self.settle()
        return len(keys)

    async def settle(self):
        done = asyncio.Event()
        self.app.call_later(done.set)
        while not done.is_set() and not self.app.crash and self.app.is_running:
            await asyncio.sleep(0.005)
        assert not self.app.crash, self.app.crash
        await self.pilot.pause()

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def click(self, text, nth=0):
        from rich.cells import cell_len

        spots = [
            (cell_len(line[: found.start()]), y)
            for y, line in enumerate(self.lines)
            for found in re.finditer(re.escape(text), line)
        ]
        assert spots, f"{text!r} is not on the screen:\n{self.text}"
        await self.pilot.click(offset=spots[nth])
        await self.settle()

    def __getitem__(self, keys):
        table = self.app.session.table
        return table[keys] if isinstance(keys, str) else tuple(table[key] for key in keys)

    def cut_off(self):
        """The panes in view that draw more than they have room for."""
        from textual.content import Content

        from redbook.tui.terminal.widgets.pane import Pane

        found = []
        for pane in self.app.screen.query(Pane):
            width, height = pane.content_size
            lines = [Content.assemble(line) for line in pane.lines(width, height)] if pane.region.area else []
            stage = self.app.screen.query_one("#stage").region
            spills = len(lines) > height or any(line.rstrip().cell_length > width for line in lines)
            if spills or (lines and not stage.contains_region(pane.region)):
                found.append(type(pane).__name__)
        return found


def drive(path, play, size=(80, 24), **options):
    """Runs `async play(player)` against the app, opened on the path or, for None, on the start screen."""
    from redbook.tui.terminal.app import Redbook

    async def run():
        async with Redbook(path, **options).run_test(size=size) as pilot:
            await pilot.pause()
            return await play(Player(pilot))

    return asyncio.run(run())


def mash_keys(path, seed, bursts=40, size=(80, 24)):
    """Random keys never crash the app, and whatever they do is saved."""
    rng = random.Random(seed)
    keys = [*"abcdefghijklmnoprstuvwyzCMU+-][/?:!0123456123123", *["enter"] * 14]
    keys += ["space", "tab", "escape", "escape", "backspace", "up", "down", "left", "right"] * 2

    async def play(player):
        for _ in range(bursts):
            await player.press(" ".join(rng.choices(keys, k=12)))
        assert Session.read(path).state == player.app.session.state

    drive(path, play, size)


def snapshot_of(snap_compare, path, script="", size=(80, 24), **options):
    from redbook.tui.terminal.app import Redbook

    async def before(pilot):
        player = Player(pilot)
        await player.press(script)
        await pilot.app.workers.wait_for_complete()
        await player.settle()
        assert not player.cut_off()

    return snap_compare(Redbook(path, **options), terminal_size=size, run_before=before)

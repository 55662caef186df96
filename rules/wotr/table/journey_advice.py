"""The Ring's chance and the choices that change it, as plain data for every front end."""

from dataclasses import dataclass, field
from typing import NamedTuple

from redbook.rules.core.deeds import Intent
from redbook.rules.core.game import Game
from redbook.rules.core.objections import Refusal
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import listed
from redbook.rules.wotr.odds.journey import Journey, Pause, by_lot, journey
from redbook.rules.wotr.odds.outset import Outset, outset
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table.journey_choices import DECISIONS, Choice, open_now
from redbook.rules.wotr.turn import table_cards

TITLES = {topic: decision.title for topic, decision in DECISIONS.items()}
TOPICS = {"at": "route", "declare": "route", "allocate": "allocate", "separate": "separate"}  # of commands that ask
_ASSUMED = (
    "Played on by these habits, with no other new cards and no end to the war. "
    "The star weighs the chance against the risk of delay."
)
_HUNT_RULES = ("ambushes", "wearies")  # of the table cards that bear on the Hunt and are not counted
_WORTH_A_STAR = 0.0005


@dataclass(frozen=True)
class Asked:
    """Equal for as long as the advice is, whatever else happens in the game."""

    outset: Outset
    topics: tuple[str, ...]  # the decisions that are open to the seat, the most pressing first
    wording: tuple[object, ...]  # what else the choices and the star are made from
    state: State = field(compare=False)

    @property
    def pressing(self) -> str | None:
        return next(iter(self.topics), None)


class Option(NamedTuple):
    label: str
    intent: Intent
    journey: Journey
    starred: bool = False
    because: str = ""  # why it has the star, where another has the better chance

    @property
    def word(self) -> str:
        """Its command's first argument, by which a picker knows it."""
        return "".join(self.intent.split()[1:2]) if isinstance(self.intent, str) else ""


class Advice(NamedTuple):
    journey: Journey
    title: str = ""
    options: tuple[Option, ...] = ()
    note: str = ""

    @property
    def star(self) -> Intent | None:
        return next((option.intent for option in self.options if option.starred), None)


def assumed(state: State) -> str:
    """It names the cards on the table that are left out; one in the players' own words may be anything."""
    left_out = [card for card in state.cards if not (does := table_cards.lasting(card)) or does.rule in _HUNT_RULES]
    return f"{_ASSUMED} Not counted: {listed([*map(table_cards.title, left_out)])}." if left_out else _ASSUMED


def ask(sight: Sight[State]) -> Asked | None:
    state = sight.state
    if not state.odds or state.victory or state.calculator:
        return None
    topics = tuple(topic for topic in open_now(state) if sight.advised(DECISIONS[topic].side))
    wording = state.companions, state.guide, state.cards, state.captured, bool(state.action_dice), state.habits.war
    return Asked(outset(state), topics, wording, state)


def _taken(game: Game[State], state: State, choice: Choice, pause: Pause) -> Journey | None:
    """The choice is played through the rules, so its chance is the one that is shown once it is taken."""
    journeys = []
    for commands in choice.outcomes:
        after = state
        for line in commands:
            pause()
            try:
                outcome = game.preview(Sight(after), line)
            except Refusal:
                return None
            if not outcome:
                return None
            after = outcome.state
        journeys.append(journey(after, pause))
    return by_lot(journeys) if journeys[1:] else journeys[0]


def _worth(state: State, side: str, choice: Choice, taken: Journey) -> float:
    risk = state.habits.war / 100
    in_time = taken.in_time(state.turn, risk)
    # All of the Shadow's dice make a turn of its war.
    return in_time if side == "free" else -in_time / (1 - risk) ** (choice.dice / state.dice.shadow)


def advise(game: Game[State], asked: Asked, topic: str | None, pause: Pause = lambda: None) -> Advice:
    state = asked.state
    now = journey(state, pause)
    if topic not in asked.topics:
        return Advice(now)
    title, side, choices, note = DECISIONS[topic]
    taken = [(choice, after) for choice in choices(state) if (after := _taken(game, state, choice, pause))]
    worths = [_worth(state, side, *each) for each in taken]
    differ = topic != "separate" and worths and max(worths) - min(worths) >= _WORTH_A_STAR
    best = next(n for n, worth in enumerate(worths) if worth >= max(worths) - 1e-12) if differ else None
    options = [Option(choice.label, choice.intent, after) for choice, after in taken]
    if best is not None:
        gains = [after.destroyed - taken[best][1].destroyed for _, after in taken]
        outdone = (max(gains) if side == "free" else -min(gains)) >= _WORTH_A_STAR
        because = "sooner" if side == "free" else "cheaper"
        options[best] = options[best]._replace(starred=True, because=because if outdone else "")
    return Advice(now, title, tuple(options), note)


def turn_words(found: Journey) -> str:
    return "never" if found.turn is None else f"turn {found.turn:.1f}"


def margin_words(found: Journey) -> str:
    return f"±{max(0.1, 100 * found.margin):.1f}" if found.margin else "exact"


def by_turn(found: Journey, most: int) -> list[tuple[int, float]]:
    """The chance that the Ring is destroyed by the end of each turn, for the turns in which most of it falls."""
    rising = [(found.first_turn + n, sum(found.turns[: n + 1])) for n in range(len(found.turns))]
    likeliest = max(range(len(rising)), key=lambda n: sum(found.turns[n : n + most]))
    return [(turn, chance) for turn, chance in rising[likeliest : likeliest + most] if chance]

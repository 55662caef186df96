"""What a deed on the map leaves to be asked: what stays, where to, and who advances."""

from collections.abc import Sequence

from redbook.rules.core.arguments import Choice
from redbook.rules.core.questions import Answer, Question
from redbook.rules.wotr.armies import losses, stacking
from redbook.rules.wotr.battle import aftermath
from redbook.rules.wotr.battle.on_map import engagement
from redbook.rules.wotr.content.characters import CAST, CHARACTERS
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import paths, whereabouts
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table.counting import counted
from redbook.rules.wotr.turn import teams

_MOST_WAYS = 6
_MOST_BORDERS = 8


def what_is_left(before: Host, ways: Sequence[Host], best: Host) -> list[Answer]:
    """The likeliest ways by their digits, and any other by counters."""
    shown = [*ways[:_MOST_WAYS]] if best in ways[:_MOST_WAYS] else [best, *ways[: _MOST_WAYS - 1]]
    answers = [
        Answer(
            str(n),
            f"{way.total.regulars}/{way.total.elites}: {losses.in_words(before, way)}",
            f"left {Host(way.troops)}",
            way == best,
        )
        for n, way in enumerate(shown, 1)
    ]
    other = counted("What is left?", "left {}", Host(before.troops), Host(best.troops), reducible=True)
    return [*answers, Answer("s", "otherwise", other)]


def stacking_question(state: State) -> Question:
    frame = stacking.asked(state)
    region, side = frame.region, frame.side
    host = state.board.host(region, side)
    ways = stacking.ways_to_fit(host, stacking.limit(state, region, side))
    rule = f"{stacking.rule(state, region, side)}. The excess returns to the reinforcements, for either side."
    if len({teams.player_of(state, nation) for nation in host.troops}) > 1:
        rule += " Team-mates remove a unit each in turn, the leader second."
    prompt = f"{REGIONS[region]} has {host.units} units, {stacking.excess(state, region, side)} too many. What goes?"
    return Question("left", prompt, tuple(what_is_left(host, ways, ways[0])), rule=rule, seat=side)


def _where(choices: Sequence[Choice]) -> tuple[Answer, ...]:
    few = choices if len(choices) <= _MOST_BORDERS else ()
    answers = [Answer(str(n), choice.label, f"at {choice.word}") for n, choice in enumerate(few, 1)]
    return tuple(answers) or (
        Answer("a", "choose the region", "at" if choices else "at ...", True),
        Answer("x", "later", "cancel"),
    )


def retreat_question(state: State) -> Question:
    frame = aftermath.retreating(state)
    rule = "The whole army goes to a neighbour that has no enemy army and no Settlement that the enemy holds."
    choices = aftermath.refuges(state, frame.region, frame.side)
    return Question(
        "region", f"Retreat from {REGIONS[frame.region]}: where to?", _where(choices), rule=rule, seat=frame.side
    )


def place_question(state: State) -> Question:
    frame = whereabouts.asked(state)
    who, first = CHARACTERS.listed(frame.names), frame.names[0]
    rules = {
        "leaves": "Companions go up to Progress and their highest Level from the Ring-bearers, and stop on entering a "
        "Shadow Stronghold.",
        "enters": f"{who} enters {paths.ENTRIES.get(first)}.",
        "unknown": "The app was never told.",
    }
    prompt = f"{who}: in which region?"
    return Question(
        "region", prompt, _where(whereabouts.choices(state)), rule=rules[frame.cause], seat=CAST[first].side
    )


def follow_question(state: State) -> Question:
    host, region = aftermath.followers(state), engagement(state).region
    walled = bool(state.board.units(region, "free" if host.side == "shadow" else "shadow"))
    answers = (
        Answer("a", "all", "follow", True),
        Answer("s", "some", counted("Who advances?", "follow {}", host, host)),
        Answer("n", "none", "follow none"),
    )
    rule = (
        "All, some or none of the attackers may advance, and never the rearguard. Only an advance captures or besieges."
    )
    prompt = f"Who advances {'to besiege' if walled else 'into'} {REGIONS[region]}, of {host.in_brief}?"
    landed = state.battle and state.battle.terms.landing
    return Question("follow", prompt, answers[:1] if landed else answers, rule=rule, seat=host.side)

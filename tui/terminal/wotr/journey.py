"""The Ring's chance and a decision's choices: as lines for a pane or a page, and as figures in a picker."""

from collections.abc import Callable

from textual.content import Content

from redbook.rules.core.words import percent
from redbook.rules.wotr.odds.journey import Journey
from redbook.rules.wotr.table.journey_advice import Advice, Option, margin_words, turn_words
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.widgets.ink import FAINT, FREE, GOLD, MUTED, Part, flow, ink
from redbook.tui.terminal.widgets.odds import bar, chance_rows

WORKING = ink(("Working out the Ring's chance…", FAINT))
_TURN_WIDTH = len("  turn 10.0")


def headline(found: Journey, width: int) -> Content:
    figures = ink((percent(found.destroyed, 1), "bold"), (f" {margin_words(found)} · {turn_words(found)}", MUTED))
    room = min(16, width - len("Ring destroyed  ") - figures.cell_length)
    return ink("Ring destroyed ", ink(bar(found.destroyed, room, FREE), " ") if room > 2 else "", figures)


def option_rows(advice: Advice, width: int) -> list[Content]:
    chances = [(f"{'★' if each.starred else ' '}{each.label}", each.journey.destroyed, FREE) for each in advice.options]
    ends = [ink((f"  {turn_words(o.journey)}", MUTED), (o.because and f" {o.because}", GOLD)) for o in advice.options]
    room = width - max([_TURN_WIDTH, *(end.cell_length for end in ends)])
    return [*map(ink, chance_rows(chances, room, places=1), ends)]


def _chunk(option: Option, turn: bool) -> Content:
    label = ("★" + option.label, f"bold {GOLD}") if option.starred else (option.label, MUTED)
    later = f" T{option.journey.turn:.1f}" if turn and option.journey.turn else ""
    end = (f" {option.because}", GOLD) if option.because else (later, MUTED)
    return ink(label, f" {percent(option.journey.destroyed, 1)}", end)


def comparison(advice: Advice, width: int, height: int) -> list[Content]:
    """As fully as the room allows. The choices that are furthest from the star give way first."""
    options = [*advice.options]
    if len(options) <= height:
        return option_rows(advice, width)
    star = next((n for n, option in enumerate(options) if option.starred), 0)
    nearest = sorted(range(len(options)), key=lambda n: abs(n - star))
    # The turn is worth more than a fourth choice.
    counts = range(len(options), 0, -1)
    for kept, turn in [*((n, True) for n in counts if n >= min(3, len(options))), *((n, False) for n in counts)]:
        chunks: list[Part] = [_chunk(options[n], turn) for n in sorted(nearest[:kept])]
        if len(lines := flow([*chunks, *([("…", MUTED)] if kept < len(options) else [])], width)) <= height:
            return lines
    return []


def _figure(option: Option, turn: bool = True) -> str:
    chance = percent(option.journey.destroyed, 1)
    why = (option.because or "best") if option.starred else ""
    return " · ".join(filter(None, [chance, turn_words(option.journey) if turn else "", why]))


def advise_in(picker: Picker, advice: Callable[[], Advice | None]) -> Picker:
    """Puts the Ring's chance beside each row that is compared, once it is worked out, and the rest above them."""
    rows = {choice.word for choice in picker.choices if choice.label != choice.key}  # a bare digit has no room

    def update() -> None:
        options = found.options if (found := advice()) else ()
        figures = {each.word: _figure(each) for each in options if each.word in rows}
        rest = [f"{o.word or o.label}: {_figure(o, turn=bool(figures))}" for o in options if o.word not in rows]
        picker.choices = [choice._replace(figure=figures.get(choice.word, "")) for choice in picker.choices]
        picker.about = f"Ring destroyed\n{'   '.join(rest)}" if found else f"{WORKING.plain}\n "

    picker.before_drawing = update
    return picker

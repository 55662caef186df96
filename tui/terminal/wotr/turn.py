"""The six phases and what each nation may do, for a screen with room to spare."""

from collections.abc import Iterable

from redbook.rules.core.deeds import Intent, Shows, opens
from redbook.rules.wotr.content.nations import NATIONS
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import dice_menus
from redbook.rules.wotr.turn import politics
from redbook.rules.wotr.turn.phases import PHASES
from redbook.tui.terminal.keys import Own
from redbook.tui.terminal.widgets.ink import GOLD, MUTED, Part, clickable, fit, ink, wrap
from redbook.tui.terminal.widgets.pane import Pane

_STEPS: list[tuple[str, str, Intent]] = [
    ("Recover", "take back dice, draw two cards", Shows(Own.HELP)),
    ("Fellowship", "declare, heal, change the Guide", "declare"),
    ("Allocation", "Shadow dice to the Hunt Box", "allocate"),
    ("Action roll", "Eyes go to the box too", "eyes"),
    ("Actions", "a die each in turn, Free Peoples first", opens(dice_menus.dice)),
    ("Victory", "10 points, or 4; then the next turn", "turn"),
]
PHASE_NAMES = {phase: name for phase, (name, _, _) in zip(PHASES, _STEPS, strict=True)}


class TurnPane(Pane[State, str]):
    heading = "The turn"

    def draw(self, view: str, width: int, height: int) -> Iterable[Part]:
        for phase, (name, what, intent) in zip(PHASES, _STEPS, strict=True):
            now = phase == view
            yield clickable(
                intent,
                fit((f"{'▸' if now else ' '} {name}", f"bold {GOLD}" if now else ""), 15),
                (what, "" if now else MUTED),
            )


class NationsPane(Pane[State, tuple[str, ...]]):
    heading = "What the nations may do"

    def draw(self, view: tuple[str, ...], width: int, height: int) -> Iterable[Part]:
        peaceful = [nation for nation in NATIONS if nation not in view]
        rules = [
            ("At War", view, f"A Muster die recruits {politics.MUSTERING}."),
            ("Not At War", peaceful, f"Each {politics.NOT_AT_WAR}."),
        ]
        for title, nations, rule in rules:
            if nations:
                yield from wrap(ink((f"{title}: ", "bold"), NATIONS.listed(nations)), width)
                yield from wrap((rule, MUTED), width)
                yield ""

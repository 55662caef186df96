"""The figures that our sources don't give. The players read them off their own game, once."""

from typing import Annotated, Any

from msgspec.structs import asdict, replace

from redbook.rules.bofa.content.pieces import FATED, FORTIFIED
from redbook.rules.bofa.state.armies import MOST_UNITS
from redbook.rules.bofa.state.position import FATE_END, Printed, State
from redbook.rules.bofa.turn.endings import GATE_RULES
from redbook.rules.core.arguments import Name, Number
from redbook.rules.core.commands import command
from redbook.rules.core.memory import Memory
from redbook.rules.core.play import Play

FEW, SPACE = Number(0, MOST_UNITS), Number(0, FATE_END)
TOKENS = {"ring": "Ring", "bodyguard": "Bodyguard"}
LABELS = (
    {name: f"{label} tokens at the start" for name, label in TOKENS.items()}
    | {"rout": "Units lost in a rout", "gate": "The Front Gate"}
    | {name: f"Fate space of {label}" for name, label in FATED.items()}
    | {name: f"Strength of {label}" for name, label in FORTIFIED.items()}
)
RingTokens = Annotated[int | None, FEW, "How many Ring tokens does Bilbo start with?"]
BodyguardTokens = Annotated[int | None, FEW, "How many Bodyguard tokens does Bolg start with?"]
RoutCost = Annotated[int | None, FEW, "How many units does a rout cost?"]


def known(printed: Printed) -> dict[str, Any]:
    """By their names in commands."""
    figures = {name.replace("_", "-"): value for name, value in asdict(printed).items()}
    return {name: value for name, value in figures.items() if name in LABELS and value is not None}


def lacking(printed: Printed, remembered: Printed) -> dict[str, Any]:
    """What earlier games were told and this one wasn't."""
    return {name: value for name, value in known(remembered).items() if printed.figure(name) is None}


def put(play: Play[State], name: str, value: Any) -> None:
    was = play.state.printed.figure(name)
    play.change_in("printed", **{name.replace("-", "_"): value})
    if name in TOKENS and value is not None:
        now = getattr(play.state.tokens, name)
        # Tokens that were spent stay spent when the starting count is corrected.
        left = value if now is None else now if was is None else now + value - was
        play.change_in("tokens", **{name: min(MOST_UNITS, max(0, left))})


def enter(play: Play[State], figures: dict[str, Any]) -> None:
    for name, value in figures.items():
        if value is not None:
            put(play, name, value)
            play.tell(f"{LABELS[name]} {GATE_RULES[value]}." if name == "gate" else f"{LABELS[name]}: {value}.")


class OwnCopy(Memory[State, Printed]):
    file = "bofa"
    kind = Printed

    def lesson(self, state: State) -> Printed:
        return state.printed

    def keep(self, kept: Printed, before: State, after: State) -> Printed:
        was = asdict(before.printed)
        changed = {name: value for name, value in asdict(after.printed).items() if value != was[name]}
        for name in changed.keys() & {"black", "maneuvers"}:
            old, new = was[name].items(), changed[name].items()
            undone = {card for card, _ in old - new}
            still = {card: value for card, value in getattr(kept, name).items() if card not in undone}
            changed[name] = still | dict(sorted(new - old))
        return replace(kept, **changed)

    def begin(self, kept: Printed, state: State) -> State:
        play = Play(state)
        enter(play, known(kept))
        play.change_in("printed", black=kept.black, maneuvers=kept.maneuvers)
        return play.state


@command("Enter figures from your own copy of the game. The app remembers them for later games.", after_end=True)
def learn(
    play: Play[State],
    *,
    bilbo: Annotated[int | None, SPACE, "On which Fate space does Bilbo arrive?"] = None,
    thorin: Annotated[int | None, SPACE, "On which Fate space does Thorin arrive?"] = None,
    eagles: Annotated[int | None, SPACE, "On which Fate space do the Eagles arrive?"] = None,
    beorn: Annotated[int | None, SPACE, "On which Fate space does Beorn arrive?"] = None,
    ring: RingTokens = None,
    bodyguard: BodyguardTokens = None,
    eastern_spur: Annotated[int | None, FEW, "How strong is the Eastern Spur's fortification, unworn?"] = None,
    ravenhill: Annotated[int | None, FEW, "How strong is Ravenhill's fortification, unworn?"] = None,
    front_gate: Annotated[int | None, FEW, "How strong is the Front Gate's fortification, unworn?"] = None,
    rout: RoutCost = None,
    gate: Annotated[Any, Name(GATE_RULES), "In your rules, the Front Gate in the Shadow's hands…"] = None,
) -> None:
    given = Printed(ring, bodyguard, rout, gate, bilbo, thorin, eagles, beorn, eastern_spur, ravenhill, front_gate)
    if given == Printed():
        play.tell("No figure is entered. It can wait until it is needed.")
    already = known(play.state.printed)
    new = {name: value for name, value in known(given).items() if already.get(name) != value}
    enter(play, new or known(given))

"""The menus behind the keys and clicks. Each item's word is an intent."""

from redbook.rules.bofa import combat, endings, rounds, settlements, turn
from redbook.rules.bofa.battle import usual_attacker
from redbook.rules.bofa.combat import Battle
from redbook.rules.bofa.pieces import CHARACTERS, ENEMY, FATED, FORTIFIED, SIDES, place
from redbook.rules.bofa.state import FATE_END, State
from redbook.rules.core.arguments import Choice
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.parsing import FORM, quote, spell

_TILES = (1, 2, 3)


def fate(state: State) -> list[Choice]:
    def note(step: int) -> str:
        spaces = {name: state.printed.figure(name) for name in FATED}
        reached = [name for name, space in spaces.items() if space and state.fate < space <= state.fate + step]
        brings = f": {CHARACTERS.listed(reached)}" * bool(reached)
        return f"to {state.fate + step}{brings}" if state.fate + step < FATE_END else "the Free Peoples win"

    tiles = [Choice(f"fate +{step}", f"+{step}", note(step), str(step)) for step in _TILES]
    return [*tiles, Choice("fate", "Another number", key="a"), Choice("set fate", "Correct the marker", key="c")]


def characters(state: State) -> list[Choice]:
    return [Choice(f"@character {name}", label, turn.whereabouts(state, name)) for name, label in CHARACTERS.items()]


def character(state: State, name: str) -> list[Choice]:
    if name in state.in_play:
        items = [Choice(f"kill {name}", "Is eliminated", "the Free Peoples win" * (name == "bolg"))]
    else:
        wins = name == "beorn" and endings.beorn_would_win(state)
        items = [Choice(f"enter {name}", "Enters play", "the Free Peoples win" * wins)]
    if token := {"bilbo": "ring", "bolg": "bodyguard"}.get(name):
        unknown = getattr(state.tokens, token) is None
        items.append(Choice(f"learn {token}=?" if unknown else f"set tokens.{token}", f"{token.title()} tokens"))
    items += [Choice(f"learn {name}=?", "Space on the Fate track")] * (name in FATED)
    return [*items, Choice("set in-play", "Correct who is in play")]


def victory(state: State) -> list[Choice]:
    intents = {
        "points": "capture",
        "gate": "learn gate=?",
        "fate": "@fate",
        "bolg": "@character bolg",
        "beorn": "@character beorn",
        "annihilation": "annihilate",
    }
    near = endings.nearness(state)
    return [
        Choice(intents[name], f"{SIDES[ending.winner]}: {ending.condition}", near[name])
        for name, ending in endings.ENDINGS.items()
    ]


def _left_there(state: State, name: str) -> str:
    armies = [f"{SIDES[side].split()[0]} {army}" for side in ENEMY if (army := state.places[name].army(side))]
    return ", ".join([settlements.describe(state, name), *armies])


def settlement_list(state: State, opening: str) -> list[Choice]:
    return [Choice(f"@{opening} {quote(name)}", place(name), _left_there(state, name)) for name in state.places]


def settlement(state: State, name: str) -> list[Choice]:
    here, walls = state.places[name], state.fortification(name)
    strength = f"learn {name}=?" if walls is None and name in FORTIFIED else spell("set", f"fortification.{name}")
    armies = [(side, army) for side in ENEMY if (army := here.army(side))]
    return [
        Choice(spell("retake", name), "Retaken") if here.captured else Choice(spell("capture", name), "Captured"),
        Choice(f"@attack {quote(name)}", "A battle here"),
        *[Choice(strength, "Its fortification", "?" if walls is None else str(walls))] * here.fortified,
        *(Choice(spell("set", f"{side}.{name}"), f"The {SIDES[side]} army", str(army)) for side, army in armies),
        Choice(
            spell("set", f"fortified.{name}", "no" if here.fortified else "yes"),
            f"It is {'not ' * here.fortified}fortified",
            "corrects its points",
        ),
    ]


def battlefields(state: State) -> list[Choice]:
    last = state.battle
    again = [Choice("@again", "The last battle again", "as it was left")] * bool(
        last and not last.at and last.standing.attacker.units and last.standing.defender.units
    )
    return [Choice(f"battle {FORM}", "In the open"), *settlement_list(state, "attack"), *again]


def _circumstances(state: State, last: Battle) -> list[str]:
    present = [name for name in last.characters if name in state.in_play]
    return ["ford"] * last.ford + ["uphill"] * last.uphill + present


def attack(state: State, name: str) -> str:
    """The battle form, filled in with what the last battle at the settlement left."""
    side, here, last = usual_attacker(state, name), state.places[name], state.battle
    armies = (here.army(side) or "", here.army(ENEMY[side]) or "")
    walls = state.fortification(name) if here.fortified else None
    same = _circumstances(state, last) if last and (last.at, last.side) == (name, side) else []
    return " ".join([spell("battle", *armies, side=side, fortification=walls, at=name), *same, FORM])


def again(state: State, last: Battle) -> str:
    left = last.standing
    line = spell("battle", left.attacker, left.defender, side=last.side, fortification=left.fortification or None)
    return " ".join([line, *_circumstances(state, last), FORM])


def card(state: State, words: str) -> str:
    """The command for the round on the table, even if its damage has been taken."""
    return f"card {words}" + " late" * bool(state.fighting and state.fighting.left)


def cards(state: State, role: Role) -> list[Choice]:
    intents = {"event": f"@event {role}", "regroup": card(state, f"{role} regroup")}
    hand = [
        each._replace(word=intents.get(each.word, f"@black {role} {each.word}"))
        for each in rounds.hand(state, {"role": role})
    ]
    entered = bool(state.fighting and state.fighting.force(role).card)
    return hand + [Choice(f"card {role} none", "No card", "takes back the entry", "0")] * entered


def modifier(battle: Battle, role: Role) -> str:
    """The form as it was last filled in, since a modifier replaces the one before."""
    now = battle.force(role).modifier
    given = {part: f"{by:+}" for part in now.__struct_fields__ if (by := getattr(now, part))}
    return f"{spell('modify', role, **given)} {FORM}"


def in_battle(battle: Battle) -> list[Choice]:
    left = battle.standing
    return [
        Choice("@modify attacker", "Modify the attacker's roll", "for an Event or a maneuver"),
        Choice("@modify defender", "Modify the defender's roll"),
        Choice(f"finish {left.attacker} {left.defender} {FORM}", "Finish now, with what is left on the board"),
        *(Choice(f"set battle.{role}", f"Correct the {role}", str(left.army(role))) for role in ROLES),
        Choice("set battle.fortification", "Correct the fortification", str(left.fortification)),
        Choice("set battle.characters", "Correct who is there", "Bilbo, Bolg, Thorin"),
        Choice(f"maneuver {FORM}", "Trigger a maneuver", "after a hit on a black die"),
        *[Choice("strokes", "Mighty Strokes")] * (combat.asks(battle) == "dice" and "thorin" in battle.characters),
    ]

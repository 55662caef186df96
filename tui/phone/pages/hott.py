"""Sid's War of the Ring on a phone: the turn, the war, the armies and a combat."""

from collections.abc import Hashable, Iterator
from typing import ClassVar

from msgspec.structs import replace

from redbook.rules.core.arguments import Name
from redbook.rules.core.deeds import Says, Shows, opens, verb_of
from redbook.rules.core.drafts import Wanted
from redbook.rules.core.game import Game
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import percent
from redbook.rules.hott.content.armies import (
    ARMIES,
    FACTIONS,
    FORCES,
    PHASES,
    PLAYER_TURNS,
    VICTORS,
    faction_of,
    phases_of,
)
from redbook.rules.hott.content.cast import ELEMENTS, HOBBITS, MAP, STRONGHOLDS
from redbook.rules.hott.content.endings import ENDINGS
from redbook.rules.hott.content.factors import MANNERS
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table import combat_views, deeds, menus, views
from redbook.rules.hott.table.menus import Page
from redbook.rules.hott.turn.duties import Duty
from redbook.tui.phone.pages.blocks import (
    Bar,
    Block,
    Button,
    Chip,
    Note,
    Row,
    Sheet,
    Track,
    card,
    chips,
    drawn,
    joined,
    throw,
)
from redbook.tui.phone.pages.look import Entered, Look, Pane, Shown

_ROLLS = 36
_TONES = {"doubles": "good", "wins": "good", "ties": "muted", "loses": "bad", "doubled": "bad"}


def _tone(force: str) -> str:
    return {"mordor": "shadow", "saruman": "warn"}.get(faction_of(force), "free")


def _dice(dice: views.Dice) -> Row:
    recruits = dice.recruits
    if isinstance(recruits, str):
        rolled = "no reinforcements" if recruits == "none" else ""
    else:
        left = "? points" if recruits.left is None else f"{recruits.left} of {recruits.points} points left"
        rolled = f"rolled {recruits.roll}: {'traded' if recruits.traded else left}"
    pips = f"{dice.pips_left} of {dice.pips} PIPs" if dice.pips else "no PIPs yet"
    return Row(FORCES[dice.roller], pips, rolled, _tone(dice.roller))


def _duty(duty: Duty, in_full: bool = False) -> Row:
    text, intent = duty.text if in_full else duty.brief, "" if duty.done else duty.command
    return Row(text, "done" if duty.done else "", tone="muted" if duty.done else "", intent=intent)


def _turn(view: views.Turn) -> Iterator[Block]:
    phases = (
        Chip(PHASES[p], "gold", shape="lit") if p == view.phase else Chip(PHASES[p])
        for p in phases_of(view.player_turn)
    )
    yield card(PLAYER_TURNS[view.player_turn], chips("", *phases), *map(_dice, view.dice), aside=view.whose)
    yield card("Due now", *map(_duty, view.duties))


def _ring(view: views.TheRing) -> Iterator[Block]:
    note = f"At the next six, {view.note}." if view.note and view.sixes is not None else view.note
    sixes = None if view.sixes is None else Track("PIP sixes", view.sixes, 3, "bad", intent="set sixes")
    yield card("The Ring", Row(view.holder, note=note, tone="gold", intent=opens(menus.the_ring)), sixes)


def _wars(view: views.Wars) -> Iterator[Block]:
    rows = [
        chips(FACTIONS[enemy], *(Chip(FACTIONS[one], "bad") for one, other in view.fought if other == enemy))
        or Row(FACTIONS[enemy], "at peace")
        for enemy in views.ENEMIES
    ]
    yield card("Wars", *rows, chips("Out", *(Chip(ARMIES[army], "muted", shape="struck") for army in view.out)))


def _strongholds(view: tuple[views.Hold, ...]) -> Iterator[Block]:
    def row(name: str, condition: str, by: str | None) -> Row:
        owner, held = MAP[name].army, condition == "held"
        note = ARMIES[owner] if held else f"{condition} by {VICTORS[by]}" if by else condition
        return Row(
            STRONGHOLDS[name],
            "" if held else "✗",
            note,
            _tone(owner) if held else "muted",
            opens(menus.stronghold, name),
        )

    yield card("Strongholds", *(row(*each) for each in view), paired=True)


def _endings(view: views.Endings) -> Iterator[Block]:
    tracks = (
        Track(ENDINGS[n].name, each.done, len(each.steps), _side(n), "shut" if each.closed else "", Shows(Page.ENDINGS))
        for n, each in view.progress.items()
    )
    yield card("Endings", *tracks, paired=True)


def _side(ending: int) -> str:
    return "shadow" if ENDINGS[ending].shadow_wins else "free"


def _endings_in_full(view: views.Endings) -> Iterator[Block]:
    for n, each in view.progress.items():
        steps = (Chip(f"✓ {name}", _side(n), shape="lit") if done else Chip(name) for name, done in each.steps)
        aside = "can no longer happen" if each.closed else ""
        yield card(f"{n}. {ENDINGS[n].name}", Note(ENDINGS[n].text, ""), chips("", *steps), aside=aside, tone=_side(n))
    yield chips("Saruman has the credit for", *(Chip(name, "warn") for name in view.sarumans))


def _piece(piece: views.Piece) -> Chip:
    gone = piece.status in ("destroyed", "removed")
    tone = "gold" if piece.leads and piece.status == "on-table" else "" if piece.status == "on-table" else "muted"
    note = f"by {VICTORS[piece.by]}" if piece.by else "" if piece.status == "on-table" else piece.status
    label = f"★ {ELEMENTS[piece.name]}" if piece.leads else ELEMENTS[piece.name]
    return Chip(label, tone, opens(menus.element, piece.name), "struck" if gone else "", note)


def _forces(view: tuple[views.Force, ...]) -> Iterator[Block]:
    for force in view:
        pieces = chips("", *map(_piece, force.pieces))
        yield card(FORCES[force.name], Note(joined(*force.notes), "bad"), pieces, tone=_tone(force.name))


def _musters(view: tuple[views.Muster, ...]) -> Iterator[Block]:
    for each in view:
        points = (Chip(f"{face} →", note=str(n)) for face, n in enumerate(each.points, 1) if n is not None)
        yield card(
            FORCES[each.roller],
            chips("Points", *points),
            *(Row(why, f"{amount:+}") for amount, why in each.modifiers),
            Note("" if each.modifiers else "No modifier."),
            Note(" ".join(each.restrictions), "warn"),
            chips("", *(Chip(label) for _, _, label in each.wares)),
            aside="this turn" if each.playing else "",
            tone=_tone(each.roller),
        )


def _fighter(view: combat_views.Side | None) -> Iterator[Block]:
    def factor(toggle: combat_views.Toggle) -> Chip:
        term = toggle.term
        note = (f"{term.amount:+}" if term.amount else "") + ("" if term.sure else "?")
        label, line = f"✓ {term.label}" if toggle.times else term.label, f"factor {view and view.role} {toggle.factor}"
        return Chip(label, "gold" if toggle.times else "", line, "lit" if toggle.times else "", note)

    if view:
        sums = [view.base, *([view.derived] if view.derived else [])]
        note = joined(*(f"{term.label} {term.amount:+}" for term in sums), "the Ring +1" if view.ring else "")
        rolled = throw(f"Total {view.die + view.bonus}", (view.die,), 7) if view.die else None
        total = Row("Adds", f"{view.bonus:+}", note, "gold")
        yield card(view.label, total, rolled, chips("", *map(factor, view.toggles)), aside=view.role)


def _outcome(view: combat_views.Outcomes, line: combat_views.Line) -> Block:
    name = ("▸ " if line.outcome == view.rolled else "") + ("is doubled" if line.outcome == "doubled" else line.outcome)
    effect = line.effect + ("" if line.sure else " (unconfirmed)")
    if not view.odds:
        return Row(name, note=effect, tone=_TONES[line.outcome], intent=line.command)
    ringed = "" if line.with_ring is None else f"{percent(line.with_ring / _ROLLS)} with the Ring"
    return Bar(name, line.ways / _ROLLS, _TONES[line.outcome], joined(effect, ringed), line.command)


def _outcomes(view: combat_views.Outcomes) -> Iterator[Block]:
    yield card(f"In {MANNERS[view.manner]}, the attacker…", *(_outcome(view, line) for line in view.lines))


def _places(view: views.Result) -> Iterator[Block]:
    if view.ending:
        yield card(f"Ending {view.ending}", Note(ENDINGS[view.ending].text, ""))
    for seat in view.standings:
        rows = (Row(FACTIONS[name], str(place.place), place.reason, _tone(name)) for name, place in seat.factions)
        yield card(f"{seat.place}. {seat.player}", *rows)


class HottLook(Look[State]):
    pages: ClassVar = {
        "war": (
            Pane("turn", views.turn, _turn),
            Pane("ring", views.the_ring, _ring, own=True),
            Pane("wars", views.fronts, _wars),
            Pane("endings", views.progress, _endings),
            Pane("strongholds", views.strongholds, _strongholds),
        ),
        "armies": (Pane("forces", views.forces, _forces),),
        "muster": (Pane("musters", views.musters, _musters),),
        "combat": (
            Pane("attacker", combat_views.attacker, _fighter),
            Pane("defender", combat_views.defender, _fighter),
            Pane("outcomes", combat_views.chances, _outcomes, own=True),
        ),
        "places": (Pane("places", views.places, _places),),
    }
    reminds = False

    def asked(self, wanted: Wanted) -> Wanted:
        """Nobody need look away from a phone, so the bearer is a button."""
        if not wanted.parameter.secret:
            return wanted
        return wanted._replace(
            title="Which hobbits bear the Ring?", kind=Name(HOBBITS), choices=Name(HOBBITS).everything(None, {})
        )

    def dressed(self, button: Button) -> Button:
        die = verb_of(button.intent) in ("dice", "pips", "reinforce") and button.shape == "key"
        return replace(button, shape="die") if die else button

    def sheet(self, game: Game[State], sight: Sight[State], topic: Hashable, entered: Entered) -> Shown:
        match topic:
            case Page.DUE:
                duties = drawn(*(_duty(duty, in_full=True) for duty in views.turn(sight).duties))
                return Sheet("Due now", duties or (Note("Nothing is due."),), stays=True)
            case Page.ENDINGS:
                return Sheet("The six endings", drawn(*_endings_in_full(views.progress(sight))), stays=True)
            case Page.CHANCES if why_not := deeds.no_chances(sight.state):
                return Says(why_not)
            case Page.CHANCES:
                return Sheet("Of all 36 rolls", drawn(*_outcomes(combat_views.chances(sight))), stays=True)
        return None


LOOK = HottLook()

"""The Battle of Five Armies on a phone: the valley, and a battle with its odds."""

from collections.abc import Hashable, Iterator
from typing import ClassVar

from redbook.rules.bofa.battle import scoring
from redbook.rules.bofa.battle.odds import battle_odds, round_chances
from redbook.rules.bofa.content.pieces import CARDS, CHARACTERS, FATED, SIDES, TOKEN_OF, place, side_of
from redbook.rules.bofa.state.combat import RESULTS, Battle
from redbook.rules.bofa.state.position import FATE_END, State
from redbook.rules.bofa.table import battle_menus, menus, views
from redbook.rules.bofa.turn.endings import ENDINGS, VP_AGAINST_BEORN, VP_TO_WIN
from redbook.rules.core.combat import ROLES, Role, Thrown
from redbook.rules.core.deeds import Says, opens
from redbook.rules.core.dice import spell_target
from redbook.rules.core.game import Game
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count
from redbook.tui.phone.pages.blocks import (
    Bar,
    Block,
    Card,
    Chip,
    Note,
    Row,
    Sheet,
    Stat,
    Stats,
    Track,
    card,
    chips,
    joined,
    throw,
)
from redbook.tui.phone.pages.look import Advice, Entered, Look, Pane, Pause, Shown


def _fate(view: views.Fate) -> Iterator[Block]:
    arrivals = (
        Chip(FATED[name], "free", opens(menus.character, name), note=f"at {'?' if space is None else space}")
        for name, space in view.arrivals
    )
    track = Track("Fate Track", view.space, FATE_END, "free", intent=opens(menus.fate), nudges=("fate -1", "fate +1"))
    yield card("Fate", track, chips("", *arrivals), aside=f"the Free Peoples win at {FATE_END}")


def _settlement(holding: views.Holding) -> Row:
    name, settlement, walls, _ = holding
    fort = f"fort {'?' if walls is None else walls}" if settlement.fortified else ""
    note, tone = joined("captured" if settlement.captured else "", fort), "shadow" if settlement.captured else ""
    return Row(place(name), "", joined(f"{settlement.points} VP", note), tone, opens(menus.settlement, name))


def _holdings(view: views.Holdings) -> Iterator[Block]:
    beorn = f"Beorn wins under {VP_AGAINST_BEORN} VP" if view.beorn_would_win else ""
    yield card(
        "Victory points", Track("Shadow", view.vp, VP_TO_WIN, "shadow", intent=opens(menus.victory)), aside=beorn
    )
    yield card("Settlements", *map(_settlement, view.places), paired=True)


def _forces(view: views.Forces) -> Iterator[Block]:
    def character(name: str, where: str) -> Chip:
        tone = side_of(name) if where == "in play" else "good" if where == "can enter" else "muted"
        note = "" if where == "in play" else where
        return Chip(
            CHARACTERS[name], tone, opens(menus.character, name), "struck" if where == "eliminated" else "", note
        )

    dice = Stat("Free dice", view.turn.free_dice, "free"), Stat("Shadow dice", view.turn.shadow_dice, "shadow")
    bats = Stat("Great Bats", "?" if view.turn.bats is None else view.turn.bats, "shadow")
    tokens = (
        Chip(token.title(), "gold", opens(menus.tokens, token), note="?" if left is None else str(left))
        for token, (left, _) in view.tokens.items()
    )
    people = chips("", *(character(*each) for each in view.whereabouts.items()))
    yield card("Forces", Stats((*dice, bats)), people, chips("Tokens", *tokens))


def _race(view: views.Race) -> Iterator[Block]:
    rows = (Row(each.condition, view.nearness[victory], tone=each.winner) for victory, each in ENDINGS.items())
    yield card("Ways to win", *rows, aside=f"{SIDES[ENDINGS[view.won].winner]} won" if view.won else "")


def _army(battle: Battle, role: Role) -> Card:
    side, force, army = battle.side_of(role), battle.force(role), battle.standing.army(role)
    roll, thrown = scoring.roll_of(battle, role), force.thrown
    again, to_roll = roll.second(thrown), thrown.hits is None and not battle.left
    figures = {"Units": army.units, "Damage": army.damage, "Leadership": army.leadership}
    edit = opens(battle_menus.battles) if battle.result else f"set battle.{role}"
    people = (Chip(CHARACTERS[name], side) for name in battle.characters if side_of(name) == side)
    played = Chip(CARDS[force.card], "gold", shape="lit") if force.card else None
    return card(
        SIDES[side],
        Stats(tuple(Stat(label, value, side, edit) for label, value in figures.items())),
        chips("", *people, played, *(Chip(CARDS[name], "muted", shape="struck") for name in force.out)),
        Note(views.modifiers(battle, role), "warn"),
        throw(f"Roll {spell_target(roll.target)}", thrown.faces, roll.target, roll.dice if to_roll else 0),
        throw(f"Re-roll {spell_target(again.target)}", thrown.reroll, again.target, again.dice if to_roll else 0),
        Row("Scores", count(scoring.scored(battle, role), "hit")) if thrown != Thrown() else None,
        aside=joined(role, f"→ {scoring.outcome(battle).army(role)}" if scoring.damage_pending(battle) else ""),
        tone=side,
    )


def _fight(view: views.Fight) -> Iterator[Block]:
    if not (battle := view.battle):
        return
    walls, stands = battle.standing.fortification, RESULTS[battle.result] if battle.result else f"Round {battle.round}"
    held = (token for who, token in TOKEN_OF.items() if who in battle.characters)
    tokens = (Chip(t.title(), "gold", note=str(n)) for t in held if (n := getattr(view.tokens, t)) is not None)
    yield card(
        battle.title,
        Track("Fortification", walls, full) if (full := max(walls, battle.fortification)) else None,
        chips("Tokens", *tokens),
        aside=stands,
    ) or Row(battle.title, stands, tone="gold")
    yield from (_army(battle, role) for role in ROLES)


def _outcomes(battle: Battle) -> Card:
    odds = battle_odds(battle)
    return card(
        "Odds",
        Bar("Attacker wins", odds.won, battle.side_of("attacker")),
        Bar("Defender holds", odds.held, battle.side_of("defender")),
        Bar("Both destroyed", odds.both_destroyed, "muted"),
        Bar("Walls breached", odds.breached) if battle.standing.fortification else None,
        Note(views.ASSUMED),
    )


def _odds(game: Game[State], sight: Sight[State], pause: Pause) -> Iterator[Block]:
    if battle := views.chances(sight).battle:
        yield _outcomes(battle)


def _in_full(battle: Battle) -> Iterator[Block]:
    odds, ahead = battle_odds(battle), scoring.next_round(battle) if battle.left else battle
    yield _outcomes(battle)
    for role, left in zip(ROLES, (odds.attacker_left, odds.defender_left), strict=True):
        side = battle.side_of(role)
        hits = (Bar(count(n, "hit"), chance, side) for n, chance in enumerate(round_chances(ahead, role)))
        yield card(f"{role.title()}, round {ahead.round}", *hits)
        yield card(f"The {role} wins with", *(Bar(count(n, "unit"), chance, side) for n, chance in left.items()))


class BofaLook(Look[State]):
    pages: ClassVar = {
        "board": (
            Pane("fate", views.fate, _fate),
            Pane("holdings", views.holdings, _holdings),
            Pane("forces", views.forces, _forces),
            Pane("race", views.race, _race),
        ),
        "battle": (Pane("fight", views.fight, _fight), Advice("odds", _odds)),
    }
    labels: ClassVar = {"board": "Valley"}

    def sheet(self, game: Game[State], sight: Sight[State], topic: Hashable, entered: Entered) -> Shown:
        if topic is not views.Page.ODDS:
            return None
        battle = views.chances(sight).battle
        return (
            Sheet("The odds in full", tuple(_in_full(battle)), stays=True) if battle else Says("No odds are shown now.")
        )


LOOK = BofaLook()

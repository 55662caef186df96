"""A battle's two armies, with their cards and dice."""

from collections.abc import Iterator

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.dice import spell_target
from redbook.rules.core.words import count
from redbook.rules.wotr.battle import opening, round_state
from redbook.rules.wotr.battle.card_play import chosen
from redbook.rules.wotr.battle.round_replay import progress
from redbook.rules.wotr.battle.stepper import RESULTS, card_news
from redbook.rules.wotr.content.combat_cards import DECK
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.state.armies import JOINERS
from redbook.rules.wotr.state.combat import PEOPLE, Battle
from redbook.rules.wotr.table import battle_menus, views
from redbook.tui.phone.pages.blocks import Block, Card, Chip, Note, Row, Stat, Stats, card, chips, joined, throw

_THROWS = {"attack": "Extra", "roll": "Roll", "reroll": "Re-roll"}


def _dice(battle: Battle, role: Role) -> Iterator[Block]:
    now = progress(battle)
    for (roller, part), thrown in now.thrown.items():
        if roller == role:
            target = thrown.halt.throw.target
            yield throw(f"{_THROWS[part]} {spell_target(target)}", thrown.faces, target)
    if now.asks == "dice" and now.role == role and not battle.result:
        dice, target = now.halt.throw
        yield throw(f"{_THROWS[now.halt.part]} {spell_target(target)}", (), target, dice)
    if (hits := now.score(role)) is not None:
        yield Row("Scores", count(hits, "hit"))


def _card(battle: Battle, role: Role, own: bool) -> Row | None:
    intent = battle_menus.hand_of(role) if own and not battle.result else ""
    if not (played := battle.force(role).card):
        return Row("Play a card", tone="gold", intent=intent) if intent else None
    about = " ".join(card_news(battle, role)) or DECK[played.name].text
    void = progress(battle).scene[role].void
    return Row(DECK[played.name].title, "cancelled" if void else chosen(played), about, "warn", intent)


def _army(battle: Battle, role: Role, own: bool) -> Card:
    side, scene = battle.side_of(role), progress(battle).scene
    army, fallen = scene[role].army, scene[role].fallen
    figures = {"Regulars": army.regulars, "Elites": army.elites, "Leadership": round_state.leadership(scene, role)}
    lost = battle.force(role).army.units - army.units
    return card(
        SIDES[side],
        Stats(tuple(Stat(label, value, side) for label, value in figures.items())),
        chips(
            "",
            *(Chip(JOINERS[n], side) for n in army.joiners),
            *(Chip(PEOPLE[n], "muted", shape="struck") for n in fallen),
        ),
        _card(battle, role, own),
        Note(str(battle.force(role).modifier), "warn"),
        *_dice(battle, role),
        aside=joined(role, f"lost {count(lost, 'unit')}" if lost > 0 else ""),
        tone=side,
    )


def armies(seen: tuple[views.Fight, tuple[str, ...]]) -> Iterator[Block]:
    """With the sides that the seat plays."""
    view, own = seen
    if battle := view.battle:
        stands = RESULTS[battle.result] if battle.result else f"Round {battle.round}"
        yield Row(opening.title(battle), stands, tone="gold")
        yield from (_army(battle, role, battle.side_of(role) in own) for role in ROLES)

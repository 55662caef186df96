"""The cards that lie on the table: what they rule, and how they leave it."""

from redbook.rules.core.names import Names
from redbook.rules.core.play import Play
from redbook.rules.wotr.content.effects import Lasting, Ransom, Rule, Trigger
from redbook.rules.wotr.content.events import EVENTS, TABLE_CARDS, WITHOUT_ARTICLES
from redbook.rules.wotr.state import judging
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import decks

_TRIGGERS: dict[Trigger, str] = {
    "declared": "the Fellowship is declared",
    "rested": "the Fellowship is declared in a City or Stronghold of the Free Peoples",
    "revealed": "the Fellowship is revealed",
    "provoked": "an attack or a Companion advances a nation of the Free Peoples",
    "roused": "that nation is activated",
}


def title(card: str) -> str:
    """Of a known card, or of one in the players' own words."""
    return TABLE_CARDS.get(card, card)


def lasting(card: str) -> Lasting | None:
    return EVENTS[card].table if card in EVENTS else None


def in_force(state: State, card: str) -> bool:
    """A card that was put down without its condition lies there, but can't be spent."""
    return card not in EVENTS or judging.holds(state, EVENTS[card].needs) is not False


def on_table(state: State) -> Names:
    aliases = {alias: card for alias, card in WITHOUT_ARTICLES.items() if card in state.cards}
    return Names("card on the table", {card: title(card) for card in state.cards}, aliases)


def with_rule(state: State, rule: Rule, region: str | None = None) -> list[str]:
    found = ((card, lasting(card)) for card in state.cards)
    return [card for card, does in found if does and does.rule == rule and region in (None, *does.regions)]


def ruling(state: State, rule: Rule, region: str | None = None) -> str:
    """The card on the table that has that rule, for that region, if there is one."""
    return next(iter(with_rule(state, rule, region)), "") if state.cards else ""


def rule_of(card: str) -> str:
    does = lasting(card)
    return f"{title(card)} is on the table. {does.say if does else ''}".strip()


def closure(state: State, region: str, side: str) -> str | None:
    """Why the side's armies can neither enter nor attack the region, if they can't."""
    card = ruling(state, "closes", region) if side == "shadow" else ""
    return rule_of(card) if card else None


def ways_out(card: str) -> list[str]:
    does, needs = lasting(card), EVENTS[card].needs
    return [*(_TRIGGERS[trigger] for trigger in does.ends), *(["its condition ends"] if needs else [])] if does else []


def ransoms(card: str) -> dict[str, Ransom]:
    return does.ransoms if (does := lasting(card)) else {}


def spend(play: Play[State], card: str, why: str = "") -> None:
    """Discards the card if the app was told of it. A card that it never heard of is taken on trust."""
    if card in play.state.cards:
        play.change(cards=tuple(other for other in play.state.cards if other != card))
        if card in EVENTS:
            decks.show(play, card)
        play.tell(f"{title(card)} is discarded{f': {why}' if why else ''}.")


def spend_for(play: Play[State], rule: Rule) -> None:
    spend(play, ruling(play.state, rule))


def grant(play: Play[State], card: str) -> None:
    play.change(granted=(*(other for other in play.state.granted if other != card), card))


def granted(state: State, rule: Rule) -> str:
    """The card on the table with that rule, if its moment has come."""
    return card if (card := ruling(state, rule)) in state.granted else ""


def happened(play: Play[State], trigger: Trigger) -> None:
    for card in play.state.cards:
        if (does := lasting(card)) and trigger in does.ends:
            spend(play, card, _TRIGGERS[trigger])


def settle(play: Play[State]) -> None:
    """A card goes as its condition ends. One that was put down without it, against a warning, stays."""
    for card in play.state.cards:
        if lasting(card) and (needs := EVENTS[card].needs):
            was, now = judging.holds(play.before, needs), judging.holds(play.state, needs)
            forgotten = was and now is None and not play.before.board.followed  # as a siege that is lifted
            if forgotten or (now is False and was is not False):
                spend(play, card, f"it needs {needs.say}")

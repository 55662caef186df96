"""The menus of battles, sieges and Combat cards."""

from msgspec import Struct

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.deeds import Deed, Intent, Menu, Shows, opens
from redbook.rules.core.objections import Invalid
from redbook.rules.core.parsing import FORM, spell
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, sentence
from redbook.rules.wotr.battle import amendments, card_play, effects, sieges, stepper, withdrawals
from redbook.rules.wotr.battle.round_replay import progress, standing
from redbook.rules.wotr.battle.round_state import opening
from redbook.rules.wotr.content.combat_cards import CARDS, DECK, cards_of
from redbook.rules.wotr.content.mechanisms import Bleed
from redbook.rules.wotr.state.combat import Battle, Played, other
from redbook.rules.wotr.state.position import Siege, State

_NEW = Deed(f"battle {FORM}", "A new battle")


class Hand(Struct, frozen=True):
    """A menu of Combat cards, or of the ways to play one, beside which a front end can show what each is worth."""

    role: Role
    card: str = ""


def hand_of(role: Role, card: str = "") -> Shows:
    return Shows(Hand(role, card), opens(hand, role, card))


def battles(sight: Sight[State]) -> Menu | Intent:
    state = sight.state
    if fought := stepper.fought(state):
        return Menu("Battle", _in_battle(fought))
    if len(state.besieged) > 1:
        return Menu(
            "Battle", [_NEW, *(Deed(opens(siege, s.region), f"The siege of {sieges.name(s)}") for s in state.besieged)]
        )
    return Menu("Battle", [_NEW, *_at_siege(state.besieged[0])]) if state.besieged else _NEW.intent


def _in_battle(fought: Battle) -> list[Deed]:
    finish = spell("finish", *(standing(fought, role) for role in ROLES))
    deeds = [
        Deed(f"modify attacker {FORM}", "Modify the attacker's roll", "by hand", "1"),
        Deed(f"modify defender {FORM}", "Modify the defender's roll", key="2"),
        Deed(f"{finish} {FORM}", "Finish now, with what is left on the board", key="3"),
        Deed("set battle.attacker", "Correct the attacker", key="4"),
        Deed("set battle.defender", "Correct the defender", key="5"),
    ]
    if withdrawals.may_go_inside(fought):
        deeds.append(
            Deed(f"inside {FORM}", "Go inside with a chosen garrison", key="6", seat=fought.side_of("defender"))
        )
    deeds += [
        Deed(hand_of(role), f"The {role}'s Combat card", key=role[0], seat=fought.side_of(role)) for role in ROLES
    ]
    deeds.append(Deed("characters", "Characters in the battle", key="w"))
    if "gandalf-white" in card_play.joiners(fought):
        word, does = ("no", "keeps his") if fought.white_rider else ("yes", "cancels the Nazgûl's")
        deeds.append(Deed(f"white-rider {word}", f"Gandalf the White {does} Leadership", key="g", seat="free"))
    return deeds


def siege(sight: Sight[State], region: str | None) -> Menu:
    if not (found := sight.state.siege_of(region)):
        raise Invalid("That siege is over.")
    return Menu("Siege", _at_siege(found))


def _at_siege(each: Siege) -> list[Deed]:
    region, name = [each.region] if each.region else [], sieges.name(each)
    return [
        Deed(spell("assault", *region), f"Assault {name}", f"{each.besieger} against {each.garrison}"),
        Deed(spell("sortie", *region) + " army=?", f"Sortie from {name}"),
        Deed(f"{spell('relieve', '', *region)} {FORM}", f"Relieve {name}"),
        Deed(f"set {sieges.key(each, 'besieger')}", "Change the besiegers"),
        Deed(f"set {sieges.key(each, 'garrison')}", "Change the garrison"),
        Deed(spell("lift", *region), "Lift the siege"),
    ]


def open_to_cards(state: State) -> Battle:
    return amendments.amendable(state) or stepper.current(state)


def hand(sight: Sight[State], role: Role, card: str = "") -> Menu:
    """Each deed's id is its card."""
    state, battle = sight.state, open_to_cards(sight.state)
    if card:
        return _ways(battle, role, card)
    deeds = [Deed(f"card {role} none", "No card")] if battle.force(role).card else []
    for name in sorted(
        cards_of(battle.side_of(role)), key=lambda name: not card_play.playable(state, battle, role, name)
    ):
        intent = hand_of(role, name) if effects.ways_to_play(opening(battle), role, name)[1:] else f"card {role} {name}"
        needs = card_play.condition(name)
        why_not = "" if card_play.playable(state, battle, role, name) else needs
        deeds.append(Deed(intent, CARDS[name], needs, why_not=why_not, id=name))
    against, about = battle.force(other(role)).card, ""
    if not stepper.fought(state):
        about = f"This goes back to round {battle.round} and scores it again."
    elif progress(battle).asks == "next" and progress(battle).thrown:
        about = f"This scores round {battle.round} again. For the next round's card, fight on first."
    title = f"{stepper.who(battle, role)}: which card{f', against {CARDS[against.name]}' if against else ''}?"
    return Menu(title, deeds, about)


def _may_wait(battle: Battle, card: str) -> bool:
    return DECK[card].initiative >= 6 and not progress(battle).has_rolled("defender")


def ways_of(battle: Battle, role: Role, card: str) -> dict[str, Played]:
    """The choices that a card leaves to its player, by their commands. The first is to decide after the dice."""
    ways = effects.ways_to_play(opening(battle), role, card)[0 if _may_wait(battle, card) else 1 :]
    return {spell("card", role, card, spend=way.spend, who=way.who): way for way in ways}


def _ways(battle: Battle, role: Role, card: str) -> Menu:
    ways = ways_of(battle, role, card)
    deeds = [
        Deed(line, _way_label(way), key="" if way.spend is None else str(way.spend), id=card)
        for line, way in ways.items()
    ]
    at_most = not _may_wait(battle, card) and not any(way.who for way in ways.values())
    return Menu(DECK[card].title, deeds, at=len(deeds) - 1 if at_most else 0)


def _way_label(way: Played) -> str:
    if way.spend is None:
        return sentence(card_play.chosen(way)) or "Decide after the dice"
    bleeds = any(isinstance(mechanism, Bleed) for mechanism in DECK[way.name].mechanisms)
    return f"Take {count(way.spend, 'hit')}" if bleeds else f"Give up {way.spend} Leadership"

"""The menus of battles, sieges and Combat cards."""

from msgspec import Struct

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.deeds import Deed, Intent, Menu, Shows, opens
from redbook.rules.core.objections import Invalid
from redbook.rules.core.parsing import FORM, spell
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, sentence
from redbook.rules.wotr.armies.placing import remembered
from redbook.rules.wotr.battle import amendments, card_play, effects, recall, sieges, stepper, withdrawals
from redbook.rules.wotr.battle.opening import KINDS
from redbook.rules.wotr.battle.round_replay import progress, standing
from redbook.rules.wotr.battle.round_state import opening
from redbook.rules.wotr.content.combat_cards import CARDS, DECK, cards_of
from redbook.rules.wotr.content.mechanisms import Bleed
from redbook.rules.wotr.content.nations import enemy_of
from redbook.rules.wotr.content.regions import MAP, REGIONS, STRONGHOLDS
from redbook.rules.wotr.state.armies import ISENGARD, Army
from redbook.rules.wotr.state.combat import Battle, Played, other
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import Siege, State
from redbook.rules.wotr.table import army_menus
from redbook.rules.wotr.table.atlas import on_map
from redbook.rules.wotr.table.counting import counted
from redbook.rules.wotr.table.lettering import lettered
from redbook.rules.wotr.table.payment import CHEAPEST, paying
from redbook.rules.wotr.turn.settlements import describe

_STRONGHOLD_KEYS = lettered(STRONGHOLDS)


class Proposal(Struct, frozen=True):
    """A command that is filled in with guesses, for a form that begins at its first field."""

    line: str


class Hand(Struct, frozen=True):
    """A menu of Combat cards, or of the ways to play one, beside which a front end can show what each is worth."""

    role: Role
    card: str = ""


def hand_of(role: Role, card: str = "") -> Shows:
    return Shows(Hand(role, card), opens(hand, role, card))


def battles(sight: Sight[State], by: str = CHEAPEST) -> Menu | Intent:
    state = sight.state
    if fought := stepper.fought(state):
        return Menu("Battle", _in_battle(state, fought))
    if state.board.followed:
        return on_map(opens(army_menus.armies, by, True))
    new = Deed(f"battle {FORM}" if state.calculator else opens(battlefields, by), "A new battle", key="1")
    if len(state.sieges) > 1:
        keys = [_STRONGHOLD_KEYS.get(each.region or "", "0") for each in state.sieges]
        deeds = [Deed(opens(siege, s.region, by), f"The siege of {sieges.name(s)}") for s in state.sieges]
        return Menu("Battle", [new, *(deed._replace(key=key) for deed, key in zip(deeds, keys, strict=True))])
    return Menu("Battle", [new, *_at_siege(state, state.sieges[0], by)]) if state.sieges else new.intent


def battlefields(sight: Sight[State], by: str = CHEAPEST) -> Menu:
    """The place comes first, so that the form can offer the armies that the app remembers there."""
    regions = sorted(REGIONS, key=lambda region: (-MAP[region].points, not MAP[region].holds))
    deeds = [Deed(opens(new_battle, r, by), REGIONS[r], describe(r), id=r) for r in regions]
    nowhere = [Deed(opens(new_battle, kind, by), label, "in no particular region") for kind, label in KINDS.items()]
    return Menu("A battle where?", deeds + nowhere)


def _likeliest_attacker(state: State, place: str) -> str:
    if state.action_dice:
        return state.action_dice.acting
    if siege := state.siege_of(place):
        return siege.side
    garrisoned = remembered(state).sides_in(place) if place in REGIONS else []
    return enemy_of(garrisoned[0]) if garrisoned else "shadow"


def new_battle(sight: Sight[State], place: str, by: str = CHEAPEST) -> Intent:
    state, side = sight.state, _likeliest_attacker(sight.state, place)
    armies = [Army(), Army()]
    if place in REGIONS:
        armies = [recall.likely_attacker(state, place, side), recall.likely_defender(state, place, side)]
    joiners = ",".join(name for army in armies for name in army.joiners)
    line = spell("battle", *(_counted(army) for army in armies), place, side=side, **{"with": joiners or None})
    return Shows(Proposal(line := paying(state, line, by)), f"{line} {FORM}")


def _counted(army: Army) -> str:
    """Without those who are ticked in the form."""
    some = f"+{ISENGARD}:{army.isengard}" if 0 < army.isengard < army.elites else ""
    return army.figures + some if army.units else ""


def finishing(sight: Sight[State], *left: str) -> Menu | Intent:
    """What is left of each army on the map, and then how it ended."""
    state, fought = sight.state, stepper.current(sight.state)
    if state.engaged and len(left) < len(ROLES):
        host = Host(state.engaged.now.of(role := ROLES[len(left)]).troops)
        typed = spell("finish", *left)
        return Shows(counted(f"What is left of the {role}?", opens(finishing, *left), host, host, True).topic, typed)
    line = spell("finish", *(left or (standing(fought, role).figures for role in ROLES)))
    if not left:
        return Shows(Proposal(line), f"{line} {FORM}")
    ends = [
        Deed(line, "The attack stopped, or an army fell", key="c"),
        Deed(f"{line} retreated", "The defender retreated", key="r"),
        Deed(f"{line} inside", "The defender went inside", key="i"),
    ]
    return Menu("How did it end?", ends)


def _in_battle(state: State, fought: Battle) -> list[Deed]:
    deeds = [
        Deed(f"modify attacker {FORM}", "Modify the attacker's roll", "by hand", "1"),
        Deed(f"modify defender {FORM}", "Modify the defender's roll", key="2"),
        Deed(opens(finishing), "Finish now, with what is left on the board", key="3"),
        Deed("set battle.attacker", "Correct the attacker", key="4"),
        Deed("set battle.defender", "Correct the defender", key="5"),
    ]
    if withdrawals.may_go_inside(fought) and not state.engaged:
        deeds.append(
            Deed(f"inside {FORM}", "Go inside with a chosen garrison", key="6", seat=fought.side_of("defender"))
        )
    deeds += [
        Deed(hand_of(role), f"The {role}'s Combat card", key=role[0], seat=fought.side_of(role)) for role in ROLES
    ]
    if not state.engaged:
        deeds.append(Deed("characters", "Characters in the battle", key="w"))
    if "gandalf-white" in card_play.joiners(fought):
        word, does = ("no", "keeps his") if fought.white_rider else ("yes", "cancels the Nazgûl's")
        deeds.append(Deed(f"white-rider {word}", f"Gandalf the White {does} Leadership", key="g", seat="free"))
    return deeds


def siege(sight: Sight[State], region: str | None, by: str = CHEAPEST) -> Menu | Intent:
    if not (found := sight.state.siege_of(region)):
        raise Invalid("That siege is over.")
    if sight.state.board.followed and region:
        return opens(army_menus.region, region)
    return Menu("Siege", _at_siege(sight.state, found, by))


def _at_siege(state: State, each: Siege, by: str) -> list[Deed]:
    region, name = [each.region] if each.region else [], sieges.name(each)
    assault, sortie, relief = (
        paying(state, spell(*words, *region), by) for words in (["assault"], ["sortie"], ["relieve", ""])
    )
    lift = spell("lift", *region)  # a card may have moved them, so only a chosen die pays
    return [
        Deed(assault, f"Assault {name}", f"{each.besieger} against {each.garrison}", "2"),
        Deed(f"{sortie} army=?", f"Sortie from {name}", key="3"),
        Deed(f"{relief} {FORM}", f"Relieve {name}", key="4"),
        Deed(f"set {sieges.key(each, 'besieger')}", "Change the besiegers", key="5"),
        Deed(f"set {sieges.key(each, 'garrison')}", "Change the garrison", key="6"),
        Deed(lift if by == CHEAPEST else paying(state, lift, by), "Lift the siege", key="7"),
    ]


def open_to_cards(state: State) -> Battle:
    return amendments.amendable(state) or stepper.current(state)


def hand(sight: Sight[State], role: Role, card: str = "") -> Menu:
    """Each deed's id is its card."""
    state, battle = sight.state, open_to_cards(sight.state)
    if card:
        return _ways(battle, role, card)
    deeds = [Deed(f"card {role} none", "No card")] if battle.force(role).card else []
    barred, likely = card_play.barred(state, battle, role), card_play.candidates(state, battle, role)
    fitting = [name for name in cards_of(battle.side_of(role)) if card_play.playable(state, battle, role, name)]
    for name in sorted(cards_of(battle.side_of(role)), key=lambda name: (name not in likely, name not in fitting)):
        which = " event=?" if card_play.noted_halves(state, name)[1:] else ""
        intent = hand_of(role, name) if len(ways_of(battle, role, name)) > 1 else f"card {role} {name}{which}"
        needs = card_play.condition(name)
        why_not = barred or ("" if name in fitting else needs)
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

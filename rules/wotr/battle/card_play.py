"""Playing Combat cards, and naming the Characters who fight."""

from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.core.arguments import SWITCH, Choice, Given, Name, Number, OrNone, Several, digits
from redbook.rules.core.combat import ROLE_NAMES, ROLES, Role
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed, sentence
from redbook.rules.wotr.battle import effects
from redbook.rules.wotr.battle.amendments import amendable, reopen, score_again
from redbook.rules.wotr.battle.round_replay import replayed, rescored
from redbook.rules.wotr.battle.round_state import HEIRS, has, nazgul_leadership, opening
from redbook.rules.wotr.battle.stepper import ANY_STEP, current, fought, who
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, HOBBITS, LATECOMERS
from redbook.rules.wotr.content.combat_cards import CARDS, DECK, NEEDS, cards_of
from redbook.rules.wotr.content.events import EVENTS, TITLES
from redbook.rules.wotr.content.mechanisms import Slay
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.content.regions import MAP, distances
from redbook.rules.wotr.state.armies import ISENGARD, JOINERS, Army, side_of_joiner
from redbook.rules.wotr.state.card_piles import Fought
from redbook.rules.wotr.state.combat import PEOPLE, Battle, Played
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import decks, table_cards
from redbook.rules.wotr.turn.objections import insist

_BECOMES = {each.replaces: name for name, each in CAST.items() if each.replaces}


def _right_place(state: State, battle: Battle, role: Role, need: str) -> bool:
    """A battle that names no region is taken on trust to be wherever the card needs it."""
    if need == "field-defence":
        return role == "defender" and battle.kind != "siege"
    if not (region := battle.region):
        return need != "isengard-at-stronghold" or battle.kind not in ("city", "fortification")
    return {
        "homeland": MAP[region].owner == "free",
        "ent-land": MAP[region].nation == "rohan" or region in ("fangorn", "orthanc"),
        "fellowship": state.calculator or (region == state.region and not state.in_mordor),
        "moria": distances("moria")[region] <= 2,
        "isengard-at-stronghold": MAP[region].holds == "stronghold",
    }.get(need, True)


def _on_the_map_has(host: Host, need: str) -> bool | None:
    """Typed Leadership may stand for anyone, but the map knows who is there. None: the numbers tell."""
    wanted = {"gandalf": ("gandalf", "gandalf-white"), "hobbit": HOBBITS, "heir": HEIRS}.get(need, CHARACTERS)
    if need in ("companion", "companion-leadership", "gandalf", "hobbit", "heir"):
        return None if any(name in wanted for name in host.characters) else False
    if need == "isengard-at-stronghold":
        return bool(host.of("isengard").units)
    return bool(host.of("southrons").elites) if need == "southron-elite" else None


def playable(state: State, battle: Battle, role: Role, name: str) -> bool:
    need = DECK[name].needs
    present = _on_the_map_has(state.engaged.now.of(role), need) if state.engaged else None
    able = has(opening(battle), role, need) if present is None else present
    return able and _right_place(state, battle, role, need)


def barred(state: State, battle: Battle, role: Role) -> str | None:
    """Why that army can play no card at all, if it can't."""
    if battle.side_of(role) != "free":
        return None
    if battle.region and (card := table_cards.ruling(state, "bars-cards", battle.region)):
        return table_cards.rule_of(card)
    army = battle.force(role).army
    if battle.terms.surprise and battle.round == 1 and not (army.characters or army.captains):
        return "In the first round of this assault, the Free Peoples need a Companion to play a card."
    return None


def may_hold(state: State, battle: Battle, role: Role) -> list[str]:
    """The Combat cards of the hand that this view has noted, or else all that may still come."""
    side, played = battle.side_of(role), battle.force(role).card
    halves = {EVENTS[name].combat for name in decks.noted(state, side)} or decks.copies_left(state, side)
    tabled = {EVENTS[name].combat for name in table_cards.with_rule(state, "ambushes")}
    return [name for name in cards_of(side) if name in halves or name in tabled or (played and played.name == name)]


def candidates(state: State, battle: Battle, role: Role) -> tuple[str, ...]:
    """The cards that advice should cover."""
    names = [] if barred(state, battle, role) else may_hold(state, battle, role)
    return tuple(name for name in names if playable(state, battle, role, name))


def condition(name: str) -> str:
    return f"needs {NEEDS[DECK[name].needs]}" if DECK[name].needs else ""


def chosen(played: Played) -> str:
    """The player's choices, in a few words."""
    parts = ["" if played.spend is None else f"spending {played.spend}", PEOPLE.get(played.who or "", "")]
    return ", ".join(filter(None, [*parts, "counting all hits" if played.all_hits else ""]))


def _hand(state: State, given: Given) -> list[Choice]:
    battle = amendable(state)
    names = cards_of(battle.side_of(given["role"])) if battle and "role" in given else []
    return [Choice(name, CARDS[name], condition(name)) for name in names]


class _Card(Name):
    """A few letters pick among one side's cards, but the other side's get their own objection."""

    def read(self, word: str, state: State, given: Given) -> str:
        own = CARDS.only("Combat card", [choice.word for choice in _hand(state, given)])
        try:
            return own.find(word)
        except Invalid:
            return CARDS.find(word)


def _spends(state: State, given: Given) -> list[Choice]:
    if not (battle := amendable(state)) or not given.get("name") or "role" not in given:
        return []
    spends = effects.spendable(opening(battle), given["role"], given["name"])
    return digits(spends.start, spends.stop - 1)


def _picks(state: State, given: Given) -> list[Choice]:
    if not (battle := amendable(state)) or not given.get("name") or "role" not in given:
        return []
    return [
        Choice(name, sentence(PEOPLE[name])) for name in effects.pickable(opening(battle), given["role"], given["name"])
    ]


def _halves(state: State, given: Given) -> list[Choice]:
    combat = given.get("name", "")
    unseen = [name for side in SIDES for name in decks.unseen(state, side) if EVENTS[name].combat == combat]
    return [Choice(name, TITLES[name]) for name in noted_halves(state, combat) or unseen]


def noted_halves(state: State, combat: str) -> list[str]:
    return [name for side in SIDES for name in decks.noted(state, side) if EVENTS[name].combat == combat]


def _count(play: Play[State], side: str, name: str | None, event: str | None, instead: bool) -> None:
    """Which Event card it was is taken from the hand that was noted, or from there being only one."""
    if play.state.calculator:
        return
    decks.fight_with(play, side, None, instead)
    if not name:
        return
    state = play.state
    tabled = [each for each in table_cards.with_rule(state, "ambushes") if EVENTS[each].combat == name]
    unseen = [each for each in decks.unseen(state, side) if EVENTS[each].combat == name]
    if event and EVENTS[event].combat != name:
        raise Invalid(f"The Combat card of {TITLES[event]} is {CARDS[EVENTS[event].combat]}.")
    play.require(not event or event in unseen + tabled, f"{TITLES.get(event or '')} has been played already.")
    fitting = noted_halves(state, name) or tabled + unseen
    event = event or (fitting[0] if len(fitting) == 1 else None)
    decks.fight_with(play, side, Fought(name, event, event in tabled), instead=False)
    if event in tabled:
        table_cards.spend(play, event or "")


@command("Play a Combat card, or none. Entered late, it scores the round again.")
def card(
    play: Play[State],
    role: Annotated[Any, Name(ROLE_NAMES), "Whose card?"],
    name: Annotated[str | None, OrNone(_Card(CARDS, _hand)), "Which card?"],
    *,
    spend: Annotated[
        int | None, Number(0, 20, _spends), "How many hits to take, or Nazgûl Leadership to give up"
    ] = None,
    who_: Annotated[str | None, Name(PEOPLE, _picks), "Whom the card picks"] = None,
    all_hits: Annotated[bool, "Black Breath counts the roll's hits too"] = False,
    event: Annotated[str | None, Name(TITLES, _halves), "Which Event card it is"] = None,
) -> None:
    battle = reopen(play)
    earlier = battle.force(role).card
    allowed = earlier is not None and earlier.name == name  # any objection has been heard already
    if not name:
        _count(play, battle.side_of(role), None, None, bool(earlier))
        play.tell(f"{who(battle, role)} plays no card.")
        score_again(play, replayed(battle, role, card=None))
        return
    rule, side, scene = DECK[name], battle.side_of(role), opening(battle)
    if rule.side != side:
        raise Invalid(f"{rule.title} is a card of the {SIDES[rule.side]}, and the {role} is the {SIDES[side]}.")
    spends, picks = effects.spendable(scene, role, name), effects.pickable(scene, role, name)
    if spend is not None and not spends:
        raise Invalid(f"{rule.title} has nothing to spend.")
    if who_ and who_ not in picks:
        raise Invalid(f"{rule.title} can pick {listed((PEOPLE[pick] for pick in picks), 'or')} here.")
    if all_hits and not any(isinstance(m, Slay) and m.prices[0][1] == "level" for m in rule.mechanisms):
        raise Invalid("all-hits is for Black Breath alone.")
    if not allowed and (rule_against := barred(play.state, battle, role)):
        insist(play, False, rule_against)
    play.require(allowed or playable(play.state, battle, role, name), f"{rule.title} {condition(name)}.")
    if spend is not None and spend not in spends:
        raise Invalid(f"{rule.title} can spend {spends[0]} to {spends[-1]} here, not {spend}.")
    played = Played(name, spend, who_, all_hits, forced=not has(scene, role, rule.needs))
    play.tell(f"{who(battle, role)} plays {', '.join(filter(None, [rule.title, chosen(played)]))}. {rule.text}")
    if event or not allowed:
        _count(play, side, name, event, bool(earlier))
    score_again(play, replayed(battle, role, card=played))
    if battle.round == 1 and not earlier and "witch-king" in battle.force(role).army.characters:
        piles = {EVENTS[each].deck for each in EVENTS if EVENTS[each].combat == name and event in (None, each)}
        if not play.state.calculator:
            decks.draw(play, side, piles.pop() if len(piles) == 1 else "either")
        play.remind("The Witch-king may draw a card from that deck.")


def on_the_map(state: State, given: Given) -> list[Choice]:
    """Those who can be in a battle."""
    names = [name for name in JOINERS if state.calculator or _joins_as(name) in state.in_play]
    return [Choice(name, JOINERS[name], "Leaders, through Saruman" if name == ISENGARD else "") for name in names]


def _joins_as(name: str) -> str:
    return "saruman" if name == ISENGARD else name


def require_on_the_map(play: Play[State], names: tuple[str, ...]) -> None:
    state = play.state
    for name in dict.fromkeys(map(_joins_as, () if state.calculator else names)):
        if name in state.eliminated:
            raise Invalid(f"{CHARACTERS[name]} has been eliminated.")
        first = Remedy(f"Separate {CHARACTERS[name]} first", f"separate {name}") if name in state.companions else None
        first = Remedy(f"{CHARACTERS[name]} enters first", f"enter {name}") if name in LATECOMERS else first
        play.require(name in state.in_play, f"{CHARACTERS[name]} is not on the map.", first)


def joiners(battle: Battle) -> tuple[str, ...]:
    return JOINERS.ordered(battle.attacker.army.joiners + battle.defender.army.joiners)


def with_joiners(battle: Battle, names: tuple[str, ...]) -> Battle:
    """Each goes to his own side's army."""
    for role in ROLES:
        own = [name for name in names if side_of_joiner(name) == battle.side_of(role)]
        battle = rescored(battle, role, army=battle.force(role).army.joined_by(own))
    return battle


def greet_rider(play: Play[State]) -> None:
    """Gandalf the White has just joined. By default he makes the trade whenever it gains more than it costs."""
    battle = replace(current(play.state), white_rider=False)
    if "gandalf-white" in joiners(battle) and nazgul_leadership(opening(battle)) > 1:
        white_rider(play, True)


def _may_join(state: State, given: Given) -> list[Choice]:
    offered = {choice.word: choice for choice in on_the_map(state, given)}
    absent = [name for name in JOINERS if name not in offered and name not in state.eliminated]
    return [*offered.values(), *(Choice(name, JOINERS[name], "not on the map") for name in absent)]


class _Company(Several):
    def now(self, state: State) -> tuple[str, ...]:
        return joiners(state.battle) if state.battle else ()


@command("Name the Characters in the battle. They add to the Leadership and Captains as typed.", answers=ANY_STEP)
def characters(
    play: Play[State], names: Annotated[tuple[str, ...], _Company(JOINERS, _may_join), "Who is with the armies?"]
) -> None:
    before = joiners(battle := current(play.state))
    play.require(not play.state.engaged, "The Characters in this battle are those that the map has with its armies.")
    require_on_the_map(play, tuple(name for name in names if name not in before))
    battle = with_joiners(battle, names)
    play.tell(f"Characters in the battle: {JOINERS.listed(joiners(battle))}.")
    score_again(play, battle)
    if "gandalf-white" not in before:
        greet_rider(play)


@command("Whether Gandalf the White gives up his Leadership to cancel the Nazgûl's, all battle.", answers=ANY_STEP)
def white_rider(play: Play[State], shines: Annotated[bool, SWITCH, "Does he cancel the Nazgûl's Leadership?"]) -> None:
    battle = current(play.state)
    if "gandalf-white" not in joiners(battle):
        raise Invalid("Gandalf the White is not in this battle.")
    play.require(battle.round == 1 or shines == battle.white_rider, "He decides as the battle begins.")
    does = "gives up his Leadership to cancel the Nazgûl's" if shines else "keeps his Leadership"
    play.tell(f"Gandalf the White {does}.")
    score_again(play, replace(battle, white_rider=shines))


def _as_in_game(state: State, army: Army) -> Army:
    names = [_BECOMES[n] if _BECOMES.get(n) in state.in_play else n for n in army.characters]
    names = [name for name in names if name not in state.eliminated]
    return replace(
        army, characters=CHARACTERS.ordered(names), isengard=0 if "saruman" in state.eliminated else army.isengard
    )


def settle(play: Play[State]) -> None:
    """Armies follow their Characters' fortunes elsewhere in the game."""
    state = play.state
    sieges = [
        replace(siege, besieger=_as_in_game(state, siege.besieger), garrison=_as_in_game(state, siege.garrison))
        for siege in state.sieges
    ]
    survivors = [replace(each, army=_as_in_game(state, each.army)) for each in state.survivors]
    play.change(sieges=tuple(sieges), survivors=tuple(survivors))
    if battle := fought(state):
        for role in ROLES:
            force = battle.force(role)
            left = force.left and _as_in_game(state, force.left)
            battle = battle.with_force(role, army=_as_in_game(state, force.army), left=left)
        play.change(battle=battle)

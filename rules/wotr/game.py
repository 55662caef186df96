"""War of the Ring as the frame sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial

from redbook.rules.core.combat import ROLES
from redbook.rules.core.commands import Command
from redbook.rules.core.deeds import Deed
from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.parsing import Call
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.ruleset import Table
from redbook.rules.core.seats import Seat, Sight
from redbook.rules.wotr.armies import marching, mustering, placing, stacking, travelling
from redbook.rules.wotr.battle import (
    aftermath,
    amendments,
    attacking,
    begin,
    card_play,
    on_map,
    opening,
    sieges,
    stepper,
    withdrawals,
)
from redbook.rules.wotr.battle.round_replay import progress, standing
from redbook.rules.wotr.cards import resolving
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.events import DECKS, EVENTS
from redbook.rules.wotr.content.nations import FREE_NATIONS, NATIONS, SIDES, enemy_of
from redbook.rules.wotr.content.regions import REGIONS, SETTLEMENTS, STRONGHOLDS, to_mordor
from redbook.rules.wotr.content.teams import PLAYERS
from redbook.rules.wotr.fellowship import character_moves, damage, hunt, hunt_box, latecomers, pool, ring_bearers
from redbook.rules.wotr.state import board, combat
from redbook.rules.wotr.state.armies import check_army
from redbook.rules.wotr.state.card_piles import Resolving
from redbook.rules.wotr.state.manoeuvres import Following, Retreating
from redbook.rules.wotr.state.position import Damage, Fighting, State
from redbook.rules.wotr.table import (
    action_dice,
    answers,
    card_commands,
    corrections,
    deeds,
    offers,
    payment,
    reminders,
    rolls,
    seating,
    views,
)
from redbook.rules.wotr.table.prices import PRICES
from redbook.rules.wotr.table.procedures import PROCEDURES
from redbook.rules.wotr.turn import decks, endings, phases, politics, settlements, table_cards, tabling, teams

_SOURCES = {
    "vp": "the captured Settlements, so correct `captured`",
    "army": "the map, so correct the region with `place`",
    "pool": "the map and the casualties, so correct those",
    "sieges": "the armies, so enter `besiege` or `lift`, or move them",
    "to-mordor": "the Fellowship's region, so correct `region`",
    "played": "the cards entered, so correct one with `seen`",
    "noted": "the cards noted, so enter `hold`",
    "unused": "the action roll, so enter `use` or `pay`, or `drop` it and roll again",
    "result": "the captured Settlements, so correct `captured` or a `captor`",
}


class WarOfTheRing(Game[State]):
    key = "wotr"
    title = "War of the Ring"
    state_type = State
    procedures = PROCEDURES
    panes = views.PANES
    modules = (
        *(phases, ring_bearers, hunt_box, hunt, rolls, damage, pool, character_moves, action_dice),
        *(resolving, decks, tabling, politics, settlements, begin, stepper, card_play, amendments, sieges),
        *(
            latecomers,
            placing,
            marching,
            mustering,
            travelling,
            teams,
            attacking,
            withdrawals,
            aftermath,
            answers,
            payment,
        ),
    )

    sources = _SOURCES

    @cached_property
    def commands(self) -> dict[str, Command]:
        return {verb: payment.payable(each) if verb in PRICES else each for verb, each in super().commands.items()}

    def admit(self, play: Play[State], command: Command) -> None:
        granted, card = resolving.grants(play.state, command.verb), play.state.top
        question = self.question(play.state) if isinstance(card, Resolving) else None
        if not question or (
            not granted and (question.name in command.answers or not (command.starts or command.answers))
        ):
            super().admit(play, command)
            return
        self.permit(play.seat, command)
        if not granted:
            raise Invalid(f"A card is open. {question.prompt}", resolving.way_out(play.state))
        play.require(play.seat.plays(question.seat), f"That is for whoever plays {question.seat}.")

    def run(self, play: Play[State], call: Call, instead: Callable[..., None] | None = None) -> None:
        if resolving.grants(play.state, call.command.verb):
            instead = partial(card_commands.on_its_terms, call.command)
        super().run(play, call, instead)

    def conceal(self, state: State, seat: Seat) -> State:
        return decks.conceal(state, seat)

    def keys(self, state: State) -> Table:
        step, throw = hunt.asked(state), rolls.throw_asked(state)
        table: Table = {
            "turn": state.turn,
            "phase": state.phase,
            "winner": endings.ENDINGS[state.victory][0] if state.victory else None,
            "victory": state.victory,
            "corruption": state.corruption,
            "progress": state.progress,
            "hidden": state.hidden,
            "region": None if state.in_mordor else state.region,
            "to-mordor": 0 if state.in_mordor else to_mordor(state.region),
            "mordor": state.mordor,
            "guide": state.guide,
            "companions": [*state.companions],
            "in-play": [*state.in_play],
            "eliminated": [*state.eliminated],
            "damage": step.damage if isinstance(step, Damage) else None,
            "hunt.eyes": state.hunt.shadow_dice,
            "hunt.moves": state.hunt.moves,
            "hunt.pool": [*state.pool],
            "hunt.size": len(state.pool),
            "hunt.drawn": [*state.hunt.drawn],
            "hunt.waiting": [*state.waiting],
            "hunt.removed": [*state.hunt.removed],
            "hunt.nazgul": state.hunted.nazgul,
            "hunt.army": state.hunted.army,
            "cards": [*state.cards],
            "played": sorted(decks.seen(state)),
            "event": state.open_card.card if state.open_card else None,
            "action": state.action_dice.acting if state.action_dice else None,
        }
        for side in SIDES:
            table[f"dice.{side}"] = getattr(state.dice, side)
            table[f"unused.{side}"] = [*state.action_dice.unused(side)] if state.action_dice else None
            table[f"rings.{side}"] = getattr(state.rings, side)
            table[f"vp.{side}"] = state.points(side)
            table[f"hand.{side}"], table[f"noted.{side}"] = decks.held(state, side), decks.noted(state, side)
            table |= {f"deck.{side}.{deck}": decks.to_draw(state, side, deck) for deck in DECKS}
        table |= {f"steps.{nation}": state.steps[nation] for nation in NATIONS}
        table |= {"active": [*state.active], "captured": [*state.captured]}
        table["sieges"] = [siege.region for siege in state.besieged if siege.region]
        for siege in state.besieged:
            table |= {sieges.key(siege, part): str(getattr(siege, part)) for part in ("besieger", "garrison")}
        table |= {"roll.dice": throw and throw.dice, "roll.target": throw and throw.target}
        return table | _battle_keys(state.battle) | _board_keys(state)

    def headline(self, state: State) -> str:
        if state.calculator:
            return opening.title(state.battle) if state.battle else "No battle yet"
        points = f"VP Shadow {state.points('shadow')}, Free {state.points('free')}"
        return self.ending(state) or f"Turn {state.turn}, Corruption {state.corruption}, {points}"

    def figures(self, state: State) -> Sequence[Figure]:
        return corrections.figures(state)

    def ending(self, state: State) -> str | None:
        return endings.ENDINGS[state.victory][1] if state.victory else None

    def seats(self, state: State) -> Names:
        return seating.seats(state)

    def parts(self, state: State, seat: str) -> Sequence[str]:
        return seating.parts(seat)

    def question(self, state: State) -> Question | None:
        question = super().question(state)
        return question and seating.addressed(state, question)

    def standings(self, state: State) -> Sequence[str]:
        return teams.standings(state)

    def deeds(self, sight: Sight[State]) -> Sequence[Deed]:
        return deeds.deeds(sight)

    def pages(self, state: State) -> Sequence[str]:
        return ["battle"] if state.calculator else ["board", "battle"] if state.battle else ["board"]

    def page_called_for(self, state: State) -> str:
        return "battle" if _battle_is_on(state) else "board"

    def large(self, state: State) -> Sequence[tuple[str, int]]:
        points = [(f"{label} VP", state.points(side)) for side, label in SIDES.items()]
        return [] if state.calculator else [("Corruption", state.corruption), *points]

    def offers(self, state: State) -> Sequence[Answer]:
        return offers.offers(state)

    def reminders(self, state: State) -> Sequence[str]:
        return reminders.reminders(state)

    def charts(self, state: State) -> Mapping[tuple[str, str], int]:
        points = {("Victory points", label): state.points(side) for side, label in SIDES.items()}
        return {("Corruption", "Ring-bearers"): state.corruption} | points

    def settle(self, play: Play[State]) -> None:
        for part in (
            politics,
            ring_bearers,
            endings,
            pool,
            action_dice,
            card_play,
            on_map,
            character_moves,
            stacking,
            teams,
            table_cards,
            decks,
        ):
            part.settle(play)

    def check(self, state: State) -> None:
        if missing := [nation for nation in NATIONS if nation not in state.steps]:
            raise Invalid(f"steps.{missing[0]}: it is missing. It can be 0 (At War) to 3.")
        placed = state.companions + state.in_play + state.eliminated
        for key, names, known in [
            ("companions, in_play and eliminated", placed, CHARACTERS),
            ("captured", state.captured, SETTLEMENTS),
            ("active", state.active, NATIONS),
        ]:
            if twice := [name for name in names if names.count(name) > 1]:
                raise Invalid(f'{key}: "{twice[0]}" is there twice, and each {known.sort} can be there once.')
        if state.rings.free + state.rings.shadow > 3:
            raise Invalid(f"rings: {state.rings.free} and {state.rings.shadow} are more than the 3 Elven Rings.")
        tiles.check_supply("hunt.specials", state.hunt.specials, tiles.SPECIAL)
        out = state.hunt.drawn + state.hunt.removed
        tiles.check_supply("hunt.drawn and hunt.removed", out, state.standard_tiles + state.hunt.specials)
        if state.stack.count(Fighting()) != bool(stepper.fought(state)):
            raise Invalid('stack: a battle that has no result stands there once, as procedure = "battle".')
        for frame in state.stack:
            if isinstance(frame, Resolving) and max(frame.todo, default=-1) >= len(EVENTS[frame.card].steps):
                raise Invalid(f"stack: {EVENTS[frame.card].title} has no such step.")
        board.check(state.board)
        _check_the_map(state)
        if state.battle:
            combat.check(state.battle)
        for siege in state.sieges:
            check_army(siege.besieger, siege.side, sieges.key(siege, "besieger"))
            check_army(siege.garrison, enemy_of(siege.side), sieges.key(siege, "garrison"))


def _check_the_map(state: State) -> None:
    if state.board.followed:
        for region in state.board.figures.keys() - STRONGHOLDS.keys():
            if len(state.board.sides_in(region)) > 1:
                raise Invalid(f"board.figures.{region}: both sides have an army there, and only a siege allows that.")
    after_battle = Following if state.open_card else Following | Retreating
    if any(isinstance(frame, after_battle) for frame in state.stack) and not (state.engaged and state.battle):
        raise Invalid("stack: a retreat or an advance needs the battle that it follows, with its `engaged` figures.")


def _battle_is_on(state: State) -> bool:
    return bool(state.battle and (state.battle.just_ended or not state.battle.result))


def _battle_keys(fought: combat.Battle | None) -> Table:
    keys = ("round", "kind", "region", "attacker", "defender", "hits", "result", "card.attacker", "card.defender")
    if not fought:
        return {f"battle.{key}": None for key in keys}
    now = progress(fought)
    hits = now.wounds if now.asks == "left" and not fought.result else None
    attacker, defender = (str(standing(fought, role)) for role in ROLES)
    cards = [played.name if played else None for played in (fought.attacker.card, fought.defender.card)]
    values = (fought.round, fought.kind, fought.region, attacker, defender, hits, fought.result, *cards)
    return {f"battle.{key}": value for key, value in zip(keys, values, strict=True)}


def _board_keys(state: State) -> Table:
    board = state.board
    table: Table = {"board": bool(board.followed), "players": state.players}
    if state.players > 2:
        table |= {f"lead.{side}": teams.leader(state, side) for side in SIDES}
        table["acting"] = teams.next_to_act(state, state.action_dice.acting) if state.action_dice else None
        table |= {
            f"result.{player}": teams.result(state, player) for player in teams.everyone(state) if player in PLAYERS
        }
    if board.followed:
        for region in REGIONS:
            table[f"army.{region}"] = [f"{nation}:{each}" for nation, each in board.figures.get(region, {}).items()]
        table |= {f"pool.{nation}": str(board.pool(nation)) for nation in NATIONS}
        table |= {f"casualties.{nation}": str(board.dead(nation)) for nation in FREE_NATIONS}
        table |= {f"where.{name}": board.characters.get(name) for name in state.in_play}
    return table


GAME = WarOfTheRing()

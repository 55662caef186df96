"""The One Ring as the frame sees it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from redbook.rules.arguments import SWITCH, Number, OrNone
from redbook.rules.figures import Figure, stored
from redbook.rules.game import Game, Table
from redbook.rules.objections import Invalid
from redbook.rules.parsing import spell
from redbook.rules.play import Play
from redbook.rules.questions import Answer, Question, Typed
from redbook.rules.tor import roster, tracker
from redbook.rules.tor.state import LAST_SLOT, State, hero_names
from redbook.rules.veil import unveil

_SLOT = Number(0, LAST_SLOT)


class TheOneRing(Game[State]):
    key = "tor"
    title = "The One Ring"
    state_type = State
    modules = (roster, tracker)

    def keys(self, state: State) -> Table:
        table: Table = {
            "round": state.round,
            "phase": state.phase,
            "result": state.result,
            "purpose.company": state.company_purpose or None,
            "purpose.enemy": state.enemy_purpose or None,
            "objective.company": state.company,
            "objective.enemy": state.enemy,
            "heroes": [hero.name for hero in state.heroes],
            "retinues": [retinue.name for retinue in state.standing],
            "frozen": [retinue.name for retinue in state.standing if retinue.leader_fell],
            "effects": [effect.text for effect in state.effects],
        }
        for retinue in state.retinues:
            table |= {f"objective.{retinue.name}": retinue.objective, f"hate.{retinue.name}": retinue.hate}
        return table

    def headline(self, state: State) -> str:
        return self.ending(state) or f"Round {state.round}, Company {state.company}, enemy {state.enemy}"

    def figures(self, state: State) -> Sequence[Figure]:
        found = [
            stored(state, "round", "Conflict", "Round", Number(1, 999)),
            stored(state, "objective.company", "Conflict", "The Company's objective", _SLOT, "company"),
            stored(state, "opened", "Conflict", "Opening roll made", SWITCH),
        ]
        for index, retinue in enumerate(state.retinues):
            for part, label, kind in [
                ("objective", "Objective", _SLOT),
                ("hate", "Hate", OrNone(Number(0, 99))),
                ("advanced", "Advanced this round", SWITCH),
                ("leader_fell", "Leader fell in round", OrNone(Number(1, 999))),
                ("gone", "Destroyed or fled", SWITCH),
            ]:
                key = f"{part.replace('_', '-')}.{retinue.name}"
                found.append(stored(state, key, retinue.name, label, kind, f"retinues.{index}.{part}"))
        for index, hero in enumerate(state.heroes):
            path = f"heroes.{index}.heart"
            found.append(stored(state, f"heart.{hero.name}", hero.name, "Heart", OrNone(Number(1, 20)), path))
        return found

    def ending(self, state: State) -> str | None:
        return tracker.ENDINGS[state.result] if state.result else None

    def question(self, state: State) -> Question | None:
        if not state.opening:
            return None
        rule = "Battle is a Heart skill, so its Target Number is 20 less Heart."
        return Question(
            "figure", f"What is {state.opening.hero}'s Heart?", (), Typed("figure", "Heart", "0123456789"), rule
        )

    def offers(self, state: State) -> Sequence[Answer]:
        leaderless = [r.name for r in state.standing if r.leader_fell and r.leader_fell < state.round]
        return [
            Answer("", f"{name}: {label}", spell(verb, name))
            for name in leaderless[: not state.result]
            for verb, label in (("command", "seize command"), ("rout", "flee"))
        ]

    def reminders(self, state: State) -> Sequence[str]:
        if state.result:
            return []
        if not state.retinues:
            return ["Name each side's purpose, then add the enemy's retinues."]
        if state.round == 1 and not state.opened:
            return ["One hero may make an opening Battle roll."]
        return ["As Defense begins, each retinue may advance once: by work or by a surge."]

    def charts(self, state: State) -> Mapping[tuple[str, str], int]:
        return {("Objectives", "Company"): state.company, ("Objectives", "Enemy"): state.enemy}

    def public(self, state: State) -> State:
        retinues = tuple(replace(retinue, hate=None) for retinue in state.retinues)
        return replace(state, secret_purpose="", retinues=retinues)

    def cancel(self, play: Play[State]) -> None:
        play.change(opening=None)
        play.tell("The opening roll is dropped.")

    def settle(self, play: Play[State]) -> None:
        tracker.settle_opening(play)
        tracker.settle(play)

    def check(self, state: State) -> None:
        roster.check_names(state)
        unveil(state.secret_purpose, state.seed)
        if state.opening and state.opening.hero not in hero_names(state):
            raise Invalid(f'opening.hero: "{state.opening.hero}" is not one of the heroes.')


GAME = TheOneRing()

"""Everything that the app knows of a conflict. Field names are the keys of the save."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from redbook.rules.names import Names
from redbook.rules.play import GameState, Play
from redbook.rules.schema import within

LAST_SLOT = 7
Slot = Annotated[int, within(0, LAST_SLOT)]
Phase = Literal["opening", "escalation", "climax"]


class Hero(Struct, frozen=True):
    name: str
    heart: Annotated[int, within(1, 20)] | None = None


class Retinue(Struct, frozen=True):
    name: str
    objective: Slot = 0
    hate: Annotated[int, within(0, 99)] | None = None  # None: the table counts it
    advanced: bool = False  # this round
    leader_fell: Annotated[int, within(1, 999)] | None = None  # the round; the tracker is frozen while it is set
    gone: bool = False


class Effect(Struct, frozen=True):
    text: str
    dice: Annotated[int, within(-2, 2)] = 0


class Opening(Struct, frozen=True):
    """An opening roll that waits for its hero's Heart."""

    hero: str
    roll: str
    favour: Annotated[int, within(-1, 1)] = 0


class State(GameState, frozen=True):
    round: Annotated[int, within(1, 999)] = 1
    company: Slot = 0
    company_purpose: str = ""
    enemy_purpose: str = ""
    secret_purpose: Annotated[str, Meta(max_length=2000)] = ""  # veiled
    opened: bool = False
    prompted: tuple[Phase, ...] = ()  # each phase asks for its complication once a fight
    result: Literal["victory", "defeat"] | None = None
    heroes: Annotated[tuple[Hero, ...], Meta(max_length=30)] = ()
    retinues: Annotated[tuple[Retinue, ...], Meta(max_length=30)] = ()
    effects: tuple[Effect, ...] = ()
    opening: Opening | None = None

    @property
    def standing(self) -> list[Retinue]:
        return [retinue for retinue in self.retinues if not retinue.gone]

    @property
    def enemy(self) -> int:
        return max((retinue.objective for retinue in self.standing), default=0)

    @property
    def phase(self) -> Phase:
        return "climax" if self.enemy >= 6 else "escalation" if self.enemy >= 3 else "opening"

    def hero(self, name: str) -> Hero:
        return next(hero for hero in self.heroes if hero.name == name)

    def retinue(self, name: str) -> Retinue:
        return next(retinue for retinue in self.retinues if retinue.name == name)


def hero_names(state: State) -> Names:
    return Names("hero", [hero.name for hero in state.heroes])


def retinue_names(state: State) -> Names:
    return Names("retinue", [retinue.name for retinue in state.standing])


def change_hero(play: Play[State], name: str, **fields: object) -> None:
    play.change(heroes=tuple(replace(h, **fields) if h.name == name else h for h in play.state.heroes))


def change_retinue(play: Play[State], name: str, **fields: object) -> None:
    play.change(retinues=tuple(replace(r, **fields) if r.name == name else r for r in play.state.retinues))

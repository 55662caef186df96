"""Who takes part, and what each side wants."""

from typing import Annotated

from redbook.rules.arguments import Name, NewName, Number, Text
from redbook.rules.commands import ASKED, SECRET, command
from redbook.rules.names import Names, fold
from redbook.rules.objections import Invalid
from redbook.rules.play import Play
from redbook.rules.tor.state import Hero, Retinue, State, change_retinue, retinue_names
from redbook.rules.veil import unveil, veil

SIDES = Names("side", {"company": "The Company", "enemy": "The enemy"})
RetinueName = Annotated[str, Name(retinue_names), "Which retinue?"]


def check_names(state: State) -> None:
    taken = set(SIDES)
    for name in [hero.name for hero in state.heroes] + [retinue.name for retinue in state.retinues]:
        if not name or fold(name) in taken:
            raise Invalid(f'The name "{name}" is taken. Heroes, retinues, company and enemy each need their own.')
        taken.add(fold(name))


@command("Add a hero. A name is enough.")
def hero(play: Play[State], name: NewName, *, heart: Annotated[int | None, Number(1, 20), "Heart"] = None) -> None:
    play.change(heroes=(*play.state.heroes, Hero(name, heart)))
    play.tell(f"{name} joins the Company.")


@command("Add an enemy retinue, with a tracker of its own.")
def retinue(
    play: Play[State], name: NewName, *, hate: Annotated[int | None, Number(0, 99), "Its Hate", ASKED] = None
) -> None:
    play.change(retinues=(*play.state.retinues, Retinue(name, hate=hate)))
    play.tell(f"{name}: a retinue takes the field.")


@command("A retinue is destroyed or flees, and its progress no longer counts.")
def rout(play: Play[State], retinue: RetinueName) -> None:
    change_retinue(play, retinue, gone=True)
    play.tell(f"{retinue}: gone from the field.")
    if not play.state.standing:
        play.remind("No enemy is left: the Loremaster says whether the purpose was met.")


@command("Say what a side is fighting for.")
def purpose(
    play: Play[State],
    side: Annotated[str, Name(SIDES), "Whose purpose?"],
    text: Annotated[str, Text("the purpose"), "What do they want?"],
) -> None:
    play.change(**({"company_purpose": text} if side == "company" else {"enemy_purpose": text, "secret_purpose": ""}))
    play.tell(f"{SIDES[side]}'s purpose: {text}")


@command("Give the enemy a purpose that the players don't see.")
def secret(play: Play[State], text: Annotated[str, Text("the purpose"), "What does the enemy want?", SECRET]) -> None:
    play.change(enemy_purpose="", secret_purpose=veil(text, play.state.seed))
    play.tell("The enemy has a secret purpose.")


@command("Reveal the enemy's secret purpose.", after_end=True)
def reveal(play: Play[State]) -> None:
    if not play.state.secret_purpose:
        raise Invalid("The enemy has no secret purpose.")
    purpose(play, "enemy", unveil(play.state.secret_purpose, play.state.seed))

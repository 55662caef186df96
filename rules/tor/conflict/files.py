"""Commands that need the user's files. They are declared here, and carried out by `saves/tor/commands.py`."""

from typing import Annotated

from redbook.rules.core import limits
from redbook.rules.core.arguments import Name, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.tor.state.position import State, adversary_names, hero_names

_NO_FILES = "This command needs a saved game, since it uses files."
_InLibrary = Annotated[str, Text("a name in the library"), "Who?"]


def keepable(state: State) -> Names:
    return Names("hero or adversary", [*hero_names(state), *adversary_names(state)])


@command(
    "Take heroes, adversaries or an encounter from a TOML, Foundry, Roll20, Obsidian or text file.",
    reads_files=True,
    after_end=True,
)
def import_(
    play: Play[State],
    file: Annotated[str, Text("the path of a file", limits.COMMAND), "Which file?"],
    *,
    full: Annotated[bool, "Start its heroes at full Endurance and Hope"] = False,
    as_is: Annotated[bool, "Keep an Endurance and Hope of 1, which Foundry leaves on a new sheet"] = False,
    update: Annotated[bool, "Bring heroes who are in the game up to this sheet"] = False,
    condition: Annotated[bool, "Update their Endurance, Hope, Shadow, Fatigue and Wound too"] = False,
) -> None:
    raise Invalid(_NO_FILES)


@command("Keep a hero or an adversary in your library, for other saves.", reads_files=True, after_end=True)
def keep(play: Play[State], who: Annotated[str, Name(keepable), "Keep whom?"]) -> None:
    raise Invalid(_NO_FILES)


@command("Bring in a hero or an adversary from your library.", reads_files=True, after_end=True)
def fetch(play: Play[State], who: _InLibrary) -> None:
    raise Invalid(_NO_FILES)


@command("Take a hero or an adversary out of your library.", reads_files=True, after_end=True)
def forget(play: Play[State], who: _InLibrary) -> None:
    raise Invalid(_NO_FILES)

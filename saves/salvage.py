"""Getting a game out of a save that was cut short and has no backup, such as a partly copied file."""

from pathlib import Path

from redbook.rules import catalogue
from redbook.rules.core.limits import printable
from redbook.rules.core.objections import Refusal
from redbook.saves import migrations
from redbook.saves.errors import SaveError
from redbook.saves.history import Record
from redbook.saves.reading import decode, parse_toml, read_bytes


def position(path: Path) -> Record | None:
    """The game as it stood, without its history. The state is whole only if something follows it."""
    try:
        top, follows, _ = decode(read_bytes(path)).partition("\n[[history]]")
        parts = parse_toml(top, path)
        game, version = catalogue.game(catalogue.GAMES.find(str(parts["game"]))), parts["format"]
        if not follows or version not in range(1, migrations.format_of(game.key) + 1):
            return None
        state = migrations.migrate_state(game.key, parts["state"], version)
        return Record(game, printable(str(parts["title"]))[:200], game.read_state(state))
    except (SaveError, Refusal, LookupError, TypeError, AttributeError):
        return None

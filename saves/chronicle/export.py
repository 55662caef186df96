"""The chronicle in each format."""

from pathlib import Path

from redbook.saves.chronicle import markdown, page, pictures
from redbook.saves.chronicle.story import story_of
from redbook.saves.errors import SaveError, reason
from redbook.saves.history import Record
from redbook.saves.shelf import free_path


def chronicle(record: Record, format: str) -> bytes:
    story = story_of(record)
    if format != "html":
        return markdown.render(story).encode()
    pictures.illustrate(story, record)
    return page.render(story).encode()


def write_beside(save: Path, record: Record, format: str) -> Path:
    path = free_path(save.parent, save.stem, f".{format}")
    try:
        path.write_bytes(chronicle(record, format))
    except OSError as error:
        raise SaveError(path, f"it can't be written: {reason(error)}.") from None
    return path

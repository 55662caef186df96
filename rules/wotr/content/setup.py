"""Where the figures stand as a game begins, and how many the box holds."""

from redbook.rules.core.data import shipped

_NATIONS: dict[str, dict[str, list[int]]] = shipped("redbook.rules.wotr.content", "setup.toml")

SET_UP = [
    (region, nation, figures)
    for nation, places in _NATIONS.items()
    for region, figures in places.items()
    if region != "reinforcements"
]
BOX = {nation: [*map(sum, zip(*places.values(), strict=True))] for nation, places in _NATIONS.items()}

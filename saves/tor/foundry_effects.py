"""Foundry's active effects. An export holds each figure without them, and the effects beside it."""

import re
from dataclasses import dataclass

from redbook.saves.tor.fields import Field
from redbook.saves.tor.haul import CHECK, Haul

SYSTEM = "system|data"
_MODES = {
    "1": "multiply",
    "2": "add",
    "3": "downgrade",
    "4": "upgrade",
    "5": "override",
}  # as older versions number them
_WAYS = {"multiply": int.__mul__, "add": int.__add__, "subtract": int.__sub__, "downgrade": min, "upgrade": max}
_WORKED_OUT = ("weary", "miserable", "wounded")


@dataclass
class _Change:
    source: str
    key: str
    way: str
    value: Field
    weapon: Field | None  # the one that it came with
    off: bool
    applied: bool = False


class Effects:
    def __init__(self, actor: Field) -> None:
        self.actor, self.changes, self.statuses = actor, list[_Change](), list[str]()
        own = [*actor["effects"]]
        for item in actor["items"]:
            # Older versions copy an item's effects to the actor, and apply only the copies.
            origin = f"Item.{item['_id'].text()}"
            copies = [effect for effect in own if effect["origin"].text().endswith(origin)]
            own = [effect for effect in own if effect not in copies]
            for effect in copies or [each for each in item["effects"] if each["transfer"].switch(default=True)]:
                self._add(effect, item if item["type"].word() == "weapon" else None)
        for effect in own:
            if not self._add(effect, None) and not effect["disabled"].switch():
                self.statuses.append(
                    " ".join(effect[key].text() for key in ("name", "label", "statuses", "flags.core.statusId")).lower()
                )

    def _add(self, effect: Field, weapon: Field | None) -> bool:
        changes = [*(effect["changes"] or effect["system.changes"])]
        source, off = (effect["name"] or effect["label"]).text()[:40], effect["disabled"].switch()
        for change in changes:
            way = change["type"].word() or _MODES.get(change["mode"].text(), "")
            self.changes.append(
                _Change(source, change["key"].text().partition(".")[2], way, change["value"], weapon, off)
            )
        return bool(changes)

    def number(
        self, key: str, low: int, high: int, weapon: Field | None = None, usual: int | None = None
    ) -> int | None:
        """The figure under `system`, as the sheet shows it."""
        figure = self.actor[f"{SYSTEM}.{key}"].number(low, high)
        figure = usual if figure is None else figure
        for change in self.changes:
            elsewhere = weapon and change.weapon and change.weapon.path != weapon.path
            known = change.way in (*_WAYS, "override") and re.fullmatch(r"[+-]?[0-9]{1,3}(\.0+)?", change.value.text())
            if change.key.removesuffix(".value") == key and known and not (change.off or elsewhere):
                amount, change.applied = change.value.number(-999, 999) or 0, True
                figure = _WAYS[change.way](figure or 0, amount) if change.way in _WAYS else amount  # type: ignore[operator]
        return figure

    def note_the_rest(self, name: str, haul: Haul, *read: str) -> None:
        """`read` are the keys of the bonuses that were taken."""
        for change in (change for change in self.changes if not change.applied):
            why = "is switched off in the file" if change.off else "is not applied"
            haul.note(CHECK, name, f"the effect {change.source} ({change.key[:50]} {change.value.text()[:20]}) {why}")
        for status in self.statuses:
            if not any(word in status for word in _WORKED_OUT):
                haul.note(CHECK, name, f"the effect {status.strip()[:40]} is not applied")
        for top in ("bonuses", "penalties"):
            for key, value in _leaves(top, self.actor[f"{SYSTEM}.{top}"].value):
                usual = ("10",) if key.endswith("piercingBlow") else ("0", "None", "")
                if str(value).removesuffix(".0") not in usual and not key.startswith(read):
                    haul.note(CHECK, name, f"{key[:50]} {str(value)[:20]} is not applied")


def _leaves(key: str, value: object) -> list[tuple[str, object]]:
    if not isinstance(value, dict):
        return [(key, value)]
    return [leaf for name, inner in value.items() for leaf in _leaves(f"{key}.{name}", inner)]

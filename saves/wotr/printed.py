"""What War of the Ring adds to the printed pages: its map as SVG, in the page's colours, and its pack-up lines."""

from html import escape

from redbook.rules.wotr.content.layout import ASPECT
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table.atlas import Atlas, Place, atlas
from redbook.rules.wotr.table.packing import UNKNOWN, items

_SCALE = 4
_COLOURS = {"free": "var(--blue)", "shadow": "var(--red)"}
_HALO = "paint-order:stroke;stroke:var(--page);stroke-width:3px"
# Where a name would run into its neighbours if it stood above: how far off it is, and which end of it is there.
_LEFT, _RIGHT, _BELOW = (-11, 4, "end"), (11, 4, "start"), (0, 20, "middle")
_NAME_AT = {
    "Helm's Deep": _LEFT,
    "Orthanc": _LEFT,
    "Moria": _LEFT,
    "Lórien": _BELOW,
    "Rivendell": _LEFT,
    "Dol Amroth": _LEFT,
    "Umbar": _LEFT,
    "Woodland Realm": (-8, 15, "end"),
    "Dale": _RIGHT,
    "Dol Guldur": _RIGHT,
    "Minas Tirith": _LEFT,
    "Minas Morgul": (-6, 19, "start"),
    "Barad-dûr": _BELOW,
    "Pelargir": _RIGHT,
    "Grey Havens": _BELOW,
    "Mount Gundabad": _RIGHT,
}


def _at(place: Place) -> tuple[int, int]:
    return round(place.x * _SCALE * ASPECT), place.y * _SCALE


def _ground(place: Place) -> str:
    (x, y), colour = _at(place), _COLOURS.get(place.holder or "", "var(--rule)")
    if place.holds in ("stronghold", "city"):
        return f'<path d="M{x} {y - 6}l6 6l-6 6l-6-6z" fill="{colour}"/>'
    return f'<circle cx="{x}" cy="{y}" r="{3.5 if place.holds else 2}" fill="{colour}"/>'


def _pieces(place: Place) -> str:
    """A Free Peoples army is round and a Shadow army square, so that colour is not the only cue."""
    (x, y), parts = _at(place), []
    if place.captured or place.besieged:
        colour = "var(--ink)" if place.besieged else _COLOURS[place.holder or "free"]
        dashes, radius = ("4 2", 17) if place.besieged else ("none", 12)
        parts.append(
            f'<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{colour}" stroke-width="2" '
            f'stroke-dasharray="{dashes}"/>'
        )
    for n, stack in enumerate(place.stacks):
        at = x + 15 * n - 7.5 * (len(place.stacks) - 1)
        parts.append(
            f'<rect x="{at - 7.5}" y="{y - 7.5}" width="15" height="15" rx="{8 if stack.side == "free" else 1}" '
            f'fill="{_COLOURS[stack.side]}"/><text x="{at}" y="{y + 4}" text-anchor="middle" '
            f'style="fill:var(--page);font:bold 11px sans-serif">{stack.units or "•"}</text>'
        )
    if place.fellowship:
        ring = f'cx="{x + 11 if place.stacks else x}" cy="{y - 8 if place.stacks else y}" r="7"'
        parts.append(f'<circle {ring} fill="var(--page)" stroke="var(--yellow)" stroke-width="4"/>')
    title = "; ".join([place.name, *(stack.figures for stack in place.stacks)])
    return f"<g><title>{escape(title)}</title>{''.join(parts)}</g>" if parts else ""


def _name(place: Place) -> str:
    (x, y), (dx, dy, anchor) = _at(place), _NAME_AT.get(place.name, (0, -10, "middle"))
    if place.besieged:  # clear of the ring round it
        dx, dy = (dx * 2, dy) if abs(dx) > abs(dy) else (dx, dy + (9 if dy > 0 else -9))
    return f'<text x="{x + dx}" y="{y + dy}" text-anchor="{anchor}" style="{_HALO}">{escape(place.name)}</text>'


def _caption(view: Atlas) -> str:
    places = view.places.values()
    lists = {
        "Under siege (dashed)": [place.name for place in places if place.besieged],
        "Captured (circled)": [place.name for place in places if place.captured],
    }
    said = [f"The Fellowship (gold ring): {view.fellowship}."]
    said += [f"{what}: {', '.join(names)}." for what, names in lists.items() if names]
    said.append("Free Peoples units are round, the Shadow's square." if view.followed else "Armies were not followed.")
    return escape(" ".join(said))


def picture(state: State) -> str:
    if state.calculator:
        return ""
    view = atlas(state)
    places = view.places.values()
    borders = "".join("M{} {}L{} {}".format(*_at(view.places[a]), *_at(view.places[b])) for a, b in view.borders)
    parts = [
        f'<path class="grid" d="{borders}"/>',
        *map(_ground, places),
        *(_name(place) for place in places if place.holds in ("stronghold", "city")),
        *map(_pieces, places),
    ]
    return (
        f'<figure style="margin:1rem 0"><svg viewBox="0 -10 {round(100 * _SCALE * ASPECT)} {100 * _SCALE + 10}" '
        f'role="img" aria-label="The map">{"".join(parts)}</svg>'
        f"<figcaption><small>{_caption(view)}</small></figcaption></figure>"
    )


def packing(state: State) -> tuple[str, list[tuple[str, str, str]]]:
    return UNKNOWN, [(item.group, item.label, item.value) for item in items(state)]

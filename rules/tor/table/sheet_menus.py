"""A hero's sheet as menus, and what a hero does between fights."""

from redbook.rules.core.deeds import Deed, Intent, Menu, Shows, only_if, opens
from redbook.rules.core.figures import Figure, spell_value
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import listed
from redbook.rules.tor.campaign import undertakings
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.skills import ATTRIBUTE
from redbook.rules.tor.state.campaign import UNDERTAKINGS
from redbook.rules.tor.state.position import LOREMASTER, State
from redbook.rules.tor.table import ability_menus, corrections
from redbook.rules.tor.table.listing import numbered, one_of
from redbook.rules.tor.table.topics import FiguresOf, SheetOf

RATINGS = ("strength", "heart", "wits")
_SKILLS = [[skill for skill, its in ATTRIBUTE.items() if its == rating][:6] for rating in RATINGS]
COLUMNS = {
    "Strength, its skills and weapons": ("strength", *_SKILLS[0], "axes", "bows", "spears", "swords"),
    "Heart, its skills and points": ("heart", *_SKILLS[1], "valour", "points.skill", "points.adventure", "treasure"),
    "Wits, its skills and defence": ("wits", *_SKILLS[2], "wisdom", "parry", "protection", "age"),
    "Endurance, Hope and Shadow": (
        *("endurance", "max-endurance", "fatigue", "pack", "days"),
        *("hope", "max-hope", "shadow", "scars", "vigour", "shield"),
    ),
}
_STORY = ("calling", "culture", "features", "flaws", "favoured", "poison", "heir", "heir-points")
_ASKED = {
    "write-a-song": "occasion=? text=?",
    "raise-an-heir": "points=? text=?",
    "recount-a-story": "instead=? text=?",
    **dict.fromkeys(undertakings.NOTED, "text=?"),
}
_BRINGS = {
    "gather-rumours": "a rumour",
    "meet-patron": "a meeting",
    "ponder-maps": "+1 on journey events",
    "strengthen-fellowship": "+1 Fellowship",
    "study-magical-items": "their powers",
    "write-a-song": "to ignore Weariness",
    "heal-scars": f"a Scar for {lore.SCAR_COST} points",
    "raise-an-heir": "experience for an heir",
    "recount-a-story": "another Feature",
}


def sheet_of(name: str) -> Shows:
    return Shows(SheetOf(name), opens(_sheet, name))


def figures_of(name: str) -> Shows:
    return Shows(FiguresOf(name), opens(_figures, name))


def _correcting(figure: Figure) -> Deed:
    return Deed(spell("set", figure.key), figure.label, spell_value(figure.value), seat=figure.seat)


def _figures(sight: Sight[State], name: str, keys: tuple[str, ...] = ()) -> Menu:
    own = {figure.key: figure for figure in corrections.figures(sight.state) if figure.group == name}
    return Menu(name, [_correcting(own[f"{key}.{name}"]) for key in keys] or [*map(_correcting, own.values())])


def _sheet(sight: Sight[State], name: str) -> Menu:
    columns = [Deed(opens(_figures, name, keys), label) for label, keys in COLUMNS.items()]
    return Menu(name, numbered([*columns, Deed(opens(more, name), "Gear, abilities and the rest")]))


def more(sight: Sight[State], name: str) -> Menu:
    hero = sight.state.hero(name)
    deeds = [
        Deed(figures_of(name), "Correct any figure", key="k"),
        Deed(spell("damage", name), "Lose Endurance", key="d"),
        Deed(f"{spell('harm', name)} ...", "A fall, fire or poison", key="h", seat=LOREMASTER),
        Deed(f"{spell('arm', name)} ...", "Add a weapon", key="w"),
        Deed(f"{spell('wear', name)} ...", "Add armour, a helm or a shield", key="a"),
        Deed(opens(ability_menus.of, name), "Virtues and Rewards", key="v"),
        Deed(opens(_figures, name, _STORY), "Calling, Features, Flaws, heir", hero.calling, "c"),
        Deed(opens(_focus, name), "Fellowship Focus", hero.focus, "f"),
        Deed(spell("keep", name), "Keep in your library", key="l", seat=LOREMASTER),
        Deed(spell("dismiss", name), "Take out of the game", key="o", seat=LOREMASTER),
    ]
    return Menu(name, deeds)


def _focus(sight: Sight[State], name: str) -> Menu:
    deeds = numbered(Deed(spell("bond", name, hero.name), hero.name) for hero in sight.state.heroes)
    return Menu(f"{name}'s Fellowship Focus", [*deeds, Deed(spell("bond", name), "Nobody", key="0")])


def between_fights(sight: Sight[State], name: str) -> Menu:
    state, hero = sight.state, sight.state.hero(name)
    resting, unmet = state.campaign.phase != "adventuring", "It is for a Fellowship phase."
    points = f"{hero.skill_points} Skill, {hero.adventure_points} Adventure"
    deeds = [
        Deed(spell("hearten", name), "Fellowship for 1 Hope", f"{state.fellowship} left", "f"),
        Deed(spell("harden", name), "Harden Will", "the points become a Scar", "h"),
        Deed(spell("madness", name), "Bout of Madness", "the points become a Flaw", "b"),
        Deed(opens(_roles, name), "Journey roles", listed(lore.ROLES[role] for role in hero.roles), "j"),
        only_if(undertakings.singable(state), Deed("sing", "Sing a song", key="s"), "There is none for now."),
        only_if(resting, Deed(spell("train", name), "Train", points, "t"), unmet),
        only_if(resting, Deed(opens(undertaking, name), "Undertaking", key="u"), unmet),
    ]
    return Menu(name, deeds)


def _roles(sight: Sight[State], name: str) -> Menu:
    def flipped(role: str) -> Deed:
        held = role in sight.state.hero(name).roles
        line = spell("role", name, role, off="yes" if held else None)
        return Deed(line, f"{'■' if held else '□'} {lore.ROLES[role]}", key=role[0])

    return Menu(f"{name}'s roles", [*map(flipped, lore.ROLES)])


def undertaking(sight: Sight[State], name: str = "") -> Menu | Intent:
    state = sight.state
    if not name:
        heroes = numbered(Deed(opens(undertaking, h.name), h.name, h.calling, seat=h.name) for h in state.heroes)
        return one_of("Whose undertaking?", heroes)

    def choice(what: str) -> Deed:
        line = f"{spell('undertake', name, what)} {_ASKED.get(what, '')}".strip()
        note = f"free: {_BRINGS[what]}" if undertakings.is_free(state, what) else _BRINGS[what]
        return Deed(line, UNDERTAKINGS[what], note, why_not=undertakings.objection(state, name, what))

    return Menu(f"{name}'s undertaking", numbered(map(choice, UNDERTAKINGS)))

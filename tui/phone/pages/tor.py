"""The One Ring on a phone: a player's own hero, the Company, the foes as that seat knows them, and the roll."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import ClassVar

from redbook.rules import Invalid
from redbook.rules.core.deeds import Shows, opens
from redbook.rules.core.game import Game
from redbook.rules.core.parsing import spell
from redbook.rules.core.questions import Typed
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, listed, percent, sentence
from redbook.rules.tor.campaign import journeys, ventures
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.abilities import named
from redbook.rules.tor.content.rolls import read_roll, spell_feat, spell_icons
from redbook.rules.tor.content.skills import ATTRIBUTE, PROFICIENCIES, RANKED
from redbook.rules.tor.field import throws
from redbook.rules.tor.field.engagement import FORMATIONS
from redbook.rules.tor.field.throws import Items, Throw
from redbook.rules.tor.state.position import LastRoll, State
from redbook.rules.tor.state.sheets import LAST_SLOT, Hero, Retinue
from redbook.rules.tor.table import hero_menus, menus, sheet_menus, tale, views
from redbook.rules.tor.table.sheet_menus import RATINGS
from redbook.rules.tor.table.topics import FiguresOf, Page, SheetOf
from redbook.tui.phone.pages.blocks import (
    Bar,
    Block,
    Card,
    Chip,
    Chips,
    Note,
    Pad,
    Row,
    Sheet,
    Stat,
    Stats,
    Track,
    card,
    chips,
    dice,
    drawn,
    joined,
)
from redbook.tui.phone.pages.look import Entered, Look, Pane, Shown
from redbook.tui.phone.pages.reading import check

_FEAT_DIE = (
    *(Chip(str(n), shape="key") for n in range(1, 11)),
    Chip("Eye", "bad", shape="key", note="E"),
    Chip("Rune", "good", shape="key", note="G"),
)
_SUCCESS_DIE = tuple(Chip(str(n), shape="key") for n in range(1, 7))
_ICONS = ("No icon", "One icon", "Two or more")


def _own_hero(sight: Sight[State]) -> Hero | None:
    return next((hero for hero in sight.state.heroes if hero.name == sight.seat.name), None)


def _conditions(hero: Hero) -> list[str]:
    return [sentence(name.replace("-", " ")) for name in hero.conditions]


def _figure(hero: Hero, key: str) -> str:
    return spell("set", f"{key}.{hero.name}")


def _stance(hero: Hero) -> str:
    return (hero.stance or "no stance").capitalize() + (f" → {hero.target}" if hero.target else "")


def _hero(hero: Hero | None) -> Iterator[Block]:
    def track(label: str, value: int | None, most: int | None, tone: str, note: str) -> Track | None:
        line = _figure(hero, label.lower()) if hero else ""
        return None if value is None else Track(label, value, most, tone, note, line, (f"{line} -1", f"{line} +1"))

    if hero:
        shadow = joined(f"Shadow {hero.shadow}", count(hero.scars, "Scar") if hero.scars else "")
        yield card(
            hero.name,
            track("Endurance", hero.endurance, hero.max_endurance, "good", f"Load {hero.carried}"),
            track("Hope", hero.hope, hero.max_hope, "gold", shadow),
            chips("", *(Chip(name, "bad", shape="lit") for name in _conditions(hero))),
            chips(
                "",
                Chip("Act", "free", opens(hero_menus.hero, hero.name), "lit"),
                Chip("Roll", "free", spell("roll", hero.name)),
                Chip(_stance(hero), "free", opens(hero_menus.stances, hero.name)),
            ),
            aside=joined(hero.culture, hero.calling),
            tone="free",
        )


def _skill(hero: Hero, skill: str) -> Track:
    label = RANKED[skill] + (" ★" if skill in hero.favoured else "")
    return Track(label, hero.skills.get(skill, 0), 6, "free", intent=spell("roll", hero.name, skill))


def _own_sheet(sight: Sight[State]) -> tuple[Hero, dict[str, int]] | None:
    """With the TN of each attribute that is known."""
    if not (hero := _own_hero(sight)):
        return None
    targets = {}
    for rating in RATINGS:
        with suppress(throws.Unknown):
            targets[rating] = throws.attribute_tn(sight.state, hero, rating)[1]
    return hero, targets


def _purse(hero: Hero) -> Card:
    figures = {
        "Skill points": (hero.skill_points, "points.skill"),
        "Adventure points": (hero.adventure_points, "points.adventure"),
        "Treasure": (hero.treasure, "treasure"),
        "Fatigue": (hero.fatigue, "fatigue"),
    }
    stats = Stats(tuple(Stat(label, value, "", _figure(hero, key)) for label, (value, key) in figures.items()))
    between = Chip("Between fights", "free", opens(sheet_menus.between_fights, hero.name))
    return card("On the road", stats, Row("Fellowship Focus", hero.focus) if hero.focus else None, chips("", between))


def _sheet(view: tuple[Hero, dict[str, int]] | None) -> Iterator[Block]:
    if not view:
        return
    hero, targets = view
    ratings = (Stat(name.title(), getattr(hero, name) or "–", "gold", _figure(hero, name)) for name in RATINGS)
    parry = Stat("Parry", "–" if hero.parry is None else hero.parry + hero.shield_parry, "", _figure(hero, "parry"))
    whole = chips(
        "",
        Chip("Every figure", "free", Shows(FiguresOf(hero.name))),
        Chip("Gear and more", "free", opens(sheet_menus.more, hero.name)),
    )
    yield card(hero.name, Stats((*ratings, parry)), whole, aside="tap a skill to roll it", tone="free")
    for rating in RATINGS:
        skills = (_skill(hero, skill) for skill in RANKED if ATTRIBUTE.get(skill) == rating)
        yield card(rating.title(), *skills, aside=f"TN {targets[rating]}" if rating in targets else "", paired=True)
    trained = (
        Track(RANKED[name], hero.skills.get(name, 0), 6, "free", intent=_figure(hero, name)) for name in PROFICIENCIES
    )
    yield card("Combat proficiencies", *trained, paired=True)
    weapons = (Row(w.name, gear.describe(w), "dropped" if w.dropped else "") for w in hero.weapons)
    worn = (Chip(piece.name, note=str(piece.rating)) for piece in (hero.armour, hero.helm, hero.shield) if piece)
    yield card("Gear", *weapons, chips("", *worn), aside=f"Load {hero.carried}")
    virtues = (Row(name, note=does) for name, does in map(named, hero.virtues))
    yield card(
        "Virtues and features", *virtues, chips("", *map(Chip, hero.features), *(Chip(f, "bad") for f in hero.flaws))
    )
    yield _purse(hero)


def _race(view: views.Race | None) -> Iterator[Block]:
    if view:
        hidden = f"in secret: {view.enemy_purpose}" if view.enemy_purpose else "a secret purpose"
        ours = Track("Company", view.company, LAST_SLOT, "free", view.company_purpose)
        theirs = Track("Enemy", view.enemy, LAST_SLOT, "shadow", hidden if view.secret else view.enemy_purpose)
        yield card("Objectives", ours, theirs, aside=view.phase.title())


def _tale(view: tale.Tale | None) -> Iterator[Block]:
    if not view:
        return
    aside = f"Fellowship {view.fellowship}"
    if venture := view.venture:
        yield card(
            ventures.NAMES[venture.kind],
            Track("Successes", venture.score, venture.resistance, "free"),
            Row("Rolls left", str(venture.left)) if venture.left is not None else None,
            Row("Outcome", venture.result.title(), tone="gold") if venture.result else None,
            None
            if view.chance is None
            else Bar("Chance", view.chance, "good", f"if the rest are like {view.assuming}"),
            aside=aside,
        )
    elif way := view.journey:
        hexes = Track("Hexes", max(0, way.hexes - way.left), way.hexes, "free", count(view.days, "day"))
        roles = chips("", *(Chip(role, "free", note=names or "nobody") for role, names in view.roles))
        perils = chips("", *(Chip(f"Peril {each.rating}", "bad", note=f"at hex {each.at}") for each in way.perils))
        arrived = Note("Arrived." if way.days is not None else "", "good")
        yield card(f"Journey · {journeys.LANDS[way.land]}", hexes, roles, perils, arrived, aside=aside)
    else:
        purses = (Row(name, note=f"{skill} Skill and {more} Adventure points") for name, skill, more in view.purses)
        undertaken = chips("Undertaken", *(Chip(each, "gold") for each in view.undertakings))
        title = "Yule" if view.phase == "yule" else f"{view.phase.title()} phase"
        yield card(title, *purses, undertaken, aside=aside)


def _company(seen: tuple[views.Company, bool]) -> Iterator[Block]:
    view, tapped = seen

    def fighter(each: views.Fighter) -> Block:
        hero, intent = each.hero, opens(hero_menus.hero, each.hero.name) if tapped else ""
        facts = joined(
            _stance(hero) if view.fighting and hero.standing else "",
            FORMATIONS[each.formation] if each.formation else "",
            "" if hero.hope is None else f"Hope {hero.hope}",
            f"Fatigue {hero.fatigue}" if view.travelling and hero.fatigue else "",
            f"Shadow {hero.shadow + hero.scars}" if view.travelling and hero.shadow + hero.scars else "",
            *_conditions(hero),
        )
        name = f"▸ {hero.name}" if hero.name == view.up_next else f"✓ {hero.name}" if hero.acted else hero.name
        if hero.endurance is None:
            return Row(name, note=facts, tone="free", intent=intent)
        return Track(name, hero.endurance, hero.max_endurance, "warn" if hero.weary else "good", facts, intent)

    due = f"to act: {listed(view.to_act)}" if view.to_act else f"to defend: {listed(view.to_defend)}"
    aside = due if view.fighting and (view.to_act or view.to_defend) else ""
    yield card("The Company", *([*map(fighter, view.fighters)] or [Note("Nobody yet.")]), aside=aside, tone="free")


def _troops(retinue: Retinue, screened: bool) -> Iterator[Row]:
    for part in retinue.parts:
        foe, number = retinue.foe(part), retinue.number(part)
        left = retinue.troop(part).pool
        label = f"★ {foe.name or 'Leader'}" if part == "leader" else f"{number or 'Some'} × {foe.name or 'minions'}"
        stats = "" if screened else joined(*gear.stat_line(foe), *map(gear.spell_strike, foe.attacks))
        yield Row(label, str(left or ""), stats)


def _band(view: views.Enemy, band: views.Band) -> Card:
    retinue, name = band.retinue, band.retinue.name
    states = {"frozen": retinue.frozen, "surprised": retinue.surprised, "at work": retinue.working, "Weary": band.weary}
    hate = (
        None if retinue.hate is None else Chip(retinue.drive, "shadow", opens(menus.hate, name), note=str(retinue.hate))
    )
    return card(
        name,
        Track(
            "Objective",
            retinue.objective,
            LAST_SLOT,
            "shadow",
            retinue.purpose,
            "" if view.screened else opens(menus.retinue, name),
        ),
        *_troops(retinue, view.screened),
        chips("", hate, *(Chip(state, "warn") for state, holds in states.items() if holds)),
        aside=f"← {listed(band.engaged_by)}" if band.engaged_by else "unengaged" if view.fighting else "",
        tone="shadow",
    )


def _enemy(view: views.Enemy | None) -> Iterator[Block]:
    if view:
        yield from (_band(view, band) for band in view.bands)
        yield card("Out of the fight", chips("", *(Chip(name, "muted", shape="struck") for name in view.gone)))


def _itemised(items: Items) -> str:
    return joined(*(f"{name} {number:+}" if n else f"{name} {number}" for n, (name, number) in enumerate(items)))


def _sums(throw: Throw) -> Iterator[Block]:
    terms = throw.terms
    notes = {
        "Favoured": terms.favour > 0,
        "Ill-favoured": terms.favour < 0,
        "Weary": terms.weary,
        "Miserable": terms.miserable,
    }
    yield Row("Dice", f"{throw.dice}d", _itemised(throw.dice_items))
    yield Row("TN", str(throw.target) if throw.target_items else "hidden", _itemised(throw.target_items))
    yield chips("", *(Chip(note, "good" if note == "Favoured" else "bad") for note, holds in notes.items() if holds))


def _last(last: LastRoll) -> Iterator[Block]:
    with suppress(Invalid):  # an outcome has no faces
        roll = read_roll(last.faces)
        yield Chips("", (*(Chip(spell_feat(feat), "gold", shape="key") for feat in roll.feats), *dice(roll.dice, 6)))
    against = "" if last.target is None else f" against {last.target}"
    verdict = f"Success{spell_icons(last.icons)}{', piercing' if last.piercing else ''}" if last.success else "Failure"
    yield Row(verdict, "" if last.total is None else f"{last.total}{against}", tone="good" if last.success else "bad")


def _roll(view: views.OpenRoll) -> Iterator[Block]:
    blocks: list[Block] = []
    if view.throw and view.step in ("roll", "protection"):
        blocks += _sums(view.throw)
    elif view.last and view.step in ("", "icons", "knockback", "damage"):
        blocks += _last(view.last)
    if view.chances and view.throw:
        boosts = [(view.spendable, view.with_a_point)] if view.spendable else []
        note = joined(*(f"{percent(chance)} with {name}" for name, chance in (*boosts, *view.with_abilities)))
        blocks.append(Bar("Success", view.chances.success, "good", note))
        if view.throw.terms.pierce is not None:
            blocks.append(Bar("Piercing Blow", view.chances.piercing, "bad"))
    if view.damage:
        blocks.append(Row("Damage", str(sum(number for _, number in view.damage)), _itemised(view.damage)))
    yield card(view.title, *blocks, tone="gold")


def _open_roll(sight: Sight[State]) -> views.OpenRoll:
    return views.roll(sight) if sight.state.stack else views.OpenRoll("")


def _last_roll(sight: Sight[State]) -> views.OpenRoll:
    return views.OpenRoll("") if sight.state.stack else views.roll(sight)


def _in_play(view: views.InPlay) -> Iterator[Block]:
    effects = (
        Row(e.text, f"{e.dice:+}d {'enemy' if e.enemy else 'heroes'}" if e.dice else "", tone="warn")
        for e in view.effects
    )
    lasting = (Row(each.source, note=f"{listed(each.bearers)}: {each.does}", tone="gold") for each in view.modifiers)
    abilities = (
        Row(named(a.text)[0], a.owner, a.does or named(a.text)[1], "shadow" if a.fell else "free")
        for a in view.abilities
    )
    yield card("In play", chips("", *(Chip(each, "warn") for each in view.scene)), *effects, *lasting, *abilities)


def _chances(throw: Throw) -> Iterator[Block]:
    found = throw.chances()
    yield from _sums(throw)
    yield Bar("Success", found.success, "good")
    yield from (Bar(name, chance) for name, chance in zip(_ICONS, found.icons, strict=True))
    if throw.terms.pierce:
        yield Bar("Piercing Blow", found.piercing, "bad", f"{percent(found.with_pierce)} with every icon on Pierce")
    yield from (Bar(f"Success with {more:+}d", throw.chances(more).success, "good") for more in (1, 2, -1))


def _played(sight: Sight[State]) -> tuple[views.Company, bool]:
    """A player's own hero has a card above, so the rows are for tapping only from behind the Loremaster's screen."""
    return views.company(sight), not sight.state.screen


class TorLook(Look[State]):
    pages: ClassVar = {
        "board": (
            Pane("roll", _open_roll, _roll, own=True),
            Pane("hero", _own_hero, _hero, own=True),
            Pane("race", lambda sight: None if tale.is_told(sight.state) else views.race(sight), _race, own=True),
            Pane("tale", lambda sight: tale.tale(sight) if tale.is_told(sight.state) else None, _tale, own=True),
            Pane("company", _played, _company),
            Pane("enemy", lambda sight: None if tale.is_told(sight.state) else views.enemy(sight), _enemy),
            Pane("last", _last_roll, _roll),
            Pane("in-play", views.in_play, _in_play),
        ),
        "hero": (Pane("skills", _own_sheet, _sheet, own=True),),
    }
    labels: ClassVar = {"board": "Table", "hero": "Sheet"}

    def tabs(self, game: Game[State], sight: Sight[State]) -> Sequence[str]:
        return [*game.pages(sight.state), *(["hero"] if _own_hero(sight) else [])]

    def pad(self, sight: Sight[State], typed: Typed) -> Pad:
        if "e" not in typed.letters:
            return super().pad(sight, typed)
        throw = throws.throw(sight.state, sight.state.stack[-1])
        return Pad(typed.verb, _SUCCESS_DIE if throw.dice else (), throw.terms.feats, _FEAT_DIE)

    def sheet(self, game: Game[State], sight: Sight[State], topic: Hashable, entered: Entered) -> Shown:
        match topic:
            case SheetOf(name) | FiguresOf(name):
                return check(name, sight, (f for f in game.figures(sight.state) if f.key.endswith(f".{name}")))
            case Page.IN_PLAY:
                return Sheet("In play", drawn(*_in_play(views.in_play(sight))) or (Note("Nothing."),), stays=True)
            case Page.ODDS if throw := views.roll(sight).throw:
                return Sheet("The odds of this roll", drawn(*_chances(throw)))
        return None


LOOK = TorLook()

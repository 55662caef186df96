"""The menus of the heroes, and of the open roll."""

from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, Says, Shows, only_if, opens, steps
from redbook.rules.core.parsing import quote, spell
from redbook.rules.core.seats import Sight
from redbook.rules.tor.conflict import boosts, tasks
from redbook.rules.tor.content.abilities import named
from redbook.rules.tor.field import engagement, throws
from redbook.rules.tor.state.position import Attack, State, Trial, hero_names
from redbook.rules.tor.state.sheets import Hero
from redbook.rules.tor.table import ability_menus, sheet_menus
from redbook.rules.tor.table.listing import by_hero, numbered, one_of, those
from redbook.rules.tor.table.topics import Page, SheetOf, Stances


def actions(sight: Sight[State]) -> Menu | Intent:
    """What can be put on the open roll, or else the actions of whoever is next."""
    state = sight.state
    if throws.open_throw(state) and sight.seat.plays(throws.roller(state.stack[-1])):
        return _modify(state)
    own = [each for each in state.heroes if sight.seat.plays(each.name)]
    if state.fighting and (waiting := [each for each in engagement.to_act(state) if each in own]):
        return hero(sight, waiting[0].name)
    return one_of("Which hero?", [Deed(opens(hero, each.name), each.name) for each in own])


def hero(sight: Sight[State], name: str) -> Menu:
    def line(verb: str, more: str = "") -> str:
        return f"{spell(verb, name)} {more}".strip()

    state, doer = sight.state, sight.state.hero(name)
    fights = doer.standing and bool(state.standing) and not state.result
    close = fights and not state.volleys
    aim = "" if doer.target or len(state.standing) < 2 else "?"
    led = any(each.guarded for each in state.standing if doer.target in ("", each.name))
    open_tasks = [
        Deed(line("task", "protect ?" if task == "protect" else task), tasks.TASKS[task], tasks.TASK[task].does, key)
        for key, task in zip("ty", tasks.open_to(state, doer), strict=False)
    ]
    fallen = any(not each.standing and not each.away for each in state.heroes)
    hurt = any((each.wounded or each.dying) and not each.dead for each in state.heroes)
    dropped, hindered = any(item.dropped for item in doer.gear), engagement.engaged(state, doer)
    deeds = those(
        (close and doer.knocked_back, Deed(line("recover"), "Recover position", key="r")),
        (fights, Deed(line("attack", aim), "Attack", key="a")),
        (fights and led, Deed(line("attack", f"called=yes {aim}"), "Called Shot", "at the leader, TN +2", "v")),
        (fights, Deed(line("attack", "..."), "Attack with…", "another weapon or target", "A")),
        *((close, task) for task in open_tasks),
        (close, Deed(line("focus"), "Objective Focus", "-2d while engaged" if hindered else "", "f")),
        (close, Deed(line("tactic", "..."), "Advantage or complication", "a Battle roll", "c")),
        (hurt, Deed(line("aid"), "First Aid", key="h")),
        (any(each.poison for each in state.heroes), Deed(line("cure"), "Cure poison", key="j")),
        (fights and dropped, Deed(line("recover", "?"), "Pick up what was dropped", key="p")),
        (close and fallen, Deed(line("carry"), "Carry a comrade to safety", key="b")),
        (close, Deed(line("move", "?"), "Move across the field", key="m")),
        (close and doer.stance in ("rearward", "defensive"), Deed(line("escape"), "Escape", key="e")),
        (fights, Deed(line("act", "?"), "Something else, or nothing", key="z")),
        (doer.standing, Deed(opens(_secondary, name), "Secondary action", "draw, drop, advance, locate", "n")),
        (doer.standing, Deed(opens(stances, name), "Stance and target", key="s")),
        (doer.standing, Deed(line("roll"), "Any skill roll", key="k")),
        (True, Deed(sheet_menus.sheet_of(name), "The whole sheet", key="w")),
        (True, Deed(opens(sheet_menus.more, name), "Gear, Focus and the rest", key="g")),
        (True, Deed(opens(ability_menus.of, name), "Virtues and Rewards", key="u")),
        (not doer.ally, Deed(opens(sheet_menus.between_fights, name), "Between fights", "Hope, Shadow, training", "x")),
    )
    return Menu(name, [deed._replace(seat=name) for deed in deeds])


def enlist(sight: Sight[State]) -> Intent:
    return steps("hero ...", opens(_after_enlisting))


def _after_enlisting(sight: Sight[State]) -> Intent:
    """A bare name leads on to the sheet, unless the table has left another hero bare."""
    heroes = sight.state.heroes
    bare = [each for each in heroes if each == Hero(each.name)]
    return Shows(SheetOf(bare[0].name), NOTHING) if bare and bare == [heroes[-1]] else NOTHING


def _secondary(sight: Sight[State], name: str) -> Menu:
    grips = [each.name for each in sight.state.hero(name).weapons if each.injury_two_handed and not each.dropped]
    deeds = [
        Deed(spell("draw", name), "Draw a weapon"),
        *(Deed(f"{spell('draw', name, weapon)} two-handed", f"Grip the {weapon} in both hands") for weapon in grips),
        Deed(spell("drop", name), "Drop a weapon or shield, or take off a helm"),
        Deed(spell("secondary", name, "advance"), "Advance while fighting"),
        Deed(spell("secondary", name, "retreat"), "Retreat while fighting"),
        Deed(spell("secondary", name, "locate"), "Locate someone or something"),
    ]
    return Menu("Secondary action", deeds)


def attacks(sight: Sight[State]) -> Menu | Intent:
    """Those still to act come first, each with the present target first."""
    state, waiting, deeds = sight.state, engagement.to_act(sight.state), []
    for each in waiting + [other for other in state.fighters if other not in waiting]:
        for foes in sorted(state.standing, key=lambda foes: foes.name != each.target):
            line, label = spell("attack", each.name, foes.name), f"{each.name} → {foes.name}"
            deeds.append(plain := Deed(line, label, "has acted" if each.acted else "", seat=each.name))
            for kind in map(foes.label, foes.kinds[1:]):
                deeds.append(plain._replace(intent=f"{line} kind={quote(kind)}", label=f"{label}, {kind}"))
            if foes.guarded:
                deeds.append(plain._replace(intent=f"{line} called", label=f"{label}, Called Shot"))
    return one_of(
        "Which attack?", by_hero([*hero_names(state)], ((d.seat, d) for d in deeds if sight.seat.plays(d.seat)))
    )


def stances(sight: Sight[State], first: str = "") -> Intent:
    if not sight.state.fighters:
        return Says("No hero stands, to take a stance.")
    return Shows(Stances(first), opens(_stance, first) if first else opens(_whose_stance))


def usual_target(state: State, doer: Hero) -> str:
    """A hero who has yet to take a stance faces the first retinue."""
    return doer.target or (state.standing[0].name if state.standing and not doer.stance else "")


def targets(state: State) -> list[str]:
    """The empty name is nobody."""
    return [*(foes.name for foes in state.standing), ""]


def taking(name: str, stance: str, target: str, alone: bool) -> str:
    line = spell("stance", name, stance, target) if target else spell("stance", name, stance, unengaged="yes")
    return f"{line} alone=yes" if alone else line


def _whose_stance(sight: Sight[State]) -> Menu | Intent:
    deeds = [(h.name, Deed(opens(_stance, h.name), h.name, h.stance or "", seat=h.name)) for h in sight.state.fighters]
    return one_of("Whose stance?", by_hero([*hero_names(sight.state)], deeds))


def _stance(sight: Sight[State], name: str) -> Menu:
    state, doer = sight.state, sight.state.hero(name)
    target, alone = usual_target(state, doer), doer.alone
    deeds = [Deed(taking(name, each, target, alone), label, key=each[0]) for each, label in engagement.STANCES.items()]
    if now := doer.stance:
        deeds += numbered(
            only_if(not r.gone, Deed(taking(name, now, r.name, alone), f"Face {r.name}"), "It is gone.")
            for r in state.retinues
        )
        deeds.append(Deed(taking(name, now, "", alone), "Face nobody", key="0"))
        label = "Join any formation" if alone else "Stay out of any formation"
        deeds.append(Deed(taking(name, now, target, not alone), label, key="a"))
    return Menu(f"{name}, facing {target or 'nobody'}", deeds)


def _modify(state: State) -> Menu:
    step = state.stack[-1]
    fell = state.retinue(step.retinue).abilities if isinstance(step, Attack) else []
    doer = Hero("") if throws.foe_rolls(step) else state.hero(step.hero)
    deeds = those(
        (True, Deed('modify "Advantage" dice=1', "+1d", key="+")),
        (True, Deed('modify "Hindrance" dice=-1', "-1d", key="-")),
        (True, Deed("modify ...", "A modifier with a label…", "dice, TN or damage", "m")),
        (True, Deed("boost favoured", "Favoured", key="f")),
        (True, Deed("boost ill-favoured", "Ill-favoured", ", ".join(doer.flaws), "i")),
        (
            not throws.foe_rolls(step),
            Deed("boost inspired", "Hope while Inspired", ", ".join(["+2d", *doer.features]), "h"),
        ),
        (not isinstance(step, Attack), Deed(opens(_support), "Support", "another's Hope gives +1d", "s")),
    )
    for keys, texts in (("1234", state.hero(step.hero).virtues), ("56789", fell)):
        for n, (name, does) in enumerate(map(named, texts)):
            deeds.append(Deed(f"{spell('modify', name)} ...", name, does, keys[n : n + 1]))
    return Menu("Modify this roll", deeds)


def _support(sight: Sight[State]) -> Menu | Intent:
    if not isinstance(step := sight.state.top, Trial):
        return NOTHING

    def helper(hero: Hero) -> Deed:
        ranks = f", has {hero.skills[step.skill]} in it" if step.skill in hero.skills else ""
        return Deed(spell("support", hero.name), hero.name, f"+{boosts.support_dice(hero, step.hero)}d{ranks}")

    return Menu("Who helps?", numbered(map(helper, sight.state.heroes)))


def chances(sight: Sight[State]) -> Intent:
    state, throw = sight.state, throws.open_throw(sight.state)
    if not state.odds:
        return Says("Odds are hidden. The command odds yes shows them.")
    if not throw or state.stack[-1].step in throws.TABLE_STEPS:
        return Says("The odds are those of a roll, and none is open.")
    if not throw.target_items or not sight.advised(throws.roller(state.stack[-1])):
        return Says("The odds of this roll are not this seat's to see.")
    return Shows(Page.ODDS)

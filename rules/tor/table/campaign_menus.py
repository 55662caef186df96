"""The menus for the time between fights, for Shadow and for prepared encounters."""

from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, Says, only_if, opens, steps
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, listed, percent
from redbook.rules.tor.campaign import encounters, journeys, prospects, undertakings
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.state.position import LOREMASTER, State, Trial
from redbook.rules.tor.state.sheets import Hero
from redbook.rules.tor.table import ability_menus, sheet_menus
from redbook.rules.tor.table.listing import numbered, one_of

_GRADES = {"council": ("Reasonable", "Bold", "Outrageous"), "endeavour": ("Simple", "Laborious", "Daunting")}
_COUNCIL_KEYS = {
    "awe": "a",
    "courtesy": "c",
    "enhearten": "e",
    "insight": "i",
    "persuade": "p",
    "riddle": "r",
    "song": "s",
}
_NOBODY = Says("There is no hero yet. Add the Company first.")


def between(sight: Sight[State]) -> Menu:
    state = sight.state
    resting, unmet = state.campaign.phase != "adventuring", "It is for a Fellowship phase."
    deeds = [
        Deed(opens(setting_out), "Journey", "on the way" if state.journey else "", "j"),
        Deed(opens(_venture, "council"), "Council", key="c"),
        Deed(opens(_venture, "endeavour"), "Skill Endeavour", key="e"),
        Deed("abandon", "Give it up", key="g"),
        Deed("rest ...", "Rest", key="r"),
        Deed("hearten", "Fellowship for Hope", f"{state.fellowship} left", "h"),
        only_if(state.fellowship, Deed("set fellowship-spent +1", "Fellowship for a Patron", key="b"), "None is left."),
        Deed("wait", "Days pass", f"day {state.campaign.day}", "d"),
        Deed(opens(attendance), "Who is absent", listed(hero.name for hero in state.heroes if hero.absent), "a"),
        Deed("session", f"End session {state.campaign.session}", f"{lore.SESSION_POINTS} points of each kind", "s"),
        Deed("adventure", "End the Fellowship phase", key="f")
        if resting
        else Deed("fellowship ...", "Fellowship phase, or Yule", key="f"),
        only_if(resting, Deed("train", "Train", key="t"), unmet),
        only_if(resting, Deed(opens(sheet_menus.undertaking), "Undertaking", key="u"), unmet),
        only_if(undertakings.singable(state), Deed("sing", "Sing a song", key="o"), "There is none for now."),
        only_if(state.campaign.lore, Deed(opens(_lore), "What was learnt", key="w"), "No undertaking has brought any."),
        Deed("harm ...", "A fall, fire or poison", key="p"),
    ]
    return Menu("Between fights", deeds)


def _lore(sight: Sight[State]) -> Menu:
    return Menu("What was learnt", [Deed(Says(text), text) for text in reversed(sight.state.campaign.lore)])


def attendance(sight: Sight[State]) -> Menu | Intent:
    deeds = [
        Deed(spell("absent", h.name, back="yes" if h.absent else None), h.name, "is back" if h.absent else "")
        for h in sight.state.heroes
    ]
    return one_of("Who is absent, or back?", numbered(deeds)) if deeds else _NOBODY


def _venture(sight: Sight[State], kind: str, limit: str = "") -> Menu:
    if sight.state.campaign.fixed_limits is None and not limit:
        printings = [
            Deed(opens(_venture, kind, "resistance"), "As many rolls as the Resistance", key="r"),
            Deed(opens(_venture, kind, "fixed"), "A fixed number: 3, or 4 and up", key="f"),
        ]
        return Menu("What time limit does your book give?", printings, "Printings differ. It is asked once.")

    def line(resistance: int) -> str:
        return spell(kind, str(resistance), limit=limit or None)

    more = "audience=?" if kind == "council" else "..."
    grades = zip((3, 6, 9), _GRADES[kind], strict=True)
    return Menu("How hard is it?", [Deed(f"{line(n)} {more}", grade, f"Resistance {n}", str(n)) for n, grade in grades])


def _odds(sight: Sight[State], hero: Hero, skill: str) -> str:
    ranks = f"{hero.skills[skill]}d" if skill in hero.skills else ""
    found = prospects.scores_of(sight.state, Trial(hero.name, "venture", skill)) if sight.advised(hero.name) else ()
    return f"{ranks} {percent(1 - found[0])}" if found else ranks


def _usual(state: State) -> tuple[str, ...]:
    if not (state.venture and state.venture.kind == "council"):
        return ()
    return lore.INTRODUCTION if state.venture.introducing else lore.INTERACTION


def attempt(sight: Sight[State], name: str = "") -> Menu | Intent:
    state, usual = sight.state, _usual(sight.state)
    if name and not usual:
        return spell("roll", name)
    if name:
        deeds = [
            Deed(spell("roll", name, skill), SKILLS[skill], _odds(sight, state.hero(name), skill), _COUNCIL_KEYS[skill])
            for skill in usual
        ]
        return Menu(name, [*deeds, Deed(spell("roll", name), "Another skill…", key="o")])

    def choice(hero: Hero) -> Deed:
        best = sorted((skill for skill in usual if skill in hero.skills), key=lambda skill: -hero.skills[skill])[:2]
        note = ", ".join(f"{SKILLS[skill]} {_odds(sight, hero, skill)}" for skill in best)
        deed = Deed(opens(attempt, hero.name), hero.name, note, seat=hero.name)
        return only_if(not (hero.absent or hero.dead), deed, f"{hero.name} is not here.")

    return one_of("Who rolls?", numbered(map(choice, state.heroes))) if state.heroes else _NOBODY


def setting_out(sight: Sight[State]) -> Menu | Intent:
    state = sight.state
    if not state.present:
        return _NOBODY
    roles = [
        Deed(opens(_fill, role), label, listed(h.name for h in journeys.holders(state, role)) or "nobody", role[0])
        for role, label in lore.ROLES.items()
    ]
    empty = journeys.unfilled(state)
    go = Deed("onward ...", "Go on…", key="j") if state.journey else Deed("journey ...", "Set out…", key="j")
    go = only_if(not empty, go, "Every role needs a hero.")
    danger = only_if(state.journey, Deed("peril ...", "A Perilous area ahead…", key="p"), "Set out first.")
    return Menu("Journey", [*roles, go, danger], at=[*lore.ROLES].index(empty[0]) if empty else len(roles))


def _fill(sight: Sight[State], role: str) -> Menu | Intent:
    def choice(hero: Hero) -> Deed:
        held, skill = role in hero.roles, lore.ROLE_SKILL[role]
        ranks = f"{SKILLS[skill]} {hero.skills[skill]}d" if skill in hero.skills else ""
        note = ", ".join(filter(None, [ranks, *(lore.ROLES[each] for each in hero.roles)]))
        line = spell("role", hero.name, role, off="yes" if held else None)
        return Deed(steps(line, opens(setting_out)), f"{'■' if held else '□'} {hero.name}", note)

    return one_of(lore.ROLES[role], numbered(map(choice, sight.state.heroes)))


def shadow(sight: Sight[State]) -> Menu | Intent:
    heroes = [Deed(opens(shadow_of, h.name), h.name, f"Shadow {h.shadow + h.scars}") for h in sight.state.heroes]
    everyone = Deed(opens(shadow_of, ""), "The whole Company", key="c")
    return Menu("Shadow for whom?", [everyone, *numbered(heroes)]) if heroes else _NOBODY


def shadow_of(sight: Sight[State], name: str) -> Menu:
    deeds = [
        Deed(opens(_points, name, source), label, SKILLS.get(lore.TESTED_BY.get(source, ""), "no test"), source[0])
        for source, label in lore.SOURCES.items()
    ]
    if name:
        deeds.append(Deed(spell("harden", name), "Harden Will", "the points become a Scar", "h"))
        deeds.append(Deed(spell("madness", name), "Bout of Madness", "the points become a Flaw", "b"))
    return Menu(name or "The whole Company", deeds)


def _points(sight: Sight[State], name: str, source: str) -> Menu:
    who = [name] if name else []
    deeds = [Deed(spell("shadow", str(n), source, *who), count(n, "point")) for n in range(1, 7)]
    murder = [Deed(spell("shadow", "4", source, *who, scar="yes"), "4 points and a Scar", key="s")]
    return Menu(lore.SOURCES[source], numbered(deeds) + (murder if source == "misdeed" else []))


def prepared(sight: Sight[State]) -> Menu:
    state = sight.state
    ready = [Deed(spell("begin", each.name), each.name, encounters.outline(each)) for each in state.encounters]
    keep = spell("prepare", state.encounter) if state.encounter else "prepare"
    plans = [f"{encounters.MOMENTS.get(cue.at, cue.at)}: {cue.text}" for cue in state.cues]
    deeds = [
        *numbered(ready[:9]),
        only_if(ready, Deed("begin", "Begin any…", key="b"), "None is prepared."),
        only_if(ready, Deed(opens(_races), "Odds of the trackers…", key="o"), "None is prepared."),
        Deed("draft", "Prepare a new one…", "unseen by the players", "n"),
        only_if(ready, Deed(opens(_revise), "Change one…", key="e"), "None is prepared."),
        Deed("cue ...", "Plan for a phase or a round…", "; ".join(plans), "c"),
        only_if(plans, Deed("uncue", "Take back a plan…", key="t"), "Nothing is planned."),
        Deed(opens(ability_menus.scene), "The scene", key="s"),
        only_if(
            state.retinues or state.cues,
            Deed(keep, "Put this field away for later", key="p"),
            "Add its retinues first.",
        ),
        Deed("scrap", "Stop preparing it", "and keep no change", "r")
        if state.preparing
        else Deed("reset", "Back to before this fight", key="r"),
        only_if(ready, Deed(opens(_discard), "Throw one away…", key="d"), "None is prepared."),
    ]
    return Menu("Prepared encounters", deeds)


def _races(sight: Sight[State], name: str = "") -> Menu | Intent:
    state = sight.state
    if not sight.advised(LOREMASTER):
        return Says("Odds are hidden. The command odds yes shows them.")
    if not name and len(state.encounters) > 1:
        return Menu("Which encounter?", [Deed(opens(_races, each.name), each.name) for each in state.encounters])
    encounter = next(each for each in state.encounters if name in ("", each.name))
    races = {hero.name: found for hero in state.present if (found := prospects.race(state, encounter, hero.name))}
    chances = {f"{hero}'s {SKILLS[found[0]]}": found[1:] for hero, found in races.items()}
    if len(races) > 1:
        chances["All of them"] = prospects.joint_race(state, encounter, {h: found[0] for h, found in races.items()})
    rows = [Deed(NOTHING, who, f"{percent(a)}, or {percent(b)} if engaged") for who, (a, b) in chances.items()]
    about = (
        f"Advancing every round, the enemy wins in round {prospects.rounds_unopposed(encounter)}. "
        "These are the chances of winning first by Objective Focus alone, without Hope or complications."
    )
    return Menu(encounter.name, [*rows, Deed(spell("begin", encounter.name), "Begin it", key="b")], about)


def _revise(sight: Sight[State]) -> Menu | Intent:
    return one_of("Change which?", [Deed(spell("draft", each.name), each.name) for each in sight.state.encounters])


def _discard(sight: Sight[State]) -> Menu:
    deeds = [Deed(spell("discard", each.name), each.name) for each in sight.state.encounters]
    return Menu("Throw away which?", [Deed(NOTHING, "None"), *deeds])

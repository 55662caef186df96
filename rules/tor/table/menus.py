"""The Loremaster's menus: the enemy, the conflict and the library."""

from collections.abc import Callable

from redbook.rules.core.deeds import Deed, Intent, Menu, Says, only_if, opens
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.core.veil import unveil
from redbook.rules.tor.conflict import aftermath
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.abilities import named
from redbook.rules.tor.field import engagement, powers
from redbook.rules.tor.state.position import State, hero_names
from redbook.rules.tor.table import ability_menus, corrections, library_menus, offers
from redbook.rules.tor.table.listing import by_hero, one_of, those
from redbook.rules.tor.table.sheet_menus import figures_of


def _which(state: State, then: Callable[[str], Intent]) -> Menu | Intent:
    deeds = [Deed(then(foes.name), foes.name) for foes in state.standing]
    return one_of("Which retinue?", deeds)


def by_a_retinue(sight: Sight[State], verb: str) -> Menu | Intent:
    return _which(sight.state, lambda name: spell(verb, name))


def retinue(sight: Sight[State], name: str = "") -> Menu | Intent:
    if not name:
        return _which(sight.state, lambda name: opens(retinue, name))
    foes = sight.state.retinue(name)
    deeds = those(
        (True, Deed(spell("surge", name), f"Surge, for 1 {foes.drive}", key="g")),
        (True, Deed(spell("work", name), "Work towards its purpose", "if unengaged", "w")),
        (True, Deed(spell("objective", name), "Move its tracker", key="o")),
        (sight.state.heroes, Deed(opens(defences, name), "Attack a hero", key="a")),
        (True, Deed(opens(hate, name), f"Spend {foes.drive}", "as for a Fell Ability", "h")),
        (foes.leader_fell, Deed(spell("command", name), "A minion seizes command", key="c")),
        (foes.number("leader"), Deed(spell("slay", name), "Its leader is slain", key="s")),
        (True, Deed(spell("rout", name), "Destroyed or fled", key="r")),
        (True, Deed(f"{spell('damage', name)} ...", "Lose Endurance", key="d")),
        (True, Deed(spell("purpose", "enemy", retinue=name), "A purpose of its own", key="p")),
        (True, Deed(spell("purpose", "enemy", retinue=name, hidden="yes"), "A secret purpose of its own", key="P")),
        (True, Deed(spell("reinforce", name), "More minions join", key="m")),
        (sight.state.adversaries, Deed(f"{spell('reinforce', name)} kind=?", "Minions of any kind join", key="j")),
        (True, Deed(opens(ability_menus.of, name), "Its Fell Abilities", key="n")),
        (True, Deed(figures_of(name), "Correct any figure", key="k")),
    )
    return Menu(name, deeds)


def hate(sight: Sight[State], name: str = "") -> Menu | Intent:
    if not name:
        return _which(sight.state, lambda name: opens(hate, name))
    foes = sight.state.retinue(name)
    acting = {each.ability.name: ability_menus.using(each) for each in powers.of_all(sight.state) if each.owner == name}
    deeds = [
        *(Deed(acting.get(n, spell("hate", name, n)), n, does) for n, does in map(named, foes.abilities)),
        Deed(spell("hate", name), f"Spend 1 {foes.drive}"),
        Deed(spell("set", f"hate.{name}"), f"Correct its {foes.drive}"),
    ]
    return Menu(name, deeds)


def defences(sight: Sight[State], only: str = "") -> Menu | Intent:
    state, due, deeds = sight.state, engagement.due(sight.state), []
    for threat in due + [threat for threat in engagement.threats(state) if threat not in due]:
        if only in ("", threat.retinue):
            label, line = offers.defence(state, threat)
            note = "" if threat.strike.rating is None else gear.spell_strike(threat.strike)
            deeds.append((threat.hero, Deed(line, label, note)))
    return one_of(
        "Which attack?", [*by_hero([*hero_names(state)], deeds), Deed("defend ...", "Any other attack…", key="0")]
    )


def battle(sight: Sight[State]) -> Menu:
    state = sight.state
    onset = state.round == 1 and not state.result and bool(state.heroes)
    calm = not aftermath.under_way(state) and bool(state.heroes)
    deeds = those(
        (state.result, Deed("conflict", "The next conflict", "the heroes stay as they are", "n")),
        (onset and not state.opened, Deed(opens(_opening), "The opening Battle roll", key="b")),
        (onset, Deed("ambush ...", "The Company lays an ambush", key="a")),
        (onset, Deed("ambushed ...", "The Company is ambushed", key="d")),
        (onset, Deed("volleys ?", "Opening volleys", key="v")),
        (not state.result, Deed(opens(purposes), "Each side's purpose", key="p")),
        (any(each.wounded or each.dying for each in state.heroes), Deed("aid", "First Aid", key="h")),
        (calm, Deed("rest ...", "Rest", key="r")),
        (not state.result, Deed("end", "End the conflict", "by the Loremaster's word", "e")),
        (not state.result, Deed(opens(ability_menus.scene), "The scene", "darkness, sunlight, fire", "l")),
        (True, Deed("check ...", "Read any roll", key="c")),
        (True, Deed(opens(library_menus.prepare), "Heroes and adversaries", "add, import, library", "i")),
        (True, Deed(opens(_rulings), "Rulings", "the settings of this save", "s")),
    )
    return Menu("The conflict", deeds)


def _opening(sight: Sight[State]) -> Menu | Intent:
    return one_of("Who makes the Battle roll?", [Deed(spell("opening", h.name), h.name) for h in sight.state.fighters])


def _rulings(sight: Sight[State]) -> Menu:
    deeds = []
    for name, label in corrections.RULES.items():
        box, flipped = ("■", "no") if getattr(sight.state.rules, name) else ("□", "yes")
        deeds.append(Deed(spell("set", corrections.rule_key(name), flipped), f"{box} {label}"))
    return Menu("Rulings", deeds)


def purposes(sight: Sight[State]) -> Menu:
    state, unmet = sight.state, "There is no secret."
    secret = state.secret_purpose or any(foes.secretive for foes in state.retinues)
    box, flipped = ("■", "no") if state.rules.screened else ("□", "yes")
    deeds = [
        Deed("purpose company", "The Company's"),
        Deed("purpose enemy", "The enemy's"),
        Deed("secret", "The enemy's, in secret"),
        only_if(secret, Deed(opens(_peek), "Look at the secret"), unmet),
        only_if(secret, Deed("reveal", "Reveal the secret"), unmet),
        Deed(f"set rule.screened {flipped}", f"{box} Show secrets on this screen", "if no player sees it"),
    ]
    return Menu("Purposes", deeds)


def _peek(sight: Sight[State]) -> Says:
    state = sight.state
    secrets = [
        unveil(state.secret_purpose, state.seed),
        *(f"{r.name}: {r.purpose}" for r in state.retinues if r.secretive),
    ]
    return Says(f"Until the next key: {'; '.join(filter(None, secrets))}")


def effects(sight: Sight[State]) -> Menu | Intent:
    if not (sight.state.effects or sight.state.modifiers):
        return "effect ..."
    return Menu("Complications and advantages", [Deed("effect ...", "Add one"), Deed("clear", "End one")])


def muster(sight: Sight[State]) -> Menu | Intent:
    ways = [
        Deed("muster leader=? minions=? count=?", "Of the adversaries entered"),
        Deed("retinue ...", "By the short form"),
        Deed("muster ...", "With two kinds of minion, or its own Hate"),
    ]
    return Menu("Add a retinue", ways) if sight.state.adversaries else "retinue ..."

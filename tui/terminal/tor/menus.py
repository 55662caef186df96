"""What each menu offers now. An item's word is an intent."""

from collections.abc import Iterable

from redbook.rules.core.arguments import Choice
from redbook.rules.core.parsing import spell
from redbook.rules.tor import aftermath, corrections, field, gear, questions, tasks, throws
from redbook.rules.tor.sheets import Hero, Retinue
from redbook.rules.tor.state import Attack, State


def _those(*items: tuple[object, str, str, str] | tuple[object, str, str, str, str]) -> list[Choice]:
    """From rows of: whether it applies, key, intent, label and perhaps a note."""
    return [Choice(intent, label, "".join(note), key) for applies, key, intent, label, *note in items if applies]


def _name(ability: str) -> str:
    return ability.partition(":")[0][:60].strip() or "An ability"


def hero(state: State, hero: Hero) -> list[Choice]:
    def line(verb: str, *words: str) -> str:
        return spell(verb, hero.name, *words)

    fights = hero.standing and bool(state.standing) and not state.result
    close = fights and not state.volleys
    aim = "" if hero.target or len(state.standing) < 2 else " ?"
    led = any(len(each.parts) > 1 for each in state.standing if hero.target in ("", each.name))
    open_tasks = [
        (close, key, line("task", name) + " ?" * (name == "protect"), tasks.TASKS[name], tasks.TASK[name].does)
        for key, name in zip("ty", tasks.open_to(state, hero), strict=False)
    ]
    fallen = [each for each in state.heroes if not each.standing and not each.away]
    hurt = any((each.wounded or each.dying) and not each.dead for each in state.heroes)
    return _those(
        (close and hero.knocked_back, "r", line("recover"), "Recover position"),
        (fights, "a", line("attack") + aim, "Attack"),
        (fights and led, "v", line("attack") + " called=yes" + aim, "Called Shot", "at the leader, TN +2"),
        (fights, "A", line("attack") + " ...", "Attack with…", "another weapon or target"),
        *open_tasks,
        (close, "f", line("focus"), "Objective Focus", "-2d while engaged" * field.engaged(state, hero)),
        (close, "c", line("tactic") + " ...", "Advantage or complication", "a Battle roll"),
        (hurt, "h", line("aid"), "First Aid"),
        (fights and any(item.dropped for item in hero.gear), "p", line("recover") + " ?", "Pick up what was dropped"),
        (close and fallen, "b", line("carry"), "Carry a comrade to safety"),
        (close, "m", line("move") + " ?", "Move across the field"),
        (close and hero.stance in ("rearward", "defensive"), "e", line("escape"), "Escape"),
        (fights, "z", line("act") + " ?", "Something else, or nothing"),
        (hero.standing, "n", spell("@secondary", hero.name), "Secondary action", "draw, drop, advance, locate"),
        (hero.standing, "s", spell("@stances", hero.name), "Stance and target"),
        (hero.standing, "k", line("roll"), "Any skill roll"),
        (True, "g", spell("@sheet", hero.name), "Sheet and gear", "arm, correct, keep in the library"),
    )


def secondary(hero: Hero) -> list[Choice]:
    grips = [weapon for weapon in hero.weapons if weapon.injury_two_handed and not weapon.dropped]
    return [
        Choice(spell("draw", hero.name), "Draw a weapon"),
        *(Choice(spell("draw", hero.name, w.name) + " two-handed", f"Grip the {w.name} in both hands") for w in grips),
        Choice(spell("drop", hero.name), "Drop a weapon or shield, or take off a helm"),
        Choice(spell("secondary", hero.name, "advance"), "Advance while fighting"),
        Choice(spell("secondary", hero.name, "retreat"), "Retreat while fighting"),
        Choice(spell("secondary", hero.name, "locate"), "Locate someone or something"),
    ]


def sheet(name: str) -> list[Choice]:
    return [
        Choice(spell("@figures", name), "Correct any figure"),
        Choice(spell("damage", name), "Lose Endurance"),
        Choice(spell("arm", name) + " ...", "Add a weapon"),
        Choice(spell("wear", name) + " ...", "Add armour, a helm or a shield"),
        Choice(spell("ability", name), "Note a Virtue"),
        Choice(spell("keep", name), "Keep in your library"),
        Choice(spell("dismiss", name), "Take out of the game"),
    ]


def retinue(state: State, foes: Retinue) -> list[Choice]:
    def line(verb: str) -> str:
        return spell(verb, foes.name)

    return _those(
        (True, "g", line("surge"), f"Surge, for 1 {foes.drive}"),
        (True, "w", line("work"), "Work towards its purpose", "if unengaged"),
        (True, "o", line("objective"), "Move its tracker"),
        (state.heroes, "a", line("@defend"), "Attack a hero"),
        (True, "h", line("@hate"), f"Spend {foes.drive}", "as for a Fell Ability"),
        (foes.leader_fell, "c", line("command"), "A minion seizes command"),
        (foes.number("leader"), "s", line("slay"), "Its leader is slain"),
        (True, "r", line("rout"), "Destroyed or fled"),
        (True, "d", line("damage") + " ...", "Lose Endurance"),
        (True, "m", line("reinforce"), "More minions join"),
        (True, "n", line("ability"), "Note a Fell Ability"),
        (True, "k", line("@figures"), "Correct any figure"),
    )


def hate(foes: Retinue) -> list[Choice]:
    named = [Choice(spell("hate", foes.name, _name(t)), _name(t), t.partition(":")[2].strip()) for t in foes.abilities]
    return [
        *named,
        Choice(spell("hate", foes.name), f"Spend 1 {foes.drive}"),
        Choice(spell("set", f"hate.{foes.name}"), f"Correct its {foes.drive}"),
    ]


def attacks(state: State) -> list[Choice]:
    """Those still to act come first, each with the present target first."""
    waiting = field.to_act(state)
    return [
        Choice(
            spell("attack", each.name, foes.name) + " called" * called,
            f"{each.name} → {foes.name}{', Called Shot' * called}",
            "has acted" * each.acted,
        )
        for each in waiting + [other for other in state.fighters if other not in waiting]
        for foes in sorted(state.standing, key=lambda foes: foes.name != each.target)
        for called in (False, True)[: len(foes.parts)]
    ]


def defences(state: State, only: str = "") -> list[Choice]:
    due = field.due(state)
    items = []
    for threat in due + [threat for threat in field.threats(state) if threat not in due]:
        if only in ("", threat.retinue):
            label, line = questions.defence(state, threat)
            items.append(Choice(line, label, gear.spell_strike(threat.strike) * (threat.strike.rating is not None)))
    return [*items, Choice("defend ...", "Any other attack…")]


def keyed(items: Iterable[Choice]) -> list[Choice]:
    return [item._replace(key=str(n) if n <= 9 else "") for n, item in enumerate(items, 1)]


def modify(state: State) -> list[Choice]:
    step = state.pending[0]
    foe, texts = throws.foe_rolls(step), [*state.hero(step.hero).virtues]
    if isinstance(step, Attack):
        texts += state.retinue(step.retinue).abilities
    return _those(
        (True, "+", 'modify "Advantage" dice=1', "+1d"),
        (True, "-", 'modify "Hindrance" dice=-1', "-1d"),
        (True, "m", "modify ...", "A modifier with a label…", "dice, TN or damage"),
        (True, "f", "boost favoured", "Favoured"),
        (True, "i", "boost ill-favoured", "Ill-favoured"),
        (not foe, "h", "boost inspired", "Hope while Inspired", "+2d"),
        (not isinstance(step, Attack), "s", "support", "Support", "another's Hope gives +1d"),
    ) + keyed(Choice(spell("modify", _name(t)) + " ...", _name(t), t.partition(":")[2].strip()) for t in texts)


def battle(state: State) -> list[Choice]:
    onset = state.round == 1 and not state.result and bool(state.heroes)
    calm = not aftermath.under_way(state) and bool(state.heroes)
    return _those(
        (state.result, "n", "conflict", "The next conflict", "the heroes stay as they are"),
        (onset and not state.opened, "b", "@opening", "The opening Battle roll"),
        (onset, "a", "ambush ...", "The Company lays an ambush"),
        (onset, "d", "ambushed ...", "The Company is ambushed"),
        (onset, "v", "volleys ?", "Opening volleys"),
        (not state.result, "p", "@purposes", "Each side's purpose"),
        (any(each.wounded or each.dying for each in state.heroes), "h", "aid", "First Aid"),
        (calm, "r", "rest ...", "Rest"),
        (not state.result, "e", "end", "End the conflict", "by the Loremaster's word"),
        (True, "c", "check ...", "Read any roll"),
        (True, "i", "@prepare", "Heroes and adversaries", "add, import, library"),
        (True, "s", "@rulings", "Rulings", "the settings of this save"),
    )


def prepare(state: State) -> list[Choice]:
    return _those(
        (True, "i", "@import", "Import a file", "TOML, Foundry, Roll20 or Obsidian"),
        (True, "l", "@library", "Fetch from your library", "and a few example foes"),
        (True, "h", "hero ...", "Add a hero"),
        (True, "c", "hero ally=yes ...", "Add a Loremaster character"),
        (True, "a", "adversary ...", "Enter an adversary"),
        (state.adversaries, "m", "muster ...", "Muster a retinue", "of the adversaries entered"),
        (True, "r", "retinue ...", "Add a retinue", "the short form"),
        (state.adversaries or state.heroes, "n", "ability", "Note a Virtue or Fell Ability"),
        (state.adversaries or state.heroes, "k", "keep", "Keep in your library"),
        (True, "f", "@library forget", "Take out of your library"),
        (True, "d", "dismiss", "Take out of the game"),
    )


def rulings(state: State) -> list[Choice]:
    return [
        Choice(spell("set", f"rule.{name.replace('_', '-')}", "no" if on else "yes"), f"{'■' if on else '□'} {label}")
        for name, label in corrections.RULES.items()
        for on in [getattr(state.rules, name)]
    ]

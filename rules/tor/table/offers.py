"""What the table is offered and reminded of while no question is open."""

from msgspec.structs import replace

from redbook.rules.core.deeds import opens
from redbook.rules.core.parsing import quote, spell
from redbook.rules.core.questions import Answer
from redbook.rules.tor.conflict import abilities, aftermath, harm
from redbook.rules.tor.field import engagement
from redbook.rules.tor.field.engagement import Threat
from redbook.rules.tor.state.position import LOREMASTER, State
from redbook.rules.tor.state.sheets import Hero
from redbook.rules.tor.table import ability_menus, campaign_menus, sheet_menus, tale


def defence(state: State, threat: Threat) -> tuple[str, str]:
    """Its label and its command."""
    foes = state.retinue(threat.retinue)
    several = len(engagement.strikes(foes, threat.part)) > 1
    line = spell("defend", threat.hero, foes.name, weapon=threat.strike.name if several else None)
    mixed = threat.part != "leader" and len(foes.minions) > 1
    by = f"kind={quote(foes.label(threat.part))}" if mixed else threat.part
    does = "shoots" if threat.strike.ranged else "attacks"
    return f"{foes.called(threat.part)} {does} {threat.hero}", f"{line} {by}"


def _turn_of(state: State, hero: Hero) -> list[Answer]:
    if hero.knocked_back:
        return [Answer("", f"{hero.name} recovers", spell("recover", hero.name), True)]
    if not hero.target and len(state.standing) > 1:
        first, *others = (foes.name for foes in state.standing[:3])
        instead = [Answer("", f"or {name}", spell("attack", hero.name, name)) for name in others]
        return [Answer("", f"{hero.name} attacks {first}", spell("attack", hero.name, first), True), *instead]
    foes = state.retinue(hero.target or state.standing[0].name)
    attack = spell("attack", hero.name, foes.name)
    called = [Answer("v", "Called Shot", f"{attack} called")] if foes.guarded else []
    behind = [
        Answer(key, f"at the {foes.label(part)}", spell("attack", hero.name, foes.name, kind=foes.label(part)))
        for key, part in zip("VXY", foes.kinds[1:], strict=False)
    ]
    return [Answer("", f"{hero.name} attacks {foes.name}", attack, True), *called, *behind]


def offers(state: State) -> list[Answer]:
    """The next thing in the round's order is under Enter, and under `y`, which is never taken for a spare key."""
    if state.preparing:
        return [Answer("y", f"put {state.encounter} away", spell("prepare", state.encounter), seat=LOREMASTER)]
    if tale.is_told(state):
        return _between_fights(state) + _besides(state)
    if state.result:
        return _besides(state)
    keyed = [replace(offer, key="y") if offer.default and not offer.key else offer for offer in _next(state)]
    return [replace(offer, seat=offer.seat or LOREMASTER) for offer in keyed] + _besides(state)


def _besides(state: State) -> list[Answer]:
    """The abilities whose moment it is, and Hope at a rest."""
    found = [
        Answer(key, each.ability.name, ability_menus.using(each), seat=each.seat)
        for key, each in zip("ezZ", abilities.timely(state), strict=False)
        if abilities.is_open(state, each)
    ]
    wanting = any((hero.hope or 0) < (hero.max_hope or 0) for hero in state.present)
    if state.campaign.resting and state.fellowship and wanting and not aftermath.under_way(state):
        found.append(Answer("F", f"Fellowship ({state.fellowship}) for Hope", "hearten"))
    return found


def _between_fights(state: State) -> list[Answer]:
    if venture := state.venture:
        label = "the Introduction" if venture.introducing else "the next roll"
        return [Answer("r", label, opens(campaign_menus.attempt), True)]
    if state.journey:
        return [Answer("j", "the journey goes on", "onward", True, LOREMASTER)]
    if state.campaign.phase == "adventuring":
        return []
    return [Answer("t", "train", "train", True), Answer("v", "undertaking", opens(sheet_menus.undertaking))]


def _next(state: State) -> list[Answer]:
    if harm.stalemate(state):
        return [Answer("v", "the purpose was met", "end victory"), Answer("d", "it was not", "end defeat")]
    for foes in state.standing:
        if foes.leader_fell and foes.leader_fell < state.round:
            seize = Answer("", f"{foes.name}: a minion seizes command", spell("command", foes.name), True)
            flee = Answer("v", f"{foes.name}: they flee", spell("rout", foes.name), foes.hate == 0)
            return [flee] if foes.hate == 0 else [seize, flee]
    if not (state.fighting and state.standing):
        return []
    if waiting := engagement.to_act(state):
        return [replace(offer, seat=waiting[0].name) for offer in _turn_of(state, waiting[0])]
    idle = [r.name for r in state.standing if _can_work(state, r.name)]
    work = [Answer("w", f"{name}: work", spell("work", name)) for name in idle[:1]]
    if len(state.standing) == 1:  # with more, the same key asks which
        work += [Answer("g", "surge first", spell("surge", name)) for name in _can_surge(state)]
    if due := engagement.due(state):
        others = {t.part: t for t in reversed(due) if t[:2] == due[0][:2] and t.part != due[0].part}
        foes = state.retinue(due[0].retinue)
        swap = [
            Answer(
                key,
                f"{foes.label(part) if len(foes.minions) > 1 else f'a {part}'} instead",
                defence(state, others[part])[1],
            )
            for key, part in zip("vVXY", (part for part in foes.parts if part in others), strict=False)
        ]
        return [Answer("", *defence(state, due[0]), True), *swap, *work]
    following = (
        f"round {state.round + 1}" if not state.volleys else "next volley" if state.volleys > 1 else "close quarters"
    )
    return [Answer("", following, "round", True), *work]


def _can_surge(state: State) -> list[str]:
    return [
        foes.name
        for foes in state.standing
        if foes.hate != 0 and not (foes.advanced or foes.has_attacked)
        if not (foes.frozen or foes.surprised or state.volleys)
    ]


def _can_work(state: State, name: str) -> bool:
    foes = state.retinue(name)
    busy = foes.working or foes.has_attacked or (foes.advanced and state.rules.one_advance)
    return not (busy or foes.frozen or foes.surprised or state.volleys or engagement.engaging(state, foes))


def reminders(state: State) -> list[str]:
    grave = [
        f"{hero.name} is Dying: a Healing roll must succeed within the hour." for hero in state.heroes if hero.dying
    ]
    grave += [f"{hero.name} is poisoned: no rest until it is cured." for hero in state.present if hero.poison]
    grave += [
        f"{hero.name} is Ill-favoured on every roll until a Bout of Madness." for hero in state.present if hero.overcome
    ]
    if state.preparing:
        return ["Add its retinues, purposes and plans. No phone or spectator sees them."]
    if state.result or tale.is_told(state):
        return grave
    if not state.retinues:
        return [*grave, "Name each side's purpose, then add the enemy's retinues."]
    if state.volleys:
        return [*grave, "In a volley only missiles fly, heroes first."]
    armed = not state.fighting and any(hero.weapons for hero in state.fighters)
    if state.round == 1 and not (state.opened or any(hero.acted for hero in state.heroes)):
        opening = "One hero may make an opening Battle roll."
        return [*grave, f"{opening} Stances begin the fight." if armed else opening]
    if armed:
        return [*grave, "Close quarters begin with each hero's stance."]
    if state.fighting and (state.stack or engagement.to_act(state) or not _can_surge(state)):
        return grave
    return [*grave, "As Defense begins, each retinue may advance once: by work or by a surge."]

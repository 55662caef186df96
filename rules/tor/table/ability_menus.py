"""Using abilities, and saying what they do."""

from redbook.rules.core.deeds import Deed, Intent, Menu, opens
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.tor.conflict import roster
from redbook.rules.tor.content.abilities import Ability, named
from redbook.rules.tor.content.suggestions import suggest
from redbook.rules.tor.field import powers
from redbook.rules.tor.state.position import LOREMASTER, State
from redbook.rules.tor.table.listing import numbered, one_of

_FIGURES = ("cost", "dice", "tn", "damage", "endurance", "drive", "dread")


def abilities(sight: Sight[State]) -> Menu | Intent:
    state = sight.state
    usable = [
        Deed(spell("use", p.owner, p.ability.name), f"{p.owner}: {p.ability.name}", p.ability.does(p.drive))
        for p in powers.of_all(state)
        if p.ability.on in ("turn", "round") and not p.ability.standing
        if sight.seat.plays(LOREMASTER if p.fell else p.owner)
    ]
    bearers = roster.bearers(state)
    editors = [Deed(opens(of, name), f"{name}…", "what its abilities do", seat=LOREMASTER) for name in bearers]
    return one_of("Whose abilities?", [*usable, *editors])


def _form(who: str, ability: Ability) -> str:
    figures = {name: str(getattr(ability, name)) for name in _FIGURES if getattr(ability, name)}
    favour = {1: " favoured", -1: " ill-favoured"}.get(ability.favour, "")
    return f"{spell('power', who, ability.name, on=ability.on, when=ability.when, **figures)}{favour} ..."


def of(sight: Sight[State], who: str) -> Menu:
    state, sort = sight.state, roster.sort_of(sight.state, who)
    if sort == "hero":
        texts, acting, drive = [*state.hero(who).virtues], [*state.hero(who).powers], "Hope"
    else:
        foes = [foe for foe in state.adversaries if foe.name == who]
        foes = [*map(state.retinue(who).foe, state.retinue(who).parts)] if sort == "retinue" else foes
        texts, acting = [t for foe in foes for t in foe.abilities], [a for foe in foes for a in foe.powers]
        drive = "Resolve" if foes[0].resolve else "Hate"
    deeds = {each.name: Deed(_form(who, each), each.name, each.does(drive)) for each in acting}
    for text in texts:
        name, guess = named(text)[0], suggest(text)
        note = f"to confirm: {guess.does(drive)}" if guess else "a reminder"
        deeds.setdefault(name, Deed(_form(who, guess or Ability(name)), name, note))
    new = [
        Deed(f"{spell('power', who)} ...", "A new one that acts…", key="+"),
        Deed(spell("ability", who), "A new text…", key="0"),
    ]
    return Menu(who, [*numbered(deeds.values()), *new])

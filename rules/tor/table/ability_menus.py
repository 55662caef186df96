"""Using abilities, and saying what they do."""

from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, Says, only_if, opens, steps
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, listed
from redbook.rules.tor.conflict import gifts
from redbook.rules.tor.conflict.abilities import BETWEEN_ROLLS
from redbook.rules.tor.content.abilities import AMOUNTS, SCENES, Ability, named
from redbook.rules.tor.content.suggestions import suggest
from redbook.rules.tor.field import powers
from redbook.rules.tor.field.powers import Power
from redbook.rules.tor.state.position import LOREMASTER, State, hero_names
from redbook.rules.tor.table.listing import menu, numbered

_FIELDS = ("on", "when", "cost", *AMOUNTS, "dread", "times", "whom", "lasts", "limit", "uses")
_USE_KEYS = "adefghijk"


def using(power: Power) -> str:
    line = spell("use", power.owner, power.ability.name)
    return f"{line} on=?" if power.fell and power.ability.whom == "opponent" else line


def usable(state: State, owner: str = "") -> list[Deed]:
    """Those that need no roll, each under a key of its own."""
    found = [
        each
        for each in powers.of_all(state)
        if each.ability.on in BETWEEN_ROLLS and not each.ability.standing and owner in ("", each.owner)
    ]
    return [
        Deed(using(p), f"{p.owner}: {p.ability.name}", p.ability.summary(p.drive), _USE_KEYS[n : n + 1], seat=p.seat)
        for n, p in enumerate(found)
    ]


def abilities(sight: Sight[State]) -> Menu | Intent:
    state = sight.state
    if not sight.seat.plays(LOREMASTER):
        return opens(of, sight.seat.name or "") if sight.seat.name in hero_names(state) else NOTHING
    bearers = [*hero_names(state), *(foes.name for foes in state.standing)]
    waiting = len(gifts.unconfirmed(state))
    deeds = [
        *usable(state),
        *numbered(Deed(opens(of, name), f"{name}…", "what its abilities do") for name in bearers),
        only_if(state.adversaries, Deed(opens(_stat_blocks), "A stat block…", key="b"), "None is entered."),
        only_if(waiting, Deed(CONFIRM, "Confirm suggested effects", f"{waiting} to go", "c"), "None is waiting."),
        Deed(opens(scene), "The scene", SCENES.listed(state.scene) if state.scene else "", "s"),
    ]
    return Menu("Abilities", deeds)


def _stat_blocks(sight: Sight[State]) -> Menu | Intent:
    return menu("Whose abilities?", [Deed(opens(of, foe.name), foe.name) for foe in sight.state.adversaries])


def scene(sight: Sight[State]) -> Menu:
    def flipped(tag: str) -> Deed:
        tags = SCENES.ordered({*sight.state.scene} ^ {tag})
        return Deed(
            spell("scene", ",".join(tags) or "none"), f"{'■' if tag in sight.state.scene else '□'} {SCENES[tag]}"
        )

    return Menu("The scene", numbered(map(flipped, SCENES)), "Abilities can turn on it.")


def _form(who: str, ability: Ability) -> str:
    blank = Ability(ability.name)
    given = {name: str(getattr(ability, name)) for name in _FIELDS if getattr(ability, name) != getattr(blank, name)}
    favour = {1: " favoured", -1: " ill-favoured"}.get(ability.favour, "")
    return f"{spell('power', who, ability.name, **given, does=','.join(ability.does) or None)}{favour} ..."


def of(sight: Sight[State], who: str) -> Menu:
    sheets = gifts.sheets_of(sight.state, who)
    drive = gifts.drive_of(sheets[0])
    deeds = {a.name: Deed(_form(who, a), a.name, a.in_full(drive)) for sheet in sheets for a in sheet.powers}
    for text in (text for sheet in sheets for text in gifts.texts_of(sheet)):
        name, guess = named(text)[0], suggest(text)
        note = f"to confirm: {guess.summary(drive)}" if guess else "a reminder"
        deeds.setdefault(name, Deed(_form(who, guess or Ability(name)), name, note))
    new = [
        Deed(f"{spell('power', who)} ...", "A new one that acts…", key="+"),
        Deed(spell("ability", who), "A new text…", key="0", seat=LOREMASTER),
    ]
    return Menu(who, [*usable(sight.state, who), *numbered(deeds.values()), *new])


def _confirming(sight: Sight[State], passed: int = 0) -> Menu | Intent:
    """One suggestion after another. Those that are passed over stay reminders."""
    waiting = [*gifts.unconfirmed(sight.state).items()][passed:]
    if not waiting or not (guess := suggest(waiting[0][0])):
        return Says(
            f"{count(passed, 'ability stays a reminder', 'abilities stay reminders')}."
            if passed
            else "All are confirmed."
        )
    text, bearers = waiting[0]
    drive, again = gifts.drive_of(gifts.sheets_of(sight.state, bearers[0])[0]), opens(_confirming, passed)
    deeds = [
        Deed(steps(spell("confirm", bearers[0], guess.name), again), "Yes", key="y"),
        Deed(steps(_form(bearers[0], guess), again), "Change it first…", f"for {bearers[0]}", "c"),
        Deed(opens(_confirming, passed + 1), "No, keep it as a reminder", key="n"),
    ]
    whose = listed([*bearers[:2], count(len(bearers) - 2, "other")] if bearers[3:] else bearers)
    return Menu(f"{whose} · {len(waiting)} to go", deeds, f"{text} → {guess.in_full(drive)}.")


CONFIRM = opens(_confirming)

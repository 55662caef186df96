"""What the Loremaster and the heroes can do, with the usual key of each."""

from redbook.rules.core.deeds import Deed, Shows, grouped, opens
from redbook.rules.core.seats import Sight
from redbook.rules.tor.field import throws
from redbook.rules.tor.state.position import LOREMASTER, State
from redbook.rules.tor.table import ability_menus, campaign_menus, hero_menus, library_menus, menus, tale
from redbook.rules.tor.table.topics import Page


def deeds(sight: Sight[State]) -> list[Deed]:
    state = sight.state
    told = tale.is_told(state)
    live = not (state.result or told)
    foes, fighting = live and bool(state.standing), live and state.fighting
    calm, rolling, pressed = live and not fighting, bool(throws.open_throw(state)), state.enemy >= 3
    gathering, ready = calm and state.round == 1 and not pressed, foes and bool(state.heroes)
    company = grouped(
        "The Company",
        Deed(opens(hero_menus.stances), "stances", "stances and targets", "s", id="stances", likely=ready),
        Deed(opens(hero_menus.attacks), "attack", "any hero's attack", "a", id="attack", likely=fighting),
        Deed(
            opens(hero_menus.actions),
            "modify" if rolling else "actions",
            "actions, or modify the roll",
            "m",
            id="actions",
            likely=fighting or rolling,
            asking=rolling,
        ),
    )
    defend = Deed(opens(menus.defences), "defend", "an adversary's attack", "d", id="defend", likely=fighting)
    objective = grouped(
        "The Company",
        Deed("objective company +1", "Company", "the Company's objective up", "+", id="up", likely=live),
        Deed("objective company -1", "back", "the Company's objective down", "-", id="down", likely=False),
    )
    idle = foes and calm
    enemy = _loremasters(
        "The enemy",
        Deed("objective enemy +1", "enemy", "the furthest retinue up", "]", id="enemy-up", likely=idle),
        Deed("objective enemy -1", "back", "the furthest retinue down", "[", id="enemy-down", likely=False),
        Deed(opens(menus.by_a_retinue, "surge"), "surge", "spend Hate to advance", "g", id="surge", likely=foes),
        Deed(opens(menus.by_a_retinue, "work"), "work", "an unengaged retinue advances", "w", id="work", likely=idle),
        Deed(opens(menus.retinue), "foe", "a retinue: leader, command, rout", "f", id="foe", likely=foes),
        Deed(
            opens(menus.hate), "Hate", "spend Hate on a Fell Ability", "H", id="hate", likely=fighting, asking=fighting
        ),
    )
    effects, battle = opens(menus.effects), "rest, next conflict" if state.result else "battle"
    unopposed = calm and not foes
    conflict = _loremasters(
        "The conflict",
        Deed(effects, "complication", "complications and advantages", "c", id="effect", likely=foes and pressed),
        Deed(opens(menus.purposes), "purpose", "each side's purpose", "p", id="purpose", likely=gathering),
        Deed(opens(hero_menus.enlist), "hero", "add a hero", "h", id="hero", likely=gathering),
        Deed(opens(menus.muster), "retinue", "add a retinue", "r", id="retinue", likely=calm),
        Deed(
            opens(library_menus.prepare),
            "import",
            "import, library and adversaries",
            "i",
            id="prepare",
            likely=unopposed,
        ),
        Deed(opens(menus.battle), battle, "onset, rest, rulings", "b", id="battle"),
        Deed("round", "round", "the next round or volley", "t", id="round", likely=live),
    )
    conflict += _loremasters(
        "The campaign",
        Deed(
            opens(campaign_menus.between),
            "campaign",
            "journey, Council, rest, session",
            "C",
            id="campaign",
            likely=not (fighting or state.preparing),
        ),
        Deed(opens(campaign_menus.shadow), "Shadow", "Shadow tests, Scars, madness", "S", id="shadow", likely=told),
        Deed(
            opens(campaign_menus.prepared),
            "encounters",
            "prepared encounters",
            "P",
            id="encounters",
            likely=(bool(state.encounters) or told or state.preparing) and not fighting,
        ),
    )
    conflict += grouped(
        "The campaign",
        Deed(opens(ability_menus.abilities), "abilities", "use or edit abilities", "A", id="abilities", likely=False),
    )
    odds = rolling and state.odds
    pages = grouped(
        "The conflict",
        Deed(Shows(Page.IN_PLAY), "in play", "modifiers and abilities in full", "I", id="in-play", likely=False),
        Deed(opens(hero_menus.chances), "odds", "the odds in full", "O", id="chances", likely=odds, asking=rolling),
    )
    heroes = [
        Deed(
            opens(hero_menus.hero, hero.name),
            hero.name,
            f"actions of {hero.name}",
            str(n) if n <= 9 else "",
            seat=hero.name,
            id=f"hero-{n}",
            group="The Company",
            likely=False,
        )
        for n, hero in enumerate(state.heroes, 1)
    ]
    return [*company, *_loremasters("The enemy", defend), *objective, *enemy, *conflict, *pages, *heroes]


def _loremasters(group: str, *own: Deed) -> list[Deed]:
    return [deed._replace(seat=LOREMASTER) for deed in grouped(group, *own)]

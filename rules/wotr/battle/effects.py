"""Carrying out the mechanisms of Combat cards, and the choices that they leave to their players."""

from redbook.rules.core.combat import MOST_DICE, ROLES, Role
from redbook.rules.wotr.battle.round_state import (
    Scene,
    companions,
    figures,
    heir,
    leadership,
    leading_companions,
    level_of,
    nazgul_leadership,
    rating,
    rider_shines,
    volley,
    without,
)
from redbook.rules.wotr.content.characters import CAST
from redbook.rules.wotr.content.combat_cards import DECK
from redbook.rules.wotr.content.mechanisms import (
    Alter,
    Amount,
    Bleed,
    Cancel,
    Forfeit,
    Mechanism,
    Sacrifice,
    Score,
    Silence,
    Slay,
    Strike,
    Test,
    Withdraw,
)
from redbook.rules.wotr.state.combat import Played, other


def amount(scene: Scene, role: Role, of: Amount) -> int:
    match of:
        case "paid":
            return scene[role].paid
        case "elites":
            return scene[role].army.elites
        case "leadership":
            return leadership(scene, role)
        case "companions":
            return max(1, len(companions(scene[role].army)))
    return of


def passes(scene: Scene, role: Role, test: Test) -> bool:
    own, enemy = scene[role], scene[other(role)]
    match test:
        case "unopposed":
            return not scene.battle.force(other(role)).card
        case "stench":
            return nazgul_leadership(scene) >= leadership(scene, other(role))
        case "scored":
            return own.hits > 0
        case "ahead":
            return own.hits > enemy.hits + enemy.extra + own.ones
        case "hit-twice":
            return enemy.hits >= 2
        case "double":
            return own.army.units >= 2 * enemy.army.units


def wounded(scene: Scene, role: Role, hits: int) -> Scene:
    return scene.changed(role, wounds=hits, taken=scene[role].taken + hits) if hits else scene


def carry_out(scene: Scene, role: Role, mechanism: Mechanism) -> Scene:
    """Any mechanism but an Attack, which needs dice."""
    played, enemy = scene.battle.force(role).card, other(role)
    assert played
    match mechanism:
        case Cancel():
            return scene.changed(enemy, void="cancelled")
        case Withdraw():
            return scene.changed(role, withdraws=True)
        case Silence():
            return scene.changed(enemy, silenced=_picked(played, _to_silence(scene, enemy)))
        case Forfeit():
            paid = _forfeit(scene, role, mechanism, played)
            return scene.changed(role, forfeited=paid, paid=paid)
        case Bleed(most, sparing):
            usual = scene[enemy].army.hits_to_destroy if sparing else most
            paid = min(most, usual if played.spend is None else played.spend, scene[role].army.hits_to_destroy - 1)
            return scene.changed(role, wounds=paid, paid=paid)
        case Alter():
            return _alter(scene, role, mechanism)
        case Score(hits):
            scorer = role if hits > 0 else enemy
            return scene.changed(scorer, hits=max(0, scene[scorer].hits + hits)).changed(role, added=hits)
        case Strike(hits):
            return wounded(scene, enemy, hits)
        case Sacrifice():
            return _sacrifice(scene, role, played)
        case Slay():
            return _slay(scene, role, mechanism, played)
    raise TypeError(mechanism)


def _picked(played: Played, candidates: list[str]) -> str:
    """The player's pick if it can be had, and otherwise the first."""
    if played.who == "nobody" or not candidates:
        return ""
    return played.who if played.who and played.who in candidates else candidates[0]


def _to_silence(scene: Scene, role: Role) -> list[str]:
    """The one who does the most comes first."""

    def weight(name: str) -> tuple[bool, int]:
        captain = CAST[name].captain if name in CAST else name == "captain"
        return name == "gandalf-white" and rider_shines(scene), rating(name) + captain

    return sorted(companions(scene[role].army), key=weight, reverse=True)


def _forfeit(scene: Scene, role: Role, forfeit: Forfeit, played: Played) -> int:
    match forfeit.what:
        case "companions":
            return sum(map(rating, leading_companions(scene)))
        case "companion":
            return min(map(rating, leading_companions(scene)), default=1)
        case "heir":
            return rating(heir(scene) or "strider")
        case "chosen":
            useful = max(1, volley(scene, other(role)).roll.dice - 1)
            wanted = useful if played.spend is None else played.spend
            return wanted if played.forced else min(wanted, nazgul_leadership(scene))
    return forfeit.what


def _alter(scene: Scene, role: Role, alter: Alter) -> Scene:
    added = {part: amount(scene, role, getattr(alter, part)) for part in ("roll", "reroll", "fewer", "sure")}
    for whom in {"own": (role,), "enemy": (other(role),), "both": ROLES}[alter.whose]:
        fighter = scene[whom]
        scene = scene.changed(
            whom,
            **{part: getattr(fighter, part) + more for part, more in added.items()},
            cap=min(fighter.cap, alter.cap),
            no_reroll=fighter.no_reroll or alter.no_reroll,
            backfires=fighter.backfires or alter.backfires,
        )
    return scene


def _fall(scene: Scene, role: Role, name: str) -> Scene:
    return scene.changed(role, army=without(scene[role].army, name), fallen=(*scene[role].fallen, name))


def _to_sacrifice(scene: Scene, role: Role) -> list[str]:
    """The least first."""
    army = scene[role].army
    captains = ["captain"] if army.captains else []
    return [*figures(scene, role, "leader"), *captains, *reversed(figures(scene, role, "companion"))]


def _sacrifice(scene: Scene, role: Role, played: Played) -> Scene:
    hits, candidates = scene[other(role)].hits, _to_sacrifice(scene, role)
    saviours = [name for name in candidates if hits - level_of(name) < scene[role].army.hits_to_destroy]
    if not hits or not (name := _picked(played, saviours + candidates)):
        return scene
    cancelled = min(hits, level_of(name))
    scene = _fall(scene, role, name).changed(role, felled=name, added=-cancelled)
    return scene.changed(other(role), hits=hits - cancelled)


def _slay(scene: Scene, role: Role, slay: Slay, played: Played) -> Scene:
    own = scene[role]
    hits = max(own.hits, own.reroll_hits) if played.all_hits and own.reroll_hits else own.reroll_hits
    reached = [
        name
        for group, price in slay.prices
        for name in figures(scene, other(role), group)
        if hits >= (level_of(name) if price == "level" else price)
    ]
    if not (name := _picked(played, reached)):
        return scene
    return _fall(scene, other(role), name).changed(role, hits=max(0, own.hits - slay.spends), felled=name)


def spendable(scene: Scene, role: Role, card: str) -> range:
    """What `spend` can be for the card, as the round begins."""
    for mechanism in DECK[card].mechanisms:
        if isinstance(mechanism, Bleed):
            return range(min(mechanism.most + 1, scene[role].army.hits_to_destroy))
        if mechanism == Forfeit("chosen"):
            return range(1, max(1, nazgul_leadership(scene)) + 1)
    return range(0)


def pickable(scene: Scene, role: Role, card: str) -> list[str]:
    """What `who` can be for the card, as the round begins."""
    for mechanism in DECK[card].mechanisms:
        match mechanism:
            case Silence():
                return [*dict.fromkeys(_to_silence(scene, other(role)))]
            case Sacrifice():
                return [*_to_sacrifice(scene, role), "nobody"]
            case Slay(prices):
                return [*(name for group, _ in prices for name in figures(scene, other(role), group)), "nobody"]
    return []


def ways_to_play(scene: Scene, role: Role, card: str) -> list[Played]:
    """The default, and then each choice that is worth offering."""
    chosen = [Played(card, spend=spend) for spend in spendable(scene, role, card) if spend < MOST_DICE]
    chosen += [Played(card, who=name) for name in pickable(scene, role, card)]
    return [Played(card), *(chosen if len(chosen) > 1 else [])]

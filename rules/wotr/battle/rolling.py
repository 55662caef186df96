"""Entering a battle's dice, as faces or as hits."""

from redbook.rules.core.combat import ROLE_NAMES
from redbook.rules.core.dice import expect_faces, hits_in, spell_faces
from redbook.rules.core.events import Rolled, Told
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.battle import rounds
from redbook.rules.wotr.battle.round_replay import hits_given, progress
from redbook.rules.wotr.battle.round_state import volley
from redbook.rules.wotr.battle.stepper import card_title, current, rescore, who
from redbook.rules.wotr.state.combat import Battle, Faces
from redbook.rules.wotr.state.position import State

# An entry replaces whatever stood for the same dice, and for a re-roll that followed them.
_CLEARED: dict[str, dict[str, object]] = {
    "attack": {"attack": (), "attack_hits": None},
    "roll": {"faces": (), "reroll": (), "hits": None, "reroll_hits": None, "ones": None},
    "reroll": {"reroll": (), "reroll_hits": None},
}


def _enter(play: Play[State], told: str, **entry: object) -> None:
    before = progress(battle := current(play.state))
    role, part = before.role, before.halt.part
    force = battle.force(role)
    recounted = hits_given(before.halt, force) is not None
    counted = tuple(old for old in force.counted or () if old.part != part and (part, old.part) != ("roll", "reroll"))
    battle = battle.with_force(role, **_CLEARED[part] | entry, counted=counted or None)
    now = progress(battle)
    if told:
        play.tell(told)
    if part == "attack":
        thrown, scorer = now.thrown[role, "attack"], card_title(battle, role)
        hits, faces, expected = thrown.hits, thrown.faces, rounds.expected_hits(thrown.halt)
    elif now.has_rolled(role):
        thrown, scorer = now.thrown[role, "roll"], who(battle, role)
        last = now.thrown.get((role, "reroll"))
        hits, faces = (last or thrown).hits, thrown.faces + (last.faces if last else ())
        expected = rounds.expected_hits(thrown.halt)
    else:
        rescore(play, battle)
        return
    text = f"{scorer} scores {count(hits, 'hit')}."
    # Dice that are counted a second time are in the side's luck already.
    play.record(Told(text) if recounted else Rolled(text, battle.side_of(role), "combat hits", hits, expected, faces))
    rescore(play, battle)


def roll_faces(play: Play[State], faces: Faces) -> None:
    halt = progress(current(play.state)).halt
    expect_faces(faces, halt.throw.dice)
    told = f"{ROLE_NAMES[halt.role]} {'re-rolls' if halt.part == 'reroll' else 'rolls'} {spell_faces(faces)}."
    _enter(play, told, **{"faces" if halt.part == "roll" else halt.part: faces})


def _shown_hits(battle: Battle) -> int:
    """On the faces of the roll whose re-roll is asked for."""
    now = progress(battle)
    first = now.thrown[now.role, "roll"] if now.halt.part == "reroll" else None
    return hits_in(first.faces, first.halt.throw.target) if first else 0


def hits_possible(state: State) -> tuple[int, int]:
    battle = current(state)
    return _shown_hits(battle), _shown_hits(battle) + progress(battle).halt.throw.dice


def details(battle: Battle, hits: int) -> dict[str, int]:
    """What else a card needs to know of a roll that is given as hits alone, and the most that each can be."""
    halt = progress(battle).halt
    if halt.part != "roll":
        return {}
    most = {
        "rerolled": min(hits, volley(halt.scene, halt.role).rerolls) * rounds.reads_rerolls(battle, halt.role),
        "ones": (halt.throw.dice - hits) * halt.scene[halt.role].backfires,
    }
    return {name: limit for name, limit in most.items() if limit > 0}


def roll_hits(play: Play[State], hits: int, rerolled: int | None, ones: int | None) -> None:
    battle = current(play.state)
    halt = progress(battle).halt
    if halt.part != "roll":
        if rerolled or ones:
            raise Invalid("rerolled and ones go with the hits of a whole roll and re-roll.")
        _enter(play, "", **{f"{halt.part}_hits": hits - _shown_hits(battle)})
        return
    if (rerolled or 0) > (most := min(hits, volley(halt.scene, halt.role).rerolls)):
        raise Invalid(f"The re-roll can have scored {count(most, 'hit')} at most, not {rerolled}.")
    if (ones or 0) > halt.throw.dice - hits:
        raise Invalid(f"With {count(hits, 'hit')}, {halt.throw.dice - hits} of the dice can show a 1, not {ones}.")
    _enter(play, "", hits=hits, reroll_hits=rerolled, ones=ones)

"""Each step of a Hunt as a question to the table."""

from msgspec.structs import replace

from redbook.rules.core.deeds import verb_of
from redbook.rules.core.dice import spell_faces, spell_target
from redbook.rules.core.parsing import spell
from redbook.rules.core.questions import AUTO, FACES, Answer, Question, Typed
from redbook.rules.core.words import count
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import GUIDES, HOBBITS, level
from redbook.rules.wotr.content.effects import Rule
from redbook.rules.wotr.content.events import EVENTS, TITLES
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import damage, hunt, hunt_box
from redbook.rules.wotr.state.position import Damage, Draw, Eyes, Reveal, Roll, State
from redbook.rules.wotr.turn import table_cards, tabling


def _spending(state: State, rule: Rule, key: str, intent: str, does: str = "") -> list[Answer]:
    """The card on the table that has the rule, for its own side."""
    card = table_cards.ruling(state, rule)
    if not card or not table_cards.in_force(state, card):
        return []
    return [Answer(key, TITLES[card] + does, intent, seat=EVENTS[card].side)]


def offers(state: State) -> list[Answer]:
    """The cards whose moment has come, and which wait for no question."""
    answers = (
        _spending(state, "ambushes", "B", "draw balrog", ": a tile") if table_cards.granted(state, "ambushes") else []
    )
    if table_cards.granted(state, "wearies"):
        choice = "weary ?" if tabling.of_deck(state, "free") else "weary"
        answers.append(Answer("S", "Sorrow and Toil: discard a card", choice, seat="shadow"))
    return answers


def question(state: State) -> Question | None:
    asked, step = _asked(state), hunt.asked(state)
    # A card's tile comes after the revealing one, and before those of Strongholds.
    between = isinstance(step, Draw) and step.source == "stronghold"
    waiting = [offer for offer in offers(state) if between or verb_of(offer.intent) != "draw"]
    return asked and replace(asked, answers=(*asked.answers, *waiting))


def _asked(state: State) -> Question | None:
    match hunt.asked(state):
        case Eyes():
            return _eyes(state)
        case Roll() as roll:
            return _dice(state, roll)
        case Draw() as draw:
            return _tile(state, draw)
        case Damage() as step:
            return _damage(state, step)
        case Reveal() as reveal:
            return _region(state, reveal)
    return None


def _eyes(state: State) -> Question:
    counts = hunt_box.eye_choices(state, {})[state.hunt.must_allocate :]
    return Question(
        "eyes",
        "How many Shadow dice are in the Hunt Box?",
        tuple(Answer(choice.key, "", f"eyes {choice.word}") for choice in counts),
        rule="Count the dice that the Shadow allocated and the Eyes that it rolled.",
        seat="shadow",
    )


def _dice(state: State, roll: Roll) -> Question:
    throw, so_far = hunt_box.throw_asked(state, roll), hunt.successes_possible(state)[0]
    dice = f"{count(throw.dice, 'die', 'dice')}, {spell_target(throw.target)} succeeds"
    answers = [
        Answer("0", "no more" if so_far else "no success", f"hits {so_far}"),
        Answer("s", "successes", "hits"),
        AUTO,
    ]
    if roll.faces:
        prompt = f"Hunt: after {spell_faces(roll.faces)}, re-roll {dice}."
    else:
        rerolls = min(throw.dice, hunt_box.rerolls(state, roll))
        prompt = f"Hunt: roll {dice}, {count(rerolls, 're-roll')}." if rerolls else f"Hunt: roll {dice}."
        answers += [] if roll.crebain else _spending(state, "spies", "f", "crebain")
    if roll.rerolls is None and not state.in_mordor and not state.board.followed:
        for key, who in zip("zy", hunt_box.HUNTERS, strict=True):
            mark = "✓" if getattr(state.hunted, who) else "?"
            answers.append(Answer(key, f"{'Nazgûl' if who == 'nazgul' else 'army'}{mark}", f"hunters {who}"))
    rule = (
        "The Shadow rolls a die for each of its dice in the Hunt Box, 5 at most. A 6 succeeds, with +1 for each "
        "earlier move this turn; a 1 always fails. Nazgûl, a Shadow army and a Shadow-held Stronghold in the "
        "Ring-bearers' region each re-roll one failure. Any success draws one tile."
    )
    return Question("dice", prompt, tuple(answers), FACES, rule, "shadow")


def _tile(state: State, draw: Draw) -> Question:
    why = f" for {REGIONS[draw.stronghold]}" if draw.stronghold else f" in place of {draw.aside}" if draw.aside else ""
    by_card = draw.source not in ("hunt", "mordor", "stronghold")
    eye = "has no effect" if by_card else f"is worth {hunt.eye_value(state, draw)}"
    answers = [
        Answer("", tile, spell("tile", tile) + (" die=?" if tiles.is_die(tile) else ""))
        for tile in dict.fromkeys(state.pool)
    ]
    answers.append(Answer("space", "draw for me", "auto"))
    answers += _spending(state, "prevents", "w", "prevent") + _spending(state, "redraws", "m", "redraw ?")
    rule = (
        "Type the tile's value (E for an Eye, D for the die), then r for Reveal and s for Stop. An Eye is worth the "
        "successes rolled; on the Mordor Track, every die in the Hunt Box; for a Stronghold, nothing."
    )
    return Question(
        "tile", f"Draw a tile{why}. An Eye {eye}.", tuple(answers), Typed("tile", "Tile", "0123-eEdDrs"), rule, "shadow"
    )


def _damage(state: State, step: Damage) -> Question:
    answers = [] if damage.must_lose(state, step) else [Answer("k", f"take {step.damage} Corruption", "take", True)]
    if step.draw.source != "bane":
        answers += _reductions(state, step)
    if not step.used:
        answers += _spending(state, "redraws", "r", "redraw", ": redraw")
    rule = (
        "In this order: one card on the table; the Guide's ability; one casualty, who is the Guide or a Companion "
        "drawn at random and takes off his Level; the rest is Corruption. A reveal comes last."
    )
    return Question(
        "damage", f"Tile {tiles.describe(step.tile)}: {step.damage} damage.", tuple(answers), rule=rule, seat="free"
    )


def _reductions(state: State, step: Damage) -> list[Answer]:
    answers, guide = [], state.guide
    if state.companions and "casualty" not in step.used:
        if step.draw.source != "foul":
            where = " to=?" if guide in HOBBITS else ""
            answers.append(Answer("g", f"lose {GUIDES[guide]} -{level(guide)}", f"lose {guide}{where}"))
        answers += [Answer("d", "lose by lot", "lose"), Answer("space", "draw the lot", "auto")]
    if guide in HOBBITS:
        answers.append(Answer("h", f"{GUIDES[guide]} leaves -1", f"separate {guide} to=?"))
    if not damage.gollum_objection(state, step):
        answers.append(Answer("v", "Gollum reveals -1", "gollum"))
    if not {"card", "casualty"} & {*step.used}:
        # The app can't tell what a card in the players' own words does, so it recalls them all.
        known = [card for card in table_cards.with_rule(state, "reduces") if table_cards.in_force(state, card)]
        for key, card in zip("123", [c for c in state.cards if c in known or c not in EVENTS], strict=False):
            if card in known:
                answers.append(Answer(key, f"{TITLES[card]} -1", spell("reduce", 1, card=card)))
            else:
                answers.append(Answer(key, card, spell("reduce", card=card)))
        answers.append(Answer("c", "a card", "reduce"))
    return answers


def _region(state: State, reveal: Reveal) -> Question:
    choices = hunt.reveal_choices(state, {})
    answers = [
        Answer(key, f"{choice.label} ({choice.note})", f"at {choice.word}", default=key == "1")
        for key, choice in zip("123", choices, strict=False)
    ]
    if len(choices) > len(answers):
        answers.append(Answer("a", f"all {len(choices)}", "at"))
    if reveal.cause:
        answers += _spending(state, "redraws", "r", "redraw", ": redraw")
    rule = (
        "Move the Ring-bearers up to their Progress, but not to end in a Free Peoples City or Stronghold that is "
        "unconquered. Each Shadow Stronghold that the path leaves, crosses or enters draws one more tile."
    )
    prompt = f"Revealed: where, up to {count(state.progress, 'region')} from {REGIONS[state.region]}?"
    return Question("region", prompt, tuple(answers), rule=rule, seat="free")

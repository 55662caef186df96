"""Cards in words, made from their data."""

from redbook.rules.core.words import count, listed, sentence
from redbook.rules.wotr.content import effects, tiles
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.events import DECKS, EVENTS
from redbook.rules.wotr.content.nations import ADJECTIVES, the
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.state.hosts import RANKS, figures_in_words
from redbook.rules.wotr.turn import table_cards


def _recruit(recruit: effects.Recruit) -> str:
    numbers = zip(RANKS, (recruit.regulars, recruit.elites, recruit.leaders), strict=True)
    figures = [count(recruit.units, f"{ADJECTIVES[recruit.nation]} unit")] if recruit.units else []
    figures += [figures_in_words(number, recruit.nation, rank) for rank, number in numbers if number]
    regions = recruit.where.regions
    where = f"in each of {REGIONS.listed(regions)}" if recruit.times > 1 else f"in {REGIONS.listed(regions, 'or')}"
    return f"recruit {'up to ' if recruit.up_to else ''}{listed(figures)} {recruit.where.named or where}"


def _politics(effect: effects.Politics) -> str:
    parts = (("activate {}", effect.activate), ("advance {}", effect.advance), ("put {} At War", effect.to_war))
    return "; ".join(form.format(listed(map(the, nations))) for form, nations in parts if nations)


def _plainly(effect: effects.Effect) -> str:
    match effect:
        case effects.Special(tile=tile):
            return f"bring the special tile {tile} into play" + (
                f" ({tiles.describe(tile)})" if tile[-1] in "rs" else ""
            )
        case effects.Corrupt(by=by):
            return f"heal {-by}" if by < 0 else f"add {by} Corruption"
        case effects.Recruit():
            return _recruit(effect)
        case effects.Politics():
            return _politics(effect)
        case effects.Draw(deck=deck, cards=cards):
            return f"draw {count(cards, f'{DECKS[deck]} card')}"
        case effects.Fly():
            return "any Nazgûl may move"
        case effects.Reveal():
            return "reveal the Fellowship"
        case effects.Kill(who=who):
            return f"{CHARACTERS[who]} is eliminated"
        case effects.Play(deck=deck):
            return f"another {DECKS[deck]} card may be played, for no die"
    raise TypeError(f"{effect} needs a `say`.")


def step(effect: effects.Effect) -> str:
    if effect.say:
        return effect.say
    return sentence(f"{f'with {effect.when.say}, ' if effect.when else ''}{_plainly(effect)}.")


def needs(name: str) -> str:
    return condition.say if (condition := EVENTS[name].needs) else ""


def text(name: str) -> str:
    card = EVENTS[name]
    return " ".join([*map(step, card.steps), *([f"Stays on the table. {card.table.say}"] if card.table else [])])


def leaving(name: str) -> str:
    """How a card leaves the table, other than by being spent."""
    ways, ransoms = table_cards.ways_out(name), [ransom.say for ransom in table_cards.ransoms(name).values()]
    goes = f"It goes when {listed(ways, 'or')}." if ways else ""
    return " ".join(filter(None, [goes, f"Bought off with {'; or '.join(ransoms)}." if ransoms else ""]))


def in_full(name: str) -> str:
    return " ".join(filter(None, [f"Needs {needs(name)}." if needs(name) else "", text(name), leaving(name)]))

"""A draft as a sheet: a picker for the next argument, or a form for them all."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from redbook.rules import Invalid, Refusal
from redbook.rules.core.arguments import Change, Choice, Kind, Number, Several
from redbook.rules.core.commands import Parameter
from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.figures import spell_value
from redbook.rules.core.game import Game
from redbook.rules.core.limits import shown
from redbook.rules.core.parsing import Call, quote, split
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import sentence
from redbook.saves.history import said, warnings
from redbook.tui.phone.pages.blocks import Block, Button, Count, Note, Options, Shape, Sheet, Words, card, drawn
from redbook.tui.phone.pages.look import Counsel, Entered, Look
from redbook.tui.phone.pages.reading import MANY, WORKING_OUT, buttons

_COUNTS = re.compile(r"\d{1,9}(?:/\d{1,9})*")
_MOST_COUNTED = 99_999


def _ticked(p: Parameter, kind: Kind) -> bool:
    return isinstance(kind, Several) or (p.many and kind.closed)


def number(word: str) -> int:
    """What a counter holds."""
    if not re.fullmatch("[0-9]{0,9}", word):
        raise Invalid(f"{shown(word)} is not a count.")
    return int(word or 0)


def _typed(p: Parameter, kind: Kind, entered: Entered) -> str:
    """A field's words as they would be typed for it."""
    words = entered.words(p.name)
    if _ticked(p, kind):
        return " ".join(map(quote, words)) if p.many else ",".join(words)
    counts = [entered.word(f"{p.name}/{n}") for n in range(len(kind.counted))]
    rest = next(iter(words), "")
    if any(counts):
        return "/".join(count or "0" for count in counts) + (f"+{rest.lstrip('+')}" if rest else "")
    return rest


def _field(p: Parameter, kind: Kind, label: str, held: Sequence[str], choices: Sequence[Choice]) -> Iterator[Block]:
    text, named = " ".join(map(quote, held) if p.many else held), {c.word: sentence(c.label) for c in choices}
    if p.flag:
        yield Options(p.name, "", (("yes", label),), tuple(held), several=True)
    elif _ticked(p, kind):
        figures = {choice.word: choice.figure for choice in choices if choice.figure}
        beside = tuple(figures.get(word, "") for word in named if figures)
        yield Options(p.name, label, tuple(named.items()), tuple(held), several=True, figures=beside)
    elif kind.closed:
        blank = {} if p.required or not kind.blank else {"": sentence(kind.blank)}
        yield Options(p.name, label, tuple((blank | named).items()), tuple(held or [""]))
    elif kind.counted and not p.many:
        found = _COUNTS.match(text)
        counts = dict(enumerate(found[0].split("/"))) if found else {}
        counters = [Count(f"{p.name}/{n}", what, counts.get(n, "")) for n, what in enumerate(kind.counted)]
        rest = text[found.end() :].lstrip("+") if found else text
        yield card(label, *counters, Words(p.name, "With", rest) if rest else None)
    elif isinstance(kind, Number) and not p.many:
        yield Count(p.name, label, text, kind.low, kind.high, isinstance(kind, Change))
    else:
        suggested = tuple((quote(word) if p.many else word, name) for word, name in named.items())
        yield Words(p.name, label, text, kind.hint, p.secret, suggested[: 2 * MANY], p.many)


def foreseen(game: Game[Any], sight: Sight[Any], line: str) -> tuple[Block, ...]:
    try:
        outcome = game.preview(sight, line)
    except Refusal as refusal:
        return (Note(str(refusal), "warn"),)
    if not outcome:
        return ()
    return drawn(Note(said(outcome.events), ""), Note(" ".join(warnings(outcome.events)), "warn"))


def _filled(draft: Draft, entered: Entered) -> Call:
    if entered.fields is None:
        return draft.call
    call, state = Call(draft.call.command, forced=draft.call.forced), draft.sight.state
    for p in call.command.parameters:
        if text := _typed(p, p.kind.resolve(call.read(state, partly=True), state), entered):
            call.words[p.name] = [word.text for word in split(text)] if p.many else [text]
    return call


def _label(p: Parameter) -> str:
    return sentence(p.help or p.word.replace("-", " "))


def form(draft: Draft, entered: Entered) -> Sheet | str:
    """The command, once it is entered."""
    call, state = _filled(draft, entered), draft.sight.state
    if entered.done and call.missing:
        raise Invalid(f"Still to be filled in: {_label(call.missing[0])}")
    if entered.done:
        return call.line()
    given, blocks = call.read(state, partly=True), list[Block]()
    for p in call.command.parameters:
        kind, held = p.kind.resolve(given, state), call.words.get(p.name, [])
        if kind.closed and not p.flag and p.name in given and isinstance(value := given[p.name], str | tuple):
            held = [value] if isinstance(value, str) else [*value]  # as the options spell it
        choices = [*kind.choices(state, given), *(kind.everything(state, given) if kind.closed else ())]
        blocks += _field(p, kind, _label(p), held, choices)
    title, _, about = call.command.help.partition(". ")
    outcome = () if call.missing or call.command.of_history else foreseen(draft.game, draft.sight, call.line())
    return Sheet(title.rstrip("."), drawn(*blocks), about, "Enter", outcome, live=True)


def _choice(look: Look[Any], wanted: Wanted, choice: Choice) -> Button:
    p, now = wanted.parameter, wanted.value is not None and choice.word == spell_value(wanted.value)
    word = quote(choice.word) if p.many else choice.word
    shape: Shape = "lit" if now else "key" if choice.label.lstrip("+-").isdecimal() and not choice.figure else ""
    note = "" if choice.note == choice.label else choice.note
    label = sentence(choice.label)
    return look.dressed(Button(label, "", note, choice.why_not, shape, figure=choice.figure, field=p.name, word=word))


def _picker(look: Look[Any], wanted: Wanted, about: str) -> Sheet:
    p, title, kind, choices, others, value, _, _ = wanted
    blank = (Button(sentence(wanted.blank), field=p.name, word=""),) if wanted.blank else ()
    if _ticked(p, kind):
        held = [*value] if isinstance(value, tuple) else []
        ticks = _field(p, kind, "", held, [*choices, *(each for each in others if each.word in held)])
        return Sheet(title, drawn(*ticks), about, "Enter")
    text = [] if value is None or choices else [spell_value(value)]
    counted = Number(0, _MOST_COUNTED) if type(value) is int and not isinstance(kind, Number) else kind
    own = [] if kind.closed else [*_field(p, counted, "Another" if choices else title, text, ())]
    if not choices:
        return Sheet(title, drawn(*own, buttons(blank)), about, "Enter")
    words = {choice.word for choice in choices}
    offered = [_choice(look, wanted, choice) for choice in choices]
    rest = [_choice(look, wanted, each) for each in others if each.word not in words]
    enter = buttons([Button("Enter", shape="lit")]) if own else None
    besides = card("Something else", buttons(rest), *own, enter, folded=True)
    places = [button.place for button in offered if button.place]
    centre = places[0] if len(places) == len(offered) else None
    blocks = drawn(buttons(offered), buttons(blank), besides)
    return Sheet(title, blocks, about, search=len(offered) > 2 * MANY, centre=centre)


def ask(look: Look[Any], draft: Draft, entered: Entered) -> Sheet | str:
    """The command, once the fields hold all that it lacks."""
    answered = {name.partition("/")[0] for name in entered.fields or ()}
    draft, wanted = draft.settled()
    while wanted and wanted.parameter.name in answered:
        p = wanted.parameter
        word = _typed(p, wanted.kind, entered)
        unticked = not word and isinstance(wanted.kind, Several) and p.required
        draft, wanted = draft.given(wanted, "none" if unticked else word).settled()
    if not wanted:
        return draft.line
    command, wanted = draft.call.command, look.asked(wanted)
    counsel = None if wanted.parameter.option or answered else look.counsel(draft.game, draft.sight, command.verb)
    if not counsel:
        return _picker(look, wanted, command.help)
    found = counsel(entered.pause) if entered.pause else Counsel(WORKING_OUT, {})
    # Every choice has a figure from the start, so that none moves when the odds come.
    choices = [
        each._replace(figure=found.figures.get(each.word, "–" if entered.pause else "…")) for each in wanted.choices
    ]
    return replace(_picker(look, wanted._replace(choices=choices), found.about), pending=not entered.pause)

"""An army as a battle's commands take it: in bare numbers, or as figures by nation."""

import re
from contextlib import suppress

from redbook.rules.core.arguments import Given, Parsed
from redbook.rules.core.objections import Invalid
from redbook.rules.wotr.state.armies import ARMY, Army, joined, read_army
from redbook.rules.wotr.state.hosts import Listed, Troops, host_of, read_figures
from redbook.rules.wotr.state.position import State

Forces = Army | Listed


def names_a_nation(word: str) -> bool:
    return bool(re.search(r":\s*[0-9]+/", word))


class _Forces(Parsed):
    def read(self, word: str, state: State, given: Given) -> Forces:
        if names_a_nation(word):
            return read_figures(word)
        if state.board.followed:
            with suppress(Invalid):
                return read_figures(word)
        return read_army(word)


FORCES = _Forces(ARMY.hint, read_army, counted=ARMY.counted)


def as_army(state: State, typed: Forces) -> Army:
    if isinstance(typed, Army):
        return typed
    return joined(state.army(host_of(typed.named, typed.characters)), Army(*(typed.unnamed or Troops()).counts))


def as_listed(typed: Forces) -> Listed:
    if isinstance(typed, Listed):
        return typed
    return Listed({}, typed.characters, Troops(typed.regulars, typed.elites, typed.leadership))

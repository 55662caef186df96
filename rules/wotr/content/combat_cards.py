"""The 38 Combat cards. Initiative 0 to 4 acts before the roll, 5 and 6 after it, and 7 after the casualties."""

from typing import NamedTuple

from redbook.rules.core.names import Names, slug
from redbook.rules.wotr.content.mechanisms import (
    Alter,
    Attack,
    Bleed,
    Cancel,
    Forfeit,
    If,
    Mechanism,
    Sacrifice,
    Score,
    Silence,
    Slay,
    Strike,
    Withdraw,
)
from redbook.rules.wotr.content.nations import Side

NEEDS = {
    "": "",
    "companion": "a Companion",
    "companion-leadership": "a Companion's Leadership",
    "heir": "Strider or Aragorn",
    "gandalf": "Gandalf",
    "hobbit": "a Hobbit",
    "leader": "a Leader or Companion",
    "elite": "an Elite",
    "southron-elite": "a Southron Elite",
    "nazgul": "a Nazgûl",
    "nazgul-1": "Nazgûl Leadership",
    "nazgul-2": "Nazgûl Leadership 2",
    "field-defence": "to defend in the field",
    "homeland": "the defender in a Free nation",
    "ent-land": "Rohan, Fangorn or Orthanc",
    "fellowship": "the Fellowship's region",
    "moria": "Moria within 2 regions",
    "isengard-at-stronghold": "Isengard, at a Stronghold",
}


class Card(NamedTuple):
    title: str
    side: Side
    initiative: int
    needs: str
    text: str
    effects: tuple[Mechanism | If, ...]

    @property
    def mechanisms(self) -> list[Mechanism]:
        return [effect.then if isinstance(effect, If) else effect for effect in self.effects]


def _free(title: str, initiative: int, needs: str, text: str, *effects: Mechanism | If) -> Card:
    return Card(title, "free", initiative, needs, text, effects)


def _shadow(title: str, initiative: int, needs: str, text: str, *effects: Mechanism | If) -> Card:
    return Card(title, "shadow", initiative, needs, text, effects)


# fmt: off
_ALL = (
    _free("Daring Defiance", 0, "companion-leadership", "The Companions give up Leadership to cancel the enemy card.",
          Forfeit("companions"), Cancel()),
    _free("Scouts", 1, "field-defence", "The army retreats, or goes inside, before any dice.", Withdraw()),
    _free("Charge", 2, "elite", "Attack first, with a die for each Elite.", Attack("elites")),
    _free("Sudden Strike", 2, "leader", "Attack first, with a die for each point of Leadership.", Attack("leadership")),
    _free("Advantageous Position", 3, "homeland", "-1 on the Shadow's roll.", Alter("enemy", roll=-1)),
    _free("Brave Stand", 3, "companion", "The Shadow rolls a die fewer for each Companion.",
          Alter("enemy", fewer="companions")),
    _free("Daylight", 3, "", "The Shadow rolls 3 dice at most.", Alter("enemy", cap=3)),
    _free("Huorn-dark", 3, "ent-land", "The Shadow rolls 2 dice at most.", Alter("enemy", cap=2)),
    _free("Ents' Rage", 3, "ent-land", "+2 on the roll.", Alter(roll=2)),
    _free("It Is a Gift", 3, "fellowship", "+1 on the roll and the re-roll.", Alter(roll=1, reroll=1)),
    _free("Servant of the Secret Fire", 3, "gandalf", "+1 on the roll.", Alter(roll=1)),
    _free("Valour", 3, "elite", "+1 on the roll.", Alter(roll=1)),
    _free("Andúril", 4, "heir", "His Leadership turns misses into hits: 1 for Strider, 2 for Aragorn.",
          Forfeit("heir"), Alter(sure="paid")),
    _free("Mighty Attack", 4, "companion-leadership", "One Companion's Leadership turns a miss into a hit.",
          Forfeit("companion"), Alter(sure=1)),
    _free("Confusion", 4, "", "Each 1 in the Shadow's roll hits the Shadow, and isn't re-rolled.",
          Alter("enemy", backfires=True)),
    _free("No Quarter", 5, "", "A hit more, if any was scored.", If("scored", Score(1))),
    _free("Nameless Wood", 5, "ent-land", "Two hits more, if any was scored.", If("scored", Score(2))),
    _free("Shield-wall", 6, "", "Cancels a hit, if the Shadow scored two or more.", If("hit-twice", Score(-1))),
    _free("Heroic Death", 6, "leader", "Lose a Leader to cancel a hit, or a Companion to cancel his Level.",
          Sacrifice()),
    _free("Blade of Westernesse", 6, "hobbit", "Spend a re-roll hit to eliminate a Minion.",
          Slay((("minion", 1),), spends=1)),
    _free("Fateful Strike", 6, "leader", "A re-roll hit also slays a Nazgûl; two may slay a Minion instead.",
          Slay((("minion", 2), ("nazgul", 1)))),
    _shadow("Swarm of Bats", 0, "", "Cancels the enemy card; if there is none, +1 on the re-roll.",
            Cancel(), If("unopposed", Alter(reroll=1))),
    _shadow("Words of Power", 1, "nazgul", "One Companion loses his Leadership and abilities this round.", Silence()),
    _shadow("Durin's Bane", 2, "moria", "Attack first, with 3 dice that hit on 4+.", Attack(3, 4)),
    _shadow("Cruel as Death", 3, "nazgul-2", "Give up 2 Nazgûl Leadership for +1 on the roll.",
            Forfeit(2), Alter(roll=1)),
    _shadow("Deadly Strife", 3, "", "Both sides get +2 on the roll and the re-roll.", Alter("both", roll=2, reroll=2)),
    _shadow("Desperate Battle", 3, "", "Both sides get +1 on the roll and the re-roll.",
            Alter("both", roll=1, reroll=1)),
    _shadow("Devilry of Orthanc", 3, "isengard-at-stronghold", "+1 on the roll.", Alter(roll=1)),
    _shadow("Dread and Despair", 3, "nazgul-1", "Each Nazgûl Leadership given up costs the enemy a die.",
            Forfeit("chosen"), Alter("enemy", fewer="paid")),
    _shadow("Foul Stench", 3, "nazgul-1", "No enemy re-roll, unless its Leadership beats the Nazgûl's.",
            If("stench", Alter("enemy", no_reroll=True))),
    _shadow("One for the Dark Lord", 3, "fellowship", "+1 on the roll and the re-roll.", Alter(roll=1, reroll=1)),
    _shadow("Relentless Assault", 3, "", "Take up to 2 hits first, for +1 on the roll each.",
            Bleed(2), Alter(roll="paid")),
    _shadow("Mûmakil", 3, "southron-elite", "+1 on the roll, and a hit more for outscoring the enemy.",
            Alter(roll=1), If("ahead", Score(1), initiative=5)),
    _shadow("They Are Terrible", 4, "nazgul-1", "Give up 1 Nazgûl Leadership for +1 on the re-roll.",
            Forfeit(1), Alter(reroll=1)),
    _shadow("Black Breath", 6, "nazgul", "Re-roll hits also slay a Leader, or a Companion whose Level they reach.",
            Slay((("companion", "level"), ("leader", 1)))),
    _shadow("Great Host", 7, "", "After casualties, a hit if you have twice the enemy's units.",
            If("double", Strike(1))),
    _shadow("Onslaught", 7, "", "After casualties, take up to 4 hits and roll a die for each: 4+ hits.",
            Bleed(4, sparing=True), Attack("paid", 4)),
    _shadow("We Come to Kill", 7, "elite", "After casualties, roll a die for each Elite: 5+ hits.",
            Attack("elites", 5)),
)
# fmt: on
DECK = {slug(card.title): card for card in _ALL}
CARDS = Names("Combat card", {name: card.title for name, card in DECK.items()}, aliases={"valor": "valour"})


def cards_of(side: str) -> list[str]:
    return sorted(name for name, card in DECK.items() if card.side == side)

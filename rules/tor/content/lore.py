"""The tables for the time between fights."""

from typing import NamedTuple

from redbook.rules.core.names import Names
from redbook.rules.tor.content.rolls import EYE, RUNE

SOURCES = Names("source of Shadow", {name: name.title() for name in ("dread", "greed", "sorcery", "misdeed")})
TESTED_BY = {"dread": "valour", "greed": "wisdom", "sorcery": "wisdom"}
FLAWS = {
    "captain": ("Resentful", "Arrogant", "Overconfident", "Tyrannical"),
    "champion": ("Spiteful", "Brutal", "Cruel", "Murderous"),
    "messenger": ("Idle", "Forgetful", "Uncaring", "Cowardly"),
    "scholar": ("Haughty", "Scornful", "Scheming", "Traitorous"),
    "treasure-hunter": ("Grasping", "Mistrustful", "Deceitful", "Thieving"),
    "warden": ("Troubled", "Wavering", "Guilt-ridden", "Fearful"),
}
MOST_FLAWS = 4
CALLINGS = Names("Calling", {calling: calling.replace("-", " ").title() for calling in FLAWS})
HARM_FAVOUR = {"moderate": 1, "severe": 0, "grievous": -1}
CURE_DICE = {"moderate": 0, "severe": -1, "grievous": -2}
INTRODUCTION = ("awe", "courtesy", "riddle")
INTERACTION = ("enhearten", "insight", "persuade", "riddle", "song")
ROLE_SKILL = {"guide": "travel", "hunter": "hunting", "look-out": "awareness", "scout": "explore"}
ROLES = Names("journey role", {role: role.capitalize() for role in ROLE_SKILL})
TARGETS = ("scout", "scout", "look-out", "look-out", "hunter", "hunter")  # by the d6
RANK_COST = {1: 4, 2: 8, 3: 12, 4: 20, 5: 26, 6: 30}
SESSION_POINTS = 3
SCAR_COST = 5
MOST_FOR_AN_HEIR = 5
FREE_FOR = {
    "gather-rumours": "warden",
    "meet-patron": "messenger",
    "ponder-maps": "scholar",
    "strengthen-fellowship": "captain",
    "study-magical-items": "treasure-hunter",
    "write-a-song": "champion",
}  # the other undertakings are for Yule


class Happening(NamedTuple):
    name: str
    faces: tuple[int, ...]
    fatigue: int  # for everyone
    stakes: str


MISFORTUNE = Happening("Terrible Misfortune", (EYE,), 3, "a failure Wounds")
DESPAIR = Happening("Despair", (1,), 2, "a failure brings Dread on all")
ILL_CHOICES = Happening("Ill Choices", (2, 3), 2, "a failure brings Dread")
MISHAP = Happening("Mishap", (4, 5, 6, 7), 2, "a failure costs a day and 1 Fatigue")
SHORT_CUT = Happening("Short Cut", (8, 9), 1, "a success saves a day")
MEETING = Happening("Chance-meeting", (10,), 1, "a success spares the Fatigue")
JOY = Happening("Joyful Sight", (RUNE,), 0, "a success gives all 1 Hope")
HAPPENING = {
    face: each for each in (MISFORTUNE, DESPAIR, ILL_CHOICES, MISHAP, SHORT_CUT, MEETING, JOY) for face in each.faces
}

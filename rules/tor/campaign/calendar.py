"""Days, sessions and the Fellowship phase, with the experience that they bring."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Number
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.tor.conflict import aftermath, harm, hazards
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.skills import PROFICIENCIES, RANKED
from redbook.rules.tor.field import powers
from redbook.rules.tor.field.arguments import HeroName
from redbook.rules.tor.state.position import LOREMASTER, State, change_hero, put_away
from redbook.rules.tor.state.sheets import Hero

_PREPARING = "An encounter is being prepared: put it away first."
_STATURE = {"valour": "Reward", "wisdom": "Virtue"}


def set_out(play: Play[State]) -> None:
    play.require(not play.state.preparing, _PREPARING)
    play.change_in("campaign", venture=play.state.venture, resting=False)
    if play.state.campaign.phase != "adventuring":
        play.change_in("campaign", phase="adventuring")
        play.tell("A new Adventuring phase begins.")


def begin_venture(play: Play[State], occasion: str) -> None:
    set_out(play)
    powers.refresh(play, ["venture"])
    for hero in play.state.heroes:
        change_hero(play, hero.name, song=None if hero.song == occasion else hero.song)


def pass_days(play: Play[State], days: int) -> None:
    if not days:
        return
    play.change_in("campaign", day=play.state.campaign.day + days, resting=False)
    hazards.fester(play, days)
    for hero in play.state.heroes:
        if hero.wounded and not (hero.dying or hero.dead):
            left = max(0, hero.days - days)
            aid = "given" if left and hero.first_aid == "given" else None
            change_hero(play, hero.name, days=left, wounded=bool(left), first_aid=aid)
            play.tell(f"{hero.name}: {count(left, 'day') + ' to mend' if left else 'the Wound is mended'}.")


@command("Days pass with no rest to speak of. Wounds mend.", starts=True, after_end=True, only=LOREMASTER)
def wait(play: Play[State], days: Annotated[int, Number(1, 365), "How many days?"]) -> None:
    play.require(not aftermath.under_way(play.state), "No day passes while the fight goes on.")
    play.tell(f"{count(days, 'day passes', 'days pass')}.")
    pass_days(play, days)


@command("At a rest, Fellowship points buy a hero as much Hope.", after_end=True)
def hearten(play: Play[State], hero: HeroName, points: Annotated[int, Number(1, 9), "How many?"] = 1) -> None:
    state, sheet = play.state, play.state.hero(hero)
    play.require(not aftermath.under_way(state), "Fellowship buys Hope at a rest.")
    play.require(points <= state.fellowship, f"The Company has {count(state.fellowship, 'Fellowship point')} left.")
    lacking = 99 if sheet.hope is None else (sheet.max_hope or 0) - sheet.hope
    play.require(points <= lacking, f"{hero} lacks {lacking or 'no'} Hope.")
    play.change_in("campaign", fellowship_spent=state.campaign.fellowship_spent + points)
    harm.restore(play, hero, hope=points)
    play.tell(f"{hero} regains {points} Hope. Fellowship: {play.state.fellowship}.")


@command(
    "A hero's player is away, or is back. It holds from fight to fight.", after_end=True, starts=True, only=LOREMASTER
)
def absent(play: Play[State], hero: HeroName, *, back: Annotated[bool, "The player is back"] = False) -> None:
    change_hero(play, hero, absent=not back, stance=None, target="")
    play.tell(f"{hero} is {'back' if back else 'absent'}.")


@command(
    "End a session: experience for those present, and Fellowship refills.", after_end=True, starts=True, only=LOREMASTER
)
def session(
    play: Play[State], *, points: Annotated[int, Number(0, 99), "Skill and Adventure points each"] = lore.SESSION_POINTS
) -> None:
    play.require(not play.state.preparing, _PREPARING)
    number, company = play.state.campaign.session, play.state.present
    for hero in company:
        change_hero(
            play, hero.name, skill_points=hero.skill_points + points, adventure_points=hero.adventure_points + points
        )
    earned = f": {points} Skill and Adventure points for {listed(h.name for h in company)}" if company else ""
    play.tell(f"Session {number} ends{earned}.")
    if (state := play.state).result:
        aftermath.clear_the_field(play, state.conflict + 1)
        play.change(secret_purpose=state.secret_purpose)
    put_away(play)
    play.change_in("campaign", session=number + 1, fellowship_spent=0)
    powers.refresh(play, ["session"])
    play.record(Began(f"Session {number + 1} begins.", f"Session {number + 1}"))


def _recover(play: Play[State], hero: Hero, yule: bool, relief: int) -> None:
    if hero.overcome:
        play.remind(f"{hero.name} ends the Adventuring phase overcome by Shadow, and retires.")
    heart = hero.heart or 0
    harm.restore(play, hero.name, hope=99 if yule else -(-heart // 2) if hero.is_of("ranger") else heart)
    shed = min(relief, 1) if hero.culture.lower() == "elf" or hero.is_of("lindon") else relief
    change_hero(play, hero.name, shadow=max(0, hero.shadow - shed), trained=())
    if yule:
        change_hero(play, hero.name, skill_points=hero.skill_points + (hero.wits or 0), age=hero.age and hero.age + 1)
    if (hero.wits if yule else hero.heart) is None:
        play.remind(f"{hero.name}'s {'Wits' if yule else 'Heart'} is not known: add what it brings by hand.")


@command("Begin a Fellowship phase: rest, Hope, and a time to train.", starts=True, after_end=True, only=LOREMASTER)
def fellowship(
    play: Play[State],
    *,
    days: Annotated[int, Number(1, 365), "Its length in days, 7 unless given"] = 7,
    shadow: Annotated[int, Number(0, 3), "Shadow that each sheds, for hindering the Enemy"] = 0,
    yule: Annotated[bool, "It is Yule"] = False,
) -> None:
    play.require(not (play.state.venture or play.state.journey), "Finish the Council, Endeavour or journey first.")
    name = "Yule" if yule else "A Fellowship phase"
    play.record(Began(f"{name} begins.", name))
    for hero in play.state.heroes:
        if not (hero.ally or hero.dead):
            _recover(play, hero, yule, shadow)
    play.change_in("campaign", phase="yule" if yule else "fellowship", venture=None, journey=None)
    songs = tuple(replace(song, sung=False) for song in play.state.campaign.songs)
    play.change_in("campaign", undertakings=(), undertakers=(), free_undertaking=True, songs=songs)
    powers.refresh(play, ["round", "fight", "venture", "phase"])
    aftermath.rest(play, "long", days=days, safe=True)


def price(hero: Hero, what: str) -> tuple[int | None, str]:
    """Of the next rank, if there is one, and which points pay for it."""
    purse = "adventure" if what in (*PROFICIENCIES, *_STATURE) else "skill"
    return lore.RANK_COST.get(hero.skills[what] + 1) if what in hero.skills else None, purse


_TRAINED = Names(RANKED.sort, {name: label for name, label in RANKED.items() if name != "brawling"})


def _prices(state: State, given: Given) -> list[Choice]:
    """The cheapest first, and last those whose ranks aren't known."""
    hero = state.hero(given["hero"]) if "hero" in given else Hero("")

    def choice(what: str) -> Choice:
        cost, purse = price(hero, what)
        note = f"rank {hero.skills[what] + 1} for {cost} {purse.title()} points" if cost else ""
        return Choice(what, _TRAINED[what], note)

    return [*map(choice, sorted(_TRAINED, key=lambda what: price(hero, what)[0] or 99))]


@command("Buy the next rank of a skill, a proficiency, Valour or Wisdom.", after_end=True)
def train(play: Play[State], hero: HeroName, what: Annotated[str, Name(_TRAINED, _prices), "In what?"]) -> None:
    sheet = play.state.hero(hero)
    if what not in sheet.skills:
        raise Invalid(f"{hero}'s ranks in {RANKED[what]} are not known. Enter them on the sheet first.")
    cost, purse = price(sheet, what)
    if cost is None:
        raise Invalid(f"{hero} has the highest rank in {RANKED[what]}.")
    held, rank = getattr(sheet, f"{purse}_points"), sheet.skills[what] + 1
    play.require(play.state.campaign.phase != "adventuring", "Heroes train in a Fellowship phase.")
    play.require(what not in sheet.trained, f"{RANKED[what]} rises one rank in a Fellowship phase.")
    both = what in _STATURE and any(each in _STATURE for each in sheet.trained)
    play.require(not both, "A Fellowship phase raises Valour or Wisdom, not both.")
    play.require(held >= cost, f"{RANKED[what]} {rank} costs {cost} {purse.title()} points, and {hero} has {held}.")
    left = {f"{purse}_points": max(0, held - cost)}
    change_hero(play, hero, skills=sheet.skills | {what: rank}, trained=(*sheet.trained, what), **left)
    play.tell(f"{hero} has {RANKED[what]} {rank}, for {cost} {purse.title()} points.")
    if what in _STATURE:
        play.remind(f"{hero} chooses a new {_STATURE[what]}.")


@command("End the Fellowship phase. A journey, a Council or an encounter ends it too.", after_end=True, only=LOREMASTER)
def adventure(play: Play[State]) -> None:
    if play.state.campaign.phase == "adventuring":
        raise Invalid("This is an Adventuring phase already.")
    set_out(play)

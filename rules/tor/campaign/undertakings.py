"""The undertakings of a Fellowship phase, and the songs that come of them."""

from typing import Annotated, cast

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Number, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names, fold, slug
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.rolls import Reading
from redbook.rules.tor.field import throws
from redbook.rules.tor.field.arguments import HeroName
from redbook.rules.tor.state.campaign import UNDERTAKINGS, Song
from redbook.rules.tor.state.position import State, Trial, change_hero
from redbook.rules.tor.state.sheets import Hero, Occasion

OCCASIONS = Names("occasion", {"council": "a Council", "combat": "a fight", "journey": "a journey"})
NOTED = {"gather-rumours": "Rumour", "meet-patron": "Patron", "study-magical-items": "Item"}
_UPSHOTS = {
    "gather-rumours": "What is the rumour?",
    "meet-patron": "What comes of the meeting?",
    "study-magical-items": "What is learnt?",
    "write-a-song": "What is the song called?",
    "raise-an-heir": "What is the heir called?",
    "recount-a-story": "What is the new Feature?",
}


def is_free(state: State, what: str) -> bool:
    callings = {slug(hero.calling) for hero in state.present}
    return state.campaign.free_undertaking and lore.FREE_FOR.get(what) in callings


def objection(state: State, hero: str, what: str) -> str:
    """One for the Company, or at Yule one each; and one more that is free for a Calling present."""
    campaign, yule = state.campaign, state.campaign.phase == "yule"
    if campaign.phase == "adventuring":
        return "Undertakings are for a Fellowship phase."
    if what in lore.FREE_FOR and what in campaign.undertakings:
        return f"{UNDERTAKINGS[what]} is undertaken once in a phase."
    if what not in lore.FREE_FOR and not yule:
        return f"{UNDERTAKINGS[what]} is for Yule."
    if not is_free(state, what) and (hero in campaign.undertakers if yule else campaign.undertakers):
        return f"{hero if yule else 'The Company'} has had one, and no Calling makes this free."
    return ""


def _allow(play: Play[State], hero: str, what: str) -> None:
    campaign, problem = play.state.campaign, objection(play.state, hero, what)
    play.require(not problem, problem)
    if is_free(play.state, what):
        play.change_in("campaign", free_undertaking=False)
    else:
        play.change_in("campaign", undertakers=(*campaign.undertakers, hero))
    play.change_in("campaign", undertakings=(*campaign.undertakings, what))


def _heal_scar(play: Play[State], hero: Hero) -> None:
    play.require(hero.scars, f"{hero.name} has no Scar.")
    play.require(hero.adventure_points >= lore.SCAR_COST, f"A Scar costs {lore.SCAR_COST} Adventure points.")
    left = max(0, hero.adventure_points - lore.SCAR_COST)
    change_hero(play, hero.name, scars=max(0, hero.scars - 1), adventure_points=left)
    play.tell(f"A Scar is healed, for {lore.SCAR_COST} Adventure points.")


def _raise_heir(play: Play[State], hero: Hero, name: str, points: int) -> None:
    held = min(hero.treasure, hero.adventure_points)
    play.require(points <= held, f"It takes {points} Treasure and as many Adventure points.")
    left = {purse: max(0, getattr(hero, purse) - points) for purse in ("treasure", "adventure_points")}
    change_hero(play, hero.name, heir=name or hero.heir, heir_points=hero.heir_points + points, **left)
    play.tell(f"{name or hero.heir or 'The heir'} has {hero.heir_points + points} experience.")


def _write_song(play: Play[State], title: str, occasion: str) -> None:
    if not (title and occasion):
        raise Invalid("A song needs its title and its occasion: council, combat or journey.")
    others = (song for song in play.state.campaign.songs if fold(song.title) != fold(title))
    play.change_in("campaign", songs=(*others, Song(title, cast(Occasion, occasion))))
    play.tell(f"{title} is a song for {OCCASIONS[occasion]}.")


def _recount(play: Play[State], hero: Hero, old: str, new: str) -> None:
    if not new:
        raise Invalid("Name the new Distinctive Feature.")
    play.require(old or not hero.features, "Name the Distinctive Feature that it replaces.")
    change_hero(play, hero.name, features=(*(each for each in hero.features if each != old), new))
    play.tell(f"{hero.name} is now {new}{f', and no longer {old}' if old else ''}.")


class _Upshot(Text):
    def title(self, state: State, given: Given) -> str:
        return _UPSHOTS.get(given.get("what", ""), "")


class _Feature(Name):
    def resolve(self, given: Given, state: State) -> Name:
        return Name(Names("Distinctive Feature", state.hero(given["hero"]).features if "hero" in given else ()))


@command("An undertaking of the Fellowship phase.", after_end=True)
def undertake(
    play: Play[State],
    hero: HeroName,
    what: Annotated[str, Name(UNDERTAKINGS), "What?"],
    *,
    occasion: Annotated[str, Name(OCCASIONS), "What is the song for?"] = "",
    instead: Annotated[str, _Feature(Names("Distinctive Feature", ())), "Which Feature goes?"] = "",
    text: Annotated[str, _Upshot("a few words"), "What is learnt; or the song, heir or Feature"] = "",
    points: Annotated[int, Number(1, lore.MOST_FOR_AN_HEIR), "Treasure and Adventure points for the heir"] = 1,
) -> None:
    sheet = play.state.hero(hero)
    _allow(play, hero, what)
    play.tell(f"{hero} undertakes: {UNDERTAKINGS[what]}.")
    if what == "heal-scars":
        _heal_scar(play, sheet)
    elif what == "raise-an-heir":
        _raise_heir(play, sheet, text, points)
    elif what == "write-a-song":
        _write_song(play, text, occasion)
    elif what == "recount-a-story":
        _recount(play, sheet, instead, text)
    elif what in NOTED and text:
        play.change_in("campaign", lore=(*play.state.campaign.lore, f"{NOTED[what]}: {text}"))
        play.tell(text)


def singable(state: State) -> list[Song]:
    return [song for song in state.campaign.songs if not song.sung and song.occasion == throws.occasion(state)]


def _songs(state: State) -> Names:
    return Names("song", [song.title for song in state.campaign.songs])


def _fitting(state: State, given: Given) -> list[Choice]:
    return [Choice(song.title, song.title) for song in singable(state)]


@command("The Company sings. Whoever succeeds in Song ignores Weariness for this venture.", after_end=True)
def sing(play: Play[State], title: Annotated[str, Name(_songs, _fitting), "Which song?"]) -> None:
    state = play.state
    song = next(song for song in state.campaign.songs if song.title == title)
    play.require(not song.sung, f"{title} is sung once in an Adventuring phase.")
    play.require(song.occasion == throws.occasion(state), f"{title} is for {OCCASIONS[song.occasion]}.")
    play.change_in("campaign", songs=tuple(replace(s, sung=s.sung or s is song) for s in state.campaign.songs))
    play.tell(f"The Company sings {title}.")
    play.push(*(Trial(hero.name, "song", "song", song.occasion) for hero in state.present if hero.standing))


def sung(play: Play[State], trial: Trial, reading: Reading) -> None:
    if reading.success:
        change_hero(play, trial.hero, song=trial.other)
        play.tell(f"{trial.hero} ignores Weariness for this venture.")

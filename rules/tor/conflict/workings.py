"""What an ability does to those whom it reaches, apart from the open roll."""

from msgspec.structs import replace

from redbook.rules.core.play import Play
from redbook.rules.tor.conflict import harm, hazards, shadow
from redbook.rules.tor.content.abilities import INFLICTED, ROLLS, Ability
from redbook.rules.tor.field import engagement, modifiers, powers
from redbook.rules.tor.field.powers import Power
from redbook.rules.tor.state.position import Attack, Modifier, State, Trial, change_hero, change_troop, hero_names
from redbook.rules.tor.state.sheets import Part


def _reached(state: State, power: Power, whom: str, opponent: str) -> list[str]:
    heroes, retinues = [hero.name for hero in state.fighters], [foes.name for foes in state.standing]
    if whom == "self":
        return [power.owner]
    if whom in ("allies", "enemies"):
        return retinues if power.fell == (whom == "allies") else heroes
    if whom == "opponent" and opponent:
        return [opponent]
    if power.fell:
        return [hero.name for hero in engagement.engaging(state, state.retinue(power.owner))]
    return [name for name in retinues if name == state.hero(power.owner).target]


def _linger(play: Play[State], name: str, ability: Ability, fell: bool) -> None:
    def grant(modifier: Modifier) -> None:
        modifiers.grant(play, replace(modifier, fell=fell))

    now, source = play.state.round, ability.name
    left = replace(ability, damage=0, injury=0) if ability.on in ("hit", "struck") else ability
    if left.on_a_roll and ability.on not in ROLLS:
        uses, until = int(ability.lasts == "roll"), now if ability.lasts == "round" else None
        grant(Modifier(source, name, "rolls", uses=uses, until=until, extra=powers.as_extra(left, fell)))
    if "again" in ability.does:
        grant(Modifier(source, name, "action", uses=1, until=now))
    if "reach" in ability.does:
        hero = name in hero_names(play.state)
        grant(Modifier(source, "", "rearward", 1, until=now) if hero else Modifier(source, name, "reach", until=now))


def _on_a_hero(play: Play[State], name: str, ability: Ability) -> None:
    hero = play.state.hero(name)
    harm.restore(play, name, hope=ability.drive, endurance=0 if hero.dying else max(0, ability.endurance))
    change_hero(play, name, fatigue=max(0, min(99, hero.fatigue + ability.fatigue)))
    if ability.endurance < 0 and hero.endurance is not None:
        harm.hurt_hero(play, name, -ability.endurance)


def _on_a_retinue(play: Play[State], name: str, part: Part | None, ability: Ability) -> None:
    foes = play.state.retinue(name)
    if foes.gone:
        return
    part = part if part and part in foes.parts else foes.front
    now, whole = foes.troop(part).pool, foes.foe(part).endurance
    if ability.drive:
        harm.gain_hate(play, name, ability.drive)
    if now is not None and ability.endurance < 0:
        harm.hurt_retinue(play, name, part, -ability.endurance)
    elif now is not None and whole and ability.endurance:
        change_troop(play, name, part, pool=min(whole * (foes.number(part) or 1), now + ability.endurance))


def befall(play: Play[State], name: str, ability: Ability, fell: bool, part: Part | None = None) -> None:
    _linger(play, name, ability, fell)
    if name in hero_names(play.state):
        _on_a_hero(play, name, ability)
    else:
        _on_a_retinue(play, name, part, ability)


def inflict(play: Play[State], name: str, ability: Ability) -> None:
    kinds = [kind for kind in INFLICTED if kind in ability.does]
    if name not in hero_names(play.state):
        for kind in kinds:
            play.remind(f"{name}: the Loremaster says what the {kind} does.")
        return
    degree = next((degree for degree in hazards.DEGREES if degree in ability.does), "severe")
    if "knockback" in kinds:
        change_hero(play, name, knocked_back=True)
        play.tell(f"{name} is knocked back.")
    for kind in (kind for kind in kinds if kind != "knockback"):
        hazards.suffer(play, name, degree, poison=kind == "poison")


def work(play: Play[State], power: Power, ability: Ability, opponent: str) -> None:
    """`ability` is the power's, with its amounts worked out."""
    state, hostile = play.state, ability.whom not in ("self", "allies")
    reached = _reached(state, power, ability.whom, opponent)
    struck = state.top.part if isinstance(state.top, Attack) else None
    tested = [hero.name for hero in state.present if hero.standing and (not hostile or hero.name in reached)]
    if not (hostile and ability.dread):
        for name in reached:
            part = power.part if name == power.owner else struck if name == opponent else None
            befall(play, name, ability, power.fell, part)
        for name in reached if hostile else _reached(state, power, "opponent", opponent):
            inflict(play, name, ability)
    if ability.dread and tested:
        source = "sorcery" if "sorcery" in ability.does else "dread"
        shadow.call_tests(play, ability.dread, source, tested, penalty=ability if hostile else None)


def penalise(play: Play[State], trial: Trial) -> None:
    """The rest of an ability befalls only those who fail its Shadow test."""
    if trial.penalty:
        befall(play, trial.hero, trial.penalty, fell=True)
        inflict(play, trial.hero, trial.penalty)

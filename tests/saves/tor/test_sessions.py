"""The library and amendments, through a session alone."""

import shutil
from pathlib import Path

from redbook.rules.core.deeds import Menu
from redbook.saves import Session
from seating import assert_twins_look_alike, reachable, sight_of
from support import saved

FILES = Path(__file__).parent / "files"
FROZEN = Path(__file__).parents[1] / "frozen"


def test_the_library_reaches_the_loremasters_menus_in_a_later_game_and_nobody_elses(path, tmp_path):
    saved(tmp_path / "first.toml", "tor", "adversary Wight level=4", "keep Wight")
    with Session.open(saved(path, "tor", "hero Ann")) as session:
        menus = [led for led in reachable(session.game, session.sight()).values() if isinstance(led, Menu)]
        assert {"fetch Wight", "forget Wight"} <= {deed.intent for menu in menus for deed in menu.deeds}
        assert "Wight" not in repr(session.sight("Ann"))
        sight = sight_of(session.game, session.state, "Ann", memory=session.sight().memory)
        assert "Wight" not in repr(reachable(session.game, sight))
        before = session.state
        assert "Wight" in session.do("fetch Wight")
        assert_twins_look_alike(session.game, before, session.state, ["Ann", "watch"], ["x"], tries=20)


def test_nobody_else_hears_which_adversaries_are_imported_or_kept(path):
    commands = [f'import "{FILES / "roll20.json"}"', "keep Weir Warden", "fetch Weir Warden", "forget Weir Warden"]
    session = Session.read(saved(path, "tor", *commands))
    for entry in session.record.log:
        assert "Weir" in repr(entry.events) and not session.sight("watch").seat.hears(entry.events)


def test_an_amended_game_is_the_one_that_was_entered_rightly(path, tmp_path):
    def commands(strength):
        file = shutil.copy(FILES / "roll20.json", tmp_path)
        ann = f"hero Ann culture=barding strength={strength} heart=4 wits=4 weapon=axe skill=2 protection=2"
        foes = [f'import "{file}"', "fetch Ditch Goblin", "muster Foes leader=weir minions=ditch count=3"]
        fight = ["attack Ann", "dice 8:66", "spend heavy heavy", "set battle.Ann 2", "roll Ann battle", "auto"]
        return [ann, "secret Sound the horn", *foes, *fight, "reveal", "secret Wake the troll", "defend Ann leader"]

    right = Session.read(saved(tmp_path / "right.toml", "tor", *commands(6)))
    with Session.open(saved(path, "tor", *commands(2))) as session:
        amendment = f"amend 1 {commands(6)[0]}"
        (tmp_path / "roll20.json").unlink()
        assert session.table != right.table
        session.do(amendment)
        assert (session.table, session.state) == (right.table, right.state)
        assert "Wake the troll" in session.do("reveal")


def test_a_secret_veiled_by_the_release_is_read(tmp_path):
    with Session.open(shutil.copy(FROZEN / "1-tor-attack.toml", tmp_path)) as session:
        assert "Sound the horn" in session.do("reveal")


def test_the_rolls_of_an_ambush_keep_their_order_from_the_release():
    assert [roll.hero for roll in Session.read(FROZEN / "1-tor-ambush.toml").state.stack] == ["Cy", "Bo"]

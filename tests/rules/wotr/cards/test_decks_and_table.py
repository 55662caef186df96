"""What holds of all cards: the counts, the hands, the table, the board off, and the released commands."""

import pytest

from card_cases import HUNTED, KING, SARUMAN, WAR, run
from redbook.rules import Illegal, Invalid
from redbook.rules.wotr.battle import card_play, stepper
from redbook.rules.wotr.cards import resolving
from redbook.rules.wotr.content.events import EVENTS
from redbook.rules.wotr.table import battle_menus, cards_left, travel_menus
from screenless import Desk
from seating import assert_twins_look_alike
from support import Table

ROLLED = "allocate 0; roll free ceew; roll shadow aacmeee"


def played(script, seat=None):
    """With the board off."""
    return run(script, Desk("wotr")).at(seat)


def test_each_turn_draws_from_both_decks_and_a_card_played_leaves_the_hand():
    played(
        "expect hand.free=2 hand.shadow=2 deck.free.character=23 deck.shadow.strategy=23"
        "; event elven-rope; expect hand.free=1 hand.shadow=2; turn; expect hand.free=3 deck.free.strategy=22"
        "; deal shadow character; expect hand.shadow=5 deck.shadow.character=21 deck.shadow.strategy=22"
        "; battle 4/0/0 2/0/0 pelargir; card defender shield-wall; expect hand.free=2"
    )


def test_a_combat_card_entered_wrongly_goes_back_to_the_hand():
    played("battle 4/0/0 2/0/0 pelargir; card defender shield-wall; card defender scouts; expect hand.free=1")


def test_the_limit_of_six_is_recalled_only_to_a_table_that_enters_cards():
    assert "limit" not in played("turn; turn").do("turn")
    table = played("event elven-rope; turn; turn; expect hand.free=5 hand.shadow=6")
    said = table.do("turn")
    assert "Free Peoples hand is 1 card over" in said and "Shadow hand is 2 cards over" in said
    assert table["hand.free", "hand.shadow"] == (6, 6)


def test_an_empty_deck_is_not_shuffled_again():
    table = played("; ".join(["deal free character"] * 23) + "; expect deck.free.character=0")
    table.refuses("deal free character", Illegal, "empty")
    table.do("turn")
    assert table["deck.free.character", "deck.free.strategy"] == (0, 22)


def test_teams_hold_four_cards_each():
    assert "of 8" in cards_left.counts(played("players 4").state, "free")


def test_a_team_mate_recruits_and_marches_by_card_only_with_his_own():
    """On turn 1 the Rohan player acts first, and then Saruman."""
    table = played(f"board on; players 4; {ROLLED}")
    table.refuses("event guards-of-the-citadel by=event", Illegal, "Rohan player's action")
    table.do("event king-brands-men by=event", "event the-shadow-lengthens by=event")
    table.do("march north-dunland south-dunland")
    assert not table.warnings
    table.do("march nurn barad-dur")
    assert "Saruman player's action" in table.warnings[0]


def test_gandalf_draws_only_for_an_event_die_even_when_the_die_is_corrected():
    played(
        f"{ROLLED}; event elven-rope by=event; expect hand.free=2 deck.free.character=22"
        "; pay character; expect hand.free=1 deck.free.character=23; pay event; expect hand.free=2"
    )
    played(f"guide strider; {ROLLED}; event elven-rope by=event; expect hand.free=1")


def test_the_palantir_draws_for_later_cards_and_not_for_itself():
    played(
        f"turn; {SARUMAN}; {ROLLED}; use character; event palantir-of-orthanc by=event; expect hand.shadow=3"
        "; use event; event on-on-they-went by=event; expect hand.shadow=3"
    )


@pytest.mark.parametrize(
    ("card", "die", "right"),
    [("elven-rope", "character", True), ("elven-rope", "will", True), ("wisdom-of-elrond", "character", False)],
)
def test_a_card_takes_its_own_die_an_event_or_a_will_of_the_west(card, die, right):
    table = played(ROLLED)
    if right:
        table.do(f"event {card} by={die}")
        assert die not in table["unused.free"]
    else:
        table.refuses(f"event {card} by={die}", Illegal, "Muster")


def test_with_the_board_off_armies_are_left_to_the_table_in_one_line():
    table = played("")
    said = table.do("event celeborns-galadhrim")
    assert "On the board: Recruit 1 Elven unit in Lórien." in said
    assert table["asks", "hand.free", "deck.free.strategy"] == (None, 2, 22)


def test_with_the_board_off_a_card_s_terms_hold_in_the_battle_that_follows():
    """Grond: three rounds for no Elite, and no Free Peoples card in the first without a Companion."""
    table = played(f"{KING}; besiege 5/0/1+witch-king 3/0/0 minas-tirith; event grond; assault minas-tirith")
    table.do("card defender shield-wall")
    assert "need a Companion" in table.warnings[0]
    table.do("card defender none", "hits 0", "hits 0", "fight", "card defender shield-wall")
    assert not table.warnings
    table.do("hits 0", "hits 0", "fight", "hits 0", "hits 0")
    assert table["asks", "besieger.minas-tirith"] == (None, "5/0/1+witch-king")


def test_a_noted_hand_is_its_seat_s_secret():
    table = played("battle 4/0/0 2/0/0 pelargir")
    free = table.game.seat(table.state, "free")
    one, other = (table.game.apply(table.state, f"hold {card}", None, free)[0] for card in ("athelas", "eomer"))
    assert_twins_look_alike(
        table.game, one, other, [None, "shadow", "watch"], lines=["hold athelas", "hold athelas gone=yes"], tries=30
    )
    assert table.game.table(table.game.view(one, free))["noted.free"] == ["athelas"]


def test_a_noted_hand_narrows_the_combat_cards_that_advice_covers():
    def covered(table):
        return card_play.candidates(table.state, stepper.fought(table.state), "defender")

    battle = "battle 4/0/0 2/0/0 pelargir"
    assert {"scouts", "shield-wall"} < {*covered(played(battle))}
    assert covered(played(f"hold king-brands-men; hold elven-rope; {battle}")) == ("shield-wall",)


def test_a_hand_holds_only_its_own_side_s_unseen_cards():
    table = played("event elven-rope")
    table.refuses("hold elven-rope", Invalid)
    with pytest.raises(Invalid):
        table.game.apply(table.state, "hold grond", None, table.game.seat(table.state, "free"))
    run("hold athelas; hold eomer; hold athelas gone=yes; expect noted.free=eomer-son-of-eomund", table)


def test_the_page_says_what_is_played_what_is_playable_and_why_not():
    table = played("event elven-rope; event axe-and-bow")
    status = {row.name: row.status for row in cards_left.rows(table.sight)}
    assert len(status) == 96
    assert (status["elven-rope"], status["axe-and-bow"]) == ("played", "on the table")
    assert (status["athelas"], status["paths-of-the-woses"]) == ("playable now", "needs Rohan At War")


def test_a_combat_card_no_longer_fits_once_all_its_copies_are_seen():
    def fitting(table):
        return {row.combat for row in cards_left.rows(table.sight) if row.ready}

    battle = "battle 4/0/0 2/0/0 pelargir"
    copies = [row.name for row in cards_left.rows(played("").sight) if row.combat == "Shield-wall"]
    assert "Shield-wall" in fitting(played("; ".join([*(f"seen {name} yes" for name in copies[1:]), battle])))
    assert "Shield-wall" not in fitting(played("; ".join([*(f"seen {name} yes" for name in copies), battle])))


def test_seen_corrects_the_cards_played_both_ways():
    played("event athelas; dice 111; refuse event athelas; seen athelas no; expect played=; seen eomer yes").refuses(
        "event eomer", Illegal, "it has been played"
    )


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("last-battle", "the-last-battle"),
        ("the", "the-last-battle"),
        ("wor", "wormtongue"),
        ("axe", "axe-and-bow"),
        ('"Our own rule"', "Our own rule"),
    ],
)
def test_play_and_discard_are_as_released(typed, card):
    played(f"play {typed}").do(f"discard {typed}")
    assert played(f"play {typed}")["cards"] == [card]


def test_a_card_that_left_by_itself_can_still_be_discarded():
    table = played("play horn; kill boromir; expect cards=")
    assert "already" in table.do("discard horn")


def test_at_the_damage_a_free_card_is_offered_to_its_side_and_a_shadow_card_is_not():
    table = played(f"event worn; event axe-and-bow; {HUNTED}; tile 3")
    offered = " ".join(table.offers)
    assert "axe-and-bow" in offered and "worn" not in offered


def test_a_card_of_the_table_s_own_is_recalled_at_the_damage():
    table = played(f'play "Lembas"; {HUNTED}; tile 3')
    assert "Lembas" in " ".join([*table.offers, table.reminders])


def test_with_the_board_off_a_condition_is_stated_or_else_judged_by_what_is_known():
    table = played("")
    assert {row.name: row.status for row in cards_left.rows(table.sight)}["denethors-folly"].startswith("with Minas")
    assert "It needs Minas Tirith besieged" in table.do("event denethor")
    run("capture minas-tirith; expect cards=", table)
    played("capture minas-tirith; refuse event denethor")


@pytest.mark.parametrize(("rolled", "left"), [("cwmm", "muster,muster,will"), ("ccwm", "muster,will,will")])
def test_the_mirror_is_paid_for_so_that_it_has_a_die_to_turn(rolled, left):
    played(f"allocate 0; roll free {rolled}; roll shadow aacmehc; event mirror by=cheapest; expect unused.free={left}")


def test_both_charges_are_seen_once_two_were_played_whichever_was_which():
    charge = "battle 4/0/0 2/2/1 pelargir; card defender charge; hits 0; hits 0; hits 0; cease"
    table = played(f"{charge}; expect played=; {charge}; expect played=cirdans-ships,guards-of-the-citadel")
    run("refuse event guards; seen guards no; event guards", table)


def test_a_combat_card_taken_back_is_in_the_noted_hand_again_and_of_two_the_seat_says_which():
    table = played("hold guards; hold imrahil; battle 4/0/0 2/2/1 pelargir; card defender charge")
    run("expect noted.free=imrahil-of-dol-amroth; card defender none; expect noted.free~guards-of-the-citadel", table)
    table.do("hold king-brand")
    asking = "card defender shield-wall event=?"
    assert asking in [deed.intent for deed in battle_menus.hand(table.sight, "defender").deeds]
    assert table.words(asking) == ["imrahil-of-dol-amroth", "king-brands-men"]


def test_figures_that_a_card_has_moved_are_not_offered_again():
    table = played("board on; set progress 1; event nazgul-search; fly barad-dur hollin")
    assert "hollin" not in [deed.id for deed in travel_menus.roosts(table.sight).deeds if not deed.why_not]
    table = played("board on; separate gimli merry pippin to=rivendell; event book; travel trollshaws gimli")
    assert [deed.label for deed in travel_menus.travellers(table.sight).deeds] == ["Merry", "Pippin"]


def test_gwaihir_comes_to_nothing_when_every_companion_is_besieged():
    played(
        "board on; separate gandalf strider boromir legolas gimli merry pippin to=rivendell"
        "; place rivendell elves:0/2/1+sauron:4/1/0; event gwaihir; expect asks=null"
    )


def test_a_short_pool_is_shared_between_a_card_s_steps_by_its_player():
    played(
        f"board on; {SARUMAN}; place nurn isengard:2/0/0; place gorgoroth isengard:0/5/0; expect pool.isengard=4/0/0"
        "; event a-new-power; muster north-dunland 1/0/0; muster south-dunland 1/0/0"
        "; expect asks=null army.orthanc=isengard:6/1/0"
    )


def test_the_mithril_coat_replaces_the_tile_that_breaks_the_fellowship():
    table = played("set region hollin; set hidden no; event mithril; event breaking; tile 3")
    assert "r: redraw" in table.offers
    run("redraw; tile 1; separate merry; expect asks=null in-play=merry hunt.drawn=1 cards=", table)


def test_with_the_board_off_the_corsairs_cannot_cease():
    played("set steps.southrons 0; event corsairs; battle 3/0/0 1/0/0 pelargir; hits 0; hits 0; refuse cease")


def test_a_siege_entered_where_a_card_forbids_it_is_warned_of():
    assert "A Power too Great" in played(f"{WAR}; event a-power; besiege 5/0/2 3/1/1 rivendell").warnings[0]


def test_cancel_closes_a_card_where_it_stood():
    table = Table("wotr", "board on", *WAR.split("; "), "event horde-from-the-east", "cancel")
    assert table["asks", "event", "played"] == (None, None, ["horde-from-the-east"])


def test_a_combat_half_can_be_given_its_title_and_lose_it_again():
    copies = [name for name, card in EVENTS.items() if card.combat == "shield-wall"]
    table = played(f"battle 3/0 3/0 field; card defender shield-wall; hits 0; hits 0; cease; seen {copies[0]} yes")
    assert [(each.combat, each.event) for each in table.state.decks.free.fought] == [("shield-wall", copies[0])]
    assert table["hand.free"] == 1
    assert [each.event for each in table.after(f"seen {copies[0]} no").state.decks.free.fought] == [None]


def test_the_last_battle_leaves_when_a_hunt_reveals_the_fellowship():
    table = played("!play last-battle; eyes 1; move; hits 1; tile 0r; at fords-of-bruinen")
    assert table["cards"] == []


def test_a_challenge_says_which_tiles_go_back():
    table = played("set in-play strider; set where.strider edoras; event challenge-of-the-king; tile Er; tile 3")
    assert "Put 3 1 back" in table.do("tile 1")


def test_a_condition_is_taken_on_trust_only_where_the_app_cannot_see_it():
    blind, seeing = (
        played(f"set in-play strider; set where.strider edoras; {board}").state for board in ("note x", "board on")
    )
    assert resolving.taken_on_trust(blind, "challenge-of-the-king")
    assert not resolving.taken_on_trust(seeing, "challenge-of-the-king")

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The window while outside plugins come, change, fail and go."""

import pytest

from app.driver import App
from app.outside import ODD, build_odd, forgive_crashes
from app.rounds import TIC, play, wait_for_moves
from service.puppet import Puppet


@pytest.fixture(autouse=True)
def poisons_freed_memory(session):
    session.setenv(MALLOC_PERTURB_=165)


def test_cards_come_and_go_under_the_keys(app, session):
    app.start(TIC).press("g")
    app.wait_for_focus("Tic-Tac-Toe")
    plugin = build_odd(session, 3, 2)
    app.wait_for_name("<b>Odd</b> & odd")
    app.press("End")
    app.wait_for_focus("<b>Odd")
    build_odd(session, 9, 9)
    session.parlor("plugins", "--reload")
    app.wait_for_focus("<b>Odd")

    plugin.unlink()
    app.wait_until_gone("<b>Odd")
    app.press("Home", "Right", "Return")
    app.wait_for_focus("b2")


@pytest.mark.parametrize("keys", [[], ["s"], ["question"], ["v"], ["v", "Escape"]])
def test_a_game_is_rebuilt_with_another_board_under_any_page(any_app, session, client, keys):
    build_odd(session, 3, 3)
    table = play(client.table(ODD), "a1 b1")
    table.Resign()
    any_app.start(ODD)
    for columns, rows, middle in (9, 7, "e4"), (2, 1, "b1"):
        any_app.press("Escape", *keys)
        build_odd(session, columns, rows)
        table.NewRound()
        table.Play("a1")
        if any_app.accessible:
            any_app.wait_for_focus(middle)
            assert bool(any_app.find("i7")) == (columns == 9)
        table.Resign()
    any_app.quit()


def test_a_game_is_rebuilt_while_its_pieces_move(session, client):
    build_odd(session, 3, 3)
    app = App(session, animations=True, accessible=False).start(ODD)
    table = client.table(ODD)
    for columns, rows in [(9, 7), (2, 1)] * 4:
        build_odd(session, columns, rows)
        table.NewRound()
        play(table, "a1 b1")
    app.quit()


def test_the_window_keeps_its_table_while_the_plugin_is_away(app, session, client):
    plugin = build_odd(session, 3, 3)
    table = play(client.table(ODD), "a1")
    app.start(ODD)
    plugin.unlink()
    app.wait_for_speech("no longer installed")
    app.wait_for_name("Not installed")
    app.press("5", "n", "h", "s", "Escape", "question", "Escape", "braceright", "g")
    app.wait_for_focus("Four in a Row")
    app.press("Escape")

    build_odd(session, 3, 3)
    app.wait_until_gone("Retry")
    app.press("9")
    wait_for_moves(table, "a1 c3")


def test_a_bad_build_is_named_until_a_good_one_comes(app, session, client):
    plugin = build_odd(session, 3, 3)
    app.start(TIC)
    plugin.write_text("not a library")
    app.wait_for_name(f"A plugin is faulty.*{plugin}")
    build_odd(session, 3, 3)
    app.wait_until_gone("A plugin is faulty")
    app.quit()

    app.start(ODD)
    plugin.write_text("not a library")
    app.wait_for_name(f"This game’s plugin did not load.*{plugin}: it can't be loaded")
    build_odd(session, 3, 3)
    app.wait_until_gone(f".*{plugin}")


def test_a_computer_that_fails_is_told_and_can_be_retried(app, session, client):
    puppet = Puppet(session)
    app.start("puppet/easy")
    puppet.pull("crash-choose")
    app.press("9")
    app.wait_for_name(f"This round can’t go on.*{puppet.path}")
    app.wait_for_name("Faulty plugin")

    puppet.release("crash-choose")
    app.wait_for_name("Retry", "button").activate()
    wait_for_moves(client.table("puppet/easy"), "c3 a1")
    app.wait_for_name("Your turn")
    app.wait_until_gone("A plugin is faulty")
    forgive_crashes(session)

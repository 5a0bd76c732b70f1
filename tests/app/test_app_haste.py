# SPDX-License-Identifier: LGPL-2.1-or-later
"""Hands that are quicker than the window, on desktops with and without an accessibility bus."""

import re
from xml.etree import ElementTree

import pytest

from app.driver import NO_GL, App
from app.hands import Hands
from app.rounds import EASY, FOUR, TIC, play, wait_for_moves
from harness import SOURCE_DIR, options, wait_for


@pytest.fixture(autouse=True)
def poisons_freed_memory(session):
    session.setenv(MALLOC_PERTURB_=165)


def play_by_key(app, table, key, moves):
    app.press(key)
    wait_for_moves(table, moves)


def test_whatever_speaks_can_be_used(any_app, client, session):
    table = client.table(TIC)
    any_app.start(TIC)
    for key, moves in ("5", "b2"), ("1", "b2 a1"), ("8", "b2 a1 b3"), ("3", "b2 a1 b3 c1"):
        play_by_key(any_app, table, key, moves)
    any_app.press("b", "l", "5", "h", "e", "t")
    session.run(["parlor-app", "chess"])
    play_by_key(any_app, table, "2", "b2 a1 b3 c1 b1")
    any_app.press("v", "Home", "s", "g", "question")
    any_app.quit()


@pytest.mark.parametrize("key", ["5", "l"])
def test_toasts_may_come_faster_than_they_appear(any_app, client, key):
    table = play(client.table(TIC), "b2")
    any_app.start(TIC)
    for delay in 300, 20:
        any_app.xdotool("key", "--delay", delay, *key * 10)
    play_by_key(any_app, table, "1", "b2 a1")
    any_app.quit()


def test_a_refusal_is_shown_once_and_then_goes(session, client):
    play(client.table(TIC), "b2")
    app = App(session, animations=True).start(TIC)
    app.xdotool("key", "--delay", 300, *"555555")
    wait_for(lambda: sum("b2 is taken" in name for name in app.names()) == 1, "one refusal")
    app.wait_until_gone(".*b2 is taken")


def test_the_version_raises_no_toast(session):
    app = App(session, animations=True).start(TIC)
    app.choose_from_menu("a")
    app.click(app.wait_for_name(r"\d+\.\d+"), times=3)
    Hands(session).wait_until_handled()
    assert app.find("Board games") and not app.find("Copied")


@pytest.mark.parametrize("keys", ["s Down", "s Up", "s Page_Down", "s Control_L+KP_Down", "g Down",
                                  "g Right Page_Up"])
def test_a_page_takes_keys_before_its_first_frame(any_app, session, client, keys):
    any_app.start(TIC)
    hands = Hands(session)
    hands.press(*keys.split())
    hands.wait_until_handled()
    if any_app.accessible:
        any_app.wait_for_name("Played: 0" if keys[0] == "s" else "Qubic")
    hands.press("Escape", "5")
    wait_for_moves(client.table(TIC), "b2")


def test_a_guarded_flow_box_needs_no_frame(session, build, display):
    report = session.run([build.file("tests/app/check-flow-box")],
                         env={"GTK_A11Y": "none", **NO_GL}).stdout
    assert "ok 4 /flow-box/refilled" in report


def test_every_flow_box_that_takes_the_focus_is_guarded():
    for source in (SOURCE_DIR / "frontends/app").rglob("*.c"):
        code, template = source.read_text(), source.with_suffix(".ui")
        boxes = len(re.findall(r"GTK_TYPE_FLOW_BOX\b|gtk_flow_box_new", code))
        if template.exists():
            boxes += sum(box.findtext("property[@name='can-focus']") != "false" for box in
                         ElementTree.parse(template).iterfind(".//object[@class='GtkFlowBox']"))
        assert len(re.findall(r"^ +app_flow_box_guard ", code, re.M)) == boxes, source


def test_a_page_that_was_left_obeys_no_key(any_app, session, client):
    any_app.start(TIC)
    Hands(session).press("g", "5", "Escape", "1")
    wait_for_moves(client.table(TIC), "a1")


def test_the_menu_opens_while_its_page_slides_in(session, client):
    app = App(session, animations=True)
    app.set_preferences(window_maximized=True)
    app.start(TIC).press("s")
    app.wait_for_name("Played")
    app.xdotool("sleep", 0.3, "key", "--delay", 40, "Escape", "F10")
    app.wait_for_menu()


def test_a_menu_keeps_the_focus_when_its_item_is_disabled(app, client):
    table = play(client.table(TIC), "b2")
    app.start(TIC).press("F10")
    app.wait_for_focus("Resign")
    table.NewRound()
    app.wait_for_focus("Statistics")
    app.press("Return")
    app.wait_for_name("Played")


@pytest.mark.parametrize("moves, key, words", [("4", "1", "The board is empty. Your turn"),
                                               ("4 4", "r", "Taken back. Your turn")])
def test_an_undo_is_heard_and_not_the_moves_still_to_be_told(app, client, moves, key, words):
    table = play(client.table(EASY), moves)
    table.Undo()
    before = table["Moves"]
    app.start(EASY)
    hands = Hands(app.session)

    # The person's disc is on the board, and the computer's waits its turn.
    hands.press(key)
    wait_for(lambda: len(table["Moves"]) == len(before) + 2, "the computer's answer")
    hands.wait_until_handled()
    hands.press("u")
    wait_for_moves(table, " ".join(before))
    wait_for(lambda: app.spoken[-1:] == [words], f"the words {words!r} to come last")


def test_moves_that_were_replaced_before_they_were_told_are_not_heard(app, client):
    table = client.table(FOUR)
    app.start(FOUR)
    play(table, "1 2 3 4")
    app.wait_for_name("Move 2:")
    table.SetUp(options(moves="7 6"))
    assert app.wait_for_speech("has changed").startswith("The board has changed. Player 1")

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The full-screen game, in a pty."""

import os
import re
import resource
import signal

import pytest

from cli_helpers import DUO, SMALL_DUO, SOLO, refusal, table_with, wait_for_moves
from harness import SOURCE_DIR, object_path
from pty_terminal import (BACK, DELETE, DOWN, ENTER, HOME, LEFT, PAGE_DOWN, RIGHT, SHIFT_LEFT,
                          SHIFT_UP, UP, Terminal)


def play(session, name, moves="", **terminal_options):
    table = table_with(session, name, moves)
    terminal = Terminal(session, ["parlor", "play", name], **terminal_options)
    terminal.wait("Q Quit")
    return terminal, table


def test_the_keys_of_a_board_with_gravity(session):
    terminal, table = play(session, DUO)
    terminal.type(f"{ENTER}{LEFT} aA{DOWN}d{RIGHT}{ENTER}7")
    wait_for_moves(terminal, table, "4 3 1 3 7")
    terminal.type("u")
    wait_for_moves(terminal, table, "4 3 1 3")
    terminal.type("R")
    wait_for_moves(terminal, table, "4 3 1 3 7")

    terminal.type(SHIFT_LEFT * 4 + SHIFT_UP)
    terminal.wait("Column 3, row 2: player 2’s")
    terminal.type("b")
    terminal.wait("Column 3, from the bottom: player 2’s, player 2’s.")
    terminal.type(BACK + "9")
    terminal.wait("“9” is not a move")
    terminal.type("l")
    terminal.wait("Player 1 played column 7, row 1.")
    terminal.type("\033[1;5Cn")
    terminal.wait("not finished")
    terminal.type("y")
    wait_for_moves(terminal, table, "")
    terminal.type("q")
    assert terminal.finish() == 0


def test_letters_work_under_other_layouts(session):
    terminal, table = play(session, DUO, "1 2 3 4")
    for key, moves in (("Г", "1 2 3"), ("θ", "1 2"), ("ㅕ", "1"), ("ר", "1 2"), ("５", "1 2 5")):
        terminal.type(key)
        wait_for_moves(terminal, table, moves)
    terminal.type("ъ")
    terminal.until(lambda: table.client.manager["Current"].endswith("/puzzle"))
    terminal.type("й")
    assert terminal.finish() == 0


def test_a_held_key_or_a_double_click_plays_one_move(session):
    terminal, table = play(session, DUO)
    terminal.type("4" * 30 + "5")
    wait_for_moves(terminal, table, "4 5")
    terminal.click("1     2     3", times=2, right=6, down=-5)
    terminal.type("33")
    wait_for_moves(terminal, table, "4 5 2 3 3")


def test_a_held_key_never_skips_the_result(session):
    terminal, table = play(session, DUO, "4 5 4 5 4 5")
    terminal.type(ENTER * 30 + "b")
    terminal.wait("Winning cells: d1, d2, d3, d4.")
    terminal.type(BACK)
    terminal.wait("Player 1 won")
    terminal.wait("1 win for Player 1")
    terminal.until(lambda: terminal.text().count("*") == 16, "the marks on the winning cells")
    terminal.repeat_until(ENTER, lambda: table["State"] == "playing")


def test_a_full_column_refuses_harmlessly(session):
    terminal, table = play(session, DUO, "4 4 4 4 4 4")
    terminal.type("4")
    terminal.wait("Column 4 is full. Play 1, 2, 3, 5, 6 or 7.")
    assert len(table["Moves"]) == 6


def test_a_loss_or_assistance_is_asked_about_first(session):
    terminal, table = play(session, SOLO, "4")
    terminal.wait("A win can still earn 1800")
    terminal.wait("Win with 300 points")
    for key, cost in (("n", "A new round resigns"), ("x", "Resigning counts"),
                      *((key, "marked as assisted") for key in "heu")):
        terminal.type(key)
        terminal.wait(cost)
        terminal.click("Esc Cancel") if key == "n" else terminal.type(BACK)
        terminal.wait_gone(cost)
    assert (table["Standing"], table["State"], len(table["Moves"])) == ("counted", "playing", 2)

    terminal.type("tyu")
    wait_for_moves(terminal, table, "")
    terminal.wait("Assisted")
    terminal.type("ny")
    terminal.wait("0 wins, 1 loss")
    terminal.type("4")
    terminal.wait("The computer played")
    assert table["Standing"] == "counted"


def test_tabs_and_the_picker_select_by_key_and_by_click(session):
    terminal, table = play(session, SOLO, "4")

    def wait_for_current(name):
        terminal.until(lambda: table.client.manager["Current"] == object_path(name), name)

    terminal.wait("Normal•")
    terminal.type("[")
    wait_for_current("four-in-a-row/easy")
    terminal.click("Two players")
    wait_for_current(DUO)
    terminal.type("g")
    terminal.wait("1 round is waiting")
    terminal.type(DOWN + ENTER)
    wait_for_current("tic-tac-toe/normal")
    terminal.wait_gone("Qubic")
    terminal.click("Toe ▾")
    terminal.click("Qubic")
    wait_for_current("qubic/normal")

    terminal.type("?")
    terminal.wait("Change the layer")
    terminal.type(PAGE_DOWN * 30)
    terminal.wait("Levels ─")


def test_a_size_is_picked_by_key_and_by_click(session):
    terminal, table = play(session, "four-in-a-row/perfect")

    def wait_for_current(name):
        terminal.until(lambda: table.client.manager["Current"] == object_path(name), name)

    terminal.type("{")
    wait_for_current("four-in-a-row-6x5/perfect")
    terminal.type("}}")
    wait_for_current("four-in-a-row-8x7/normal")
    terminal.wait("Four in a Row 8×7 ▾")
    terminal.type("8")
    terminal.wait("The computer played")

    terminal.type("g")
    terminal.wait(" 5 × 4  6 × 5  7 × 6 [8 × 7•]")
    terminal.type(DOWN + LEFT + ENTER)
    wait_for_current("tic-tac-toe-5x5/normal")
    terminal.type("g1")
    wait_for_current("four-in-a-row-8x7/normal")
    terminal.type("g")
    terminal.click("5 × 4")
    terminal.type(ENTER)
    wait_for_current("four-in-a-row-5x4/normal")
    terminal.type("g4}")
    terminal.wait("This game has no other size")


@pytest.mark.parametrize("game, moves, edge", [
    ("four-in-a-row-5x4", "5", "5"), ("four-in-a-row-8x7", "8 8 8 8 8 8 8", "8"),
    ("tic-tac-toe-4x4", "d4 a1", "d"), ("tic-tac-toe-5x5", "e5 a1", "e")])
def test_every_size_fits_80_by_24_beside_its_panel(session, game, moves, edge):
    terminal, _ = play(session, f"{game}/two-player", moves)
    terminal.wait("’s turn")
    terminal.wait("No results yet")
    first = "1" if edge.isdigit() else "a"
    assert re.search(rf" {first} +(\w +)+{edge} ", terminal.text()), terminal.text()
    assert all(level in terminal.text().splitlines()[0] for level in ("Easy", "Two players"))


def test_the_row_of_keys_follows_the_view_and_keeps_the_ways_out(session):
    terminal, table = play(session, DUO, "4", columns=130)
    terminal.wait("N New  U Undo  H Hint  O Options  G Game  [ ] Level  { } Variant  E Analyze  "
                  "R Redo  T Threats  S Record  ? Help  Q Quit")
    table.Resign()
    terminal.wait("Enter Next round  V Review  O Options  G Game  [ ] Level  { } Variant  S Record")
    terminal.type("g")
    terminal.wait("↑ ↓ Choose  ← → Variant  Enter Play  Esc Back  Q Quit")
    terminal.resize(32, 24)
    terminal.wait("↑ ↓ Choose  Esc Back  Q Quit")


def test_moves_from_elsewhere_show_also_after_a_restart(session):
    terminal, table = play(session, DUO)
    table.client.manager.Select(object_path(SMALL_DUO))
    table.Play("2")
    terminal.wait("Player 1 played column 2, row 1.")
    session.kill_daemon()
    table.Play("6")
    terminal.wait("Player 2 played column 6, row 1.")
    terminal.type("1")
    wait_for_moves(terminal, table, "2 6 1")


def test_a_grid_takes_arrows_keypad_digits_and_clicks(session):
    terminal, table = play(session, SMALL_DUO)
    terminal.type(f"{UP} 1\033Ow")
    wait_for_moves(terminal, table, "b3 a1 a3")
    terminal.type("1")
    terminal.wait("Cell a1 is taken.")
    terminal.click("   c   ", right=3, down=-3)
    wait_for_moves(terminal, table, "b3 a1 a3 c1")


def test_blocks_show_where_to_play_and_where_a_move_sends(session):
    terminal, table = play(session, "ultimate/two-player")
    terminal.type("7")
    terminal.wait("Board: top left.")
    terminal.type("3")
    wait_for_moves(terminal, table, "c7")
    terminal.wait("Next board: bottom right.")
    terminal.type(UP)
    terminal.wait("[h3] Sends the opponent to: top.")
    terminal.wait("╔═══ ▼ ═══╗")
    assert terminal.text().count("┏━") == 1
    terminal.type("9")
    wait_for_moves(terminal, table, "c7 i3")


def test_layers_light_the_lines_through_the_cursor(session):
    terminal, table = play(session, "qubic/two-player")

    def wait_for_lit_cells(count):
        terminal.until(lambda: terminal.text().partition("\n")[2].count("•") == count)

    wait_for_lit_cells(1 + 4 * 3)
    terminal.type(PAGE_DOWN)
    wait_for_lit_cells(1 + 7 * 3)
    terminal.type(f"{ENTER}4{RIGHT}{ENTER}")
    wait_for_moves(terminal, table, "2b3 4c3")


def test_an_unknown_game_is_a_grid_that_scrolls_and_its_wide_name_lines_up(session, build):
    session.add_plugins(build.file("tests/cli/meadow.so"))
    terminal, table = play(session, "meadow/two-player")
    assert terminal.find("넓은 풀밭 ▾") == (1, 0)
    assert terminal.find("Two players")[0] - 1 == terminal.find("━")[0]

    terminal.type(DOWN * 20 + LEFT * 20 + ENTER + UP * 20 + RIGHT * 20)
    terminal.wait("·  · [·]│")
    terminal.type(ENTER)
    wait_for_moves(terminal, table, "a1 s19")
    terminal.wait("Player 2 won")


def test_undo_and_a_new_round_stop_the_computer_and_a_move_is_refused_meanwhile(session, build):
    session.add_plugins(build.file("tests/cli/meadow.so"))
    terminal, table = play(session, "meadow/normal")
    for key in "un":
        terminal.type(ENTER)
        terminal.wait("The computer is thinking…")
        terminal.type(LEFT + " ")
        terminal.wait("The computer is still thinking.")
        assert "still thinking" in refusal(session, "move", "a1")
        terminal.type(key + "y")
        terminal.wait("Your turn")
        assert table["Moves"] == []

    terminal.type(ENTER + "q")
    assert terminal.finish() == 0 and len(table["Moves"]) == 1


def test_the_signs_are_swapped_as_in_the_app(session):
    session.run(["glib-compile-schemas", "--targetdir", session.home, SOURCE_DIR / "data/app"])
    session.setenv(GSETTINGS_SCHEMA_DIR=session.home)
    session.run(["gsettings", "set", "org.parlor.Parlor", "swap-signs", "true"])
    terminal, table = play(session, SMALL_DUO)
    assert terminal.find("X Player 1") and terminal.find("O Player 2")


def test_advice_is_drawn_on_the_board_and_dropped_when_the_table_changes(session):
    terminal, table = play(session, SMALL_DUO, "a1 b1 a2 b2")
    terminal.type("h")
    terminal.wait("for more.")
    terminal.type(RIGHT + "h")
    terminal.wait("Ask again for the move.")
    terminal.type(LEFT + "h")
    terminal.wait("Hint: a3.")
    terminal.type("e")
    terminal.wait("a3  win in 1")
    terminal.wait("W1")
    table.Play("c1")
    terminal.wait("b3  win in 1")
    assert not terminal.find("Hint: ") and not terminal.find("▸")
    terminal.type("e")
    terminal.wait_gone("W1")


def test_a_move_in_the_list_shows_its_position(session):
    terminal, table = play(session, SMALL_DUO, "a1 b1 a2 b2")
    terminal.click("b1")
    terminal.wait("Looking back at move 2 of 4")
    terminal.type(",")
    terminal.wait("Looking back at move 1 of 4")
    table.Play("c3")
    terminal.wait_gone("Looking back")


def test_the_threats_of_both_sides_are_drawn(session):
    terminal, table = play(session, DUO, "1 2 1 2 1 2")
    terminal.type("t")
    assert terminal.wait("●4")[1] == terminal.wait("◍4")[1]


def test_a_round_is_reviewed_from_the_history_and_tried_again(session):
    terminal, table = play(session, SMALL_DUO, "a1 b1 a2 a3 b2 c2 c3")
    table.NewRound()
    terminal.type("s")
    terminal.click("Player 1 won  7")
    terminal.wait("Lesson 1 of 1: move 2")
    terminal.wait("What can follow: Xb1 [O")
    terminal.type("f4")
    terminal.wait("Not this one")
    terminal.type("5")
    terminal.wait("Well found!")
    terminal.type(HOME + RIGHT)
    terminal.wait("Move 1: Best")
    terminal.type("y58")
    terminal.wait("Your moves for both sides: Xb2 [Ob3]")
    terminal.type(BACK + "m")
    terminal.wait("Lesson 1 of 1: move 2")
    assert table["Moves"] == []
    terminal.type("t")
    wait_for_moves(terminal, table, "a1")
    terminal.wait("Practice")

    terminal.type("s" + DELETE)
    terminal.wait("Go ahead")
    assert table["Statistics"]["played"] == 1
    terminal.type("y")
    terminal.wait("No round has been finished here yet.")
    assert table["Statistics"]["played"] == 0


@pytest.mark.parametrize("command", ["play", "puzzle"])
def test_a_notice_is_told_once(session, command):
    session.saves.parent.mkdir(parents=True)
    session.saves.write_text("not a database, " * 1000)
    terminal = Terminal(session, ["parlor", command])
    terminal.wait("Enter Close")
    terminal.wait("The saves were damaged")
    terminal.type(ENTER + "q")
    assert terminal.finish() == 0
    assert session.connect().manager["Notices"] == []


def colors_of(terminal):
    return {color for row in terminal.screen.buffer.values() for each in row.values()
            for color in (each.fg, each.bg)}


def test_the_sides_differ_without_color_and_without_unicode(session):
    terminal, table = play(session, DUO, "1 2")
    assert len(colors_of(terminal)) > 3

    terminal, table = play(session, DUO, env={"NO_COLOR": "1"})
    assert colors_of(terminal) == {"default"} and terminal.find("▅▇▇▅ ╭▟╱╱▙╮")

    terminal, table = play(session, DUO, env={"LC_ALL": "C"})
    assert terminal.output.isascii() and terminal.find("/@@\\ +(%%)+")


def test_every_view_survives_any_size(session):
    terminal, table = play(session, SMALL_DUO, "a1 b1 a2 b2 a3")
    for keys, text in (("?", "Keys"), ("g", "Qubic"), ("s", "Played"), (ENTER, "Lesson 1"),
                       (BACK + "u", "Go ahead"), (BACK, "Player 1 won")):
        terminal.type(keys)
        for size in ((1, 1), (12, 5), (40, 16), (200, 60), (80, 24)):
            drawn = len(terminal.output)
            terminal.resize(*size)
            terminal.until(lambda: b"\033[2J" in terminal.output[drawn:], "a redraw")
        terminal.wait(text)
    terminal.resize(30, 14)
    terminal.wait("‹ Two players ›")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
def test_the_terminal_is_restored_however_the_game_ends(session, number):
    terminal, table = play(session, DUO)
    terminal.type("4")
    wait_for_moves(terminal, table, "4")
    assert terminal.modes() != terminal.first_modes

    resource.prlimit(terminal.process.pid, resource.RLIMIT_CORE, (0, 0))
    os.kill(terminal.process.pid, number)
    terminal.finish()
    assert terminal.modes() == terminal.first_modes and not terminal.screen.cursor.hidden
    assert b"\033[?1049l" in terminal.output and b"1000l" in terminal.output


@pytest.mark.parametrize("keys, leave", [("?", "q"), ("s", "\x03"), ("v", signal.SIGTERM),
                                         ("h", "q"), ("5", "q"), ("]", "q")])
def test_a_stopped_service_is_waited_for_and_can_be_left(session, keys, leave):
    terminal, _ = play(session, SMALL_DUO)
    os.kill(session.daemon_pid(), signal.SIGSTOP)
    terminal.type(keys)
    terminal.wait("Waiting for the game service")
    terminal.type(leave) if isinstance(leave, str) else terminal.process.send_signal(leave)
    assert terminal.finish() == 0 and terminal.modes() == terminal.first_modes
    os.kill(session.daemon_pid(), signal.SIGCONT)


@pytest.mark.parametrize("arguments", [["play", SMALL_DUO], ["play", "--plain", SMALL_DUO]])
def test_play_begins_and_goes_on_when_a_stopped_service_does(session, arguments):
    table = table_with(session, SMALL_DUO, "")
    os.kill(session.start_daemon(), signal.SIGSTOP)
    terminal = Terminal(session, ["parlor", *arguments])
    terminal.wait("Waiting for the game service")
    os.kill(session.daemon_pid(), signal.SIGCONT)
    terminal.wait("Player 1’s turn")
    terminal.type("b2\r" if "--plain" in arguments else "5")
    wait_for_moves(terminal, table, "b2")


def test_the_plain_game_can_be_left_while_the_service_is_stopped(session):
    terminal = Terminal(session, ["parlor", "play", "--plain", SMALL_DUO])
    terminal.wait("Player 1’s turn")
    os.kill(session.daemon_pid(), signal.SIGSTOP)
    terminal.type("b2\rquit\r")
    assert terminal.finish() == 0 and terminal.find("Waiting for the game service")
    os.kill(session.daemon_pid(), signal.SIGCONT)

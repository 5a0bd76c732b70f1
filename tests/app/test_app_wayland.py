# SPDX-License-Identifier: LGPL-2.1-or-later
"""The app as a Wayland client. Weston runs in a window of the X server, and passes input on."""

import shutil
from pathlib import Path

import pytest

from app.rounds import EASY, FOUR, wait_for_moves
from harness import wait_for

pytestmark = pytest.mark.skipif(not shutil.which("weston"), reason="Weston is not installed")


def start_weston(app, shell):
    session = app.session
    session.spawn(["weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
                   f"--shell={shell}-shell.so", "--socket=wayland-test"])
    wait_for(Path(session.env["XDG_RUNTIME_DIR"], "wayland-test").exists, "Weston")
    wait_for(lambda: app.xdotool("getactivewindow", check=False), "Weston's window")
    session.setenv(GDK_BACKEND="wayland", WAYLAND_DISPLAY="wayland-test")


def play_by_click_key_and_held_key(app, table, hold):
    app.click(app.wait_for_name("Column 2"))
    # The app takes no further move until it has heard of the last one itself.
    app.wait_for_name("Move 1:")
    app.press("Right", "Return")
    app.wait_for_name("Move 2:")

    # Here it is GTK that repeats a key, and not the server.
    hold("5", 1)
    app.press("6")
    wait_for_moves(table, "2 3 5 6")


def play_after_a_dialog(app):
    app.press("m")
    app.answer("Ask the Coach?", "Ask the Coach")
    app.wait_for_speech("Hint: column")
    app.press("Return")
    app.wait_for_speech("The computer played")


def test_a_click_a_key_and_a_held_key_each_play_once(app, client):
    def hold(key, seconds):
        app.xdotool("keydown", key, "sleep", seconds, "keyup", key)

    # A kiosk gives the app all of Weston's window, so that the two have the same coordinates.
    start_weston(app, "kiosk")
    play_by_click_key_and_held_key(app.start(FOUR), client.table(FOUR), hold)


def test_a_dialog_gives_the_keys_back(app, session):
    is_old_weston = session.run(["weston", "--version"]).stdout.startswith("weston 10.")
    if is_old_weston and app.has_gtk("4.22"):
        pytest.skip("this Weston gives the keys back to no program of so new a GTK")

    start_weston(app, "desktop")
    play_after_a_dialog(app.start(EASY))

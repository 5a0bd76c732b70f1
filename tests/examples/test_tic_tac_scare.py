# SPDX-License-Identifier: LGPL-2.1-or-later
"""Tic-Tac-Scare, played with the mouse and judged by its pixels."""

import ctypes

import pytest

from harness import SOURCE_DIR, wait_for

SCRIPT = SOURCE_DIR / "frontends/examples/tic-tac-scare.js"
SIZE = 480
BLACK, WHITE, BUBBLE = 0x000000, 0xffffff, 0xffcc66
CELLS = [f"{column}{row}" for row in "123" for column in "abc"]


class Scare:
    """With no window manager, the window has no frame and lies in the screen's top left corner."""

    def __init__(self, session, display):
        self.session = session
        self.display = display
        self.process = session.spawn(["gjs", "-m", SCRIPT], env={"GTK_A11Y": "none"})
        wait_for(lambda: self.pixels([(SIZE // 3, SIZE // 2)]) == [WHITE], "the board")
        self.window = self.xdotool("search", "--onlyvisible", "--name", "Tic-Tac-Toe")

    def xdotool(self, *args):
        return self.session.run(["xdotool", *args]).stdout.strip()

    def title(self):
        return self.xdotool("getwindowname", self.window)

    @staticmethod
    def middle(cell):
        return (SIZE // 6 + "abc".index(cell[0]) * SIZE // 3,
                SIZE // 6 + "321".index(cell[1]) * SIZE // 3)

    def click(self, cell):
        self.xdotool("mousemove", *self.middle(cell), "click", 1)

    def crosses(self):
        return self.pixels(map(self.middle, CELLS)).count(WHITE)

    def pixels(self, points):
        """Their colours, all from one frame."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
        x11.XDefaultRootWindow.restype = ctypes.c_ulong
        server = ctypes.c_void_p(x11.XOpenDisplay(self.display.name.encode()))
        root = ctypes.c_ulong(x11.XDefaultRootWindow(server))
        all_planes, z_pixmap = ctypes.c_ulong(-1), 2
        image = ctypes.c_void_p(x11.XGetImage(server, root, 0, 0, SIZE, SIZE, all_planes, z_pixmap))
        colours = [x11.XGetPixel(image, x, y) & WHITE for x, y in points]
        x11.XDestroyImage(image)
        x11.XCloseDisplay(server)
        return colours


@pytest.fixture
def scare(session, display):
    return Scare(session, display)


def test_help_says_what_it_is(session):
    text = session.run(["gjs", "-m", SCRIPT, "--help"]).stdout
    assert "prank" in text and "ghost" in text


def test_it_is_not_installed(build):
    assert not list(build.prefix.rglob("*scare*"))


def test_the_ghost_springs_in_mid_round_and_the_round_goes_on(session, scare):
    watcher = session.connect().watch()
    scare.click("a1")
    scare.click("c3")
    wait_for(lambda: scare.crosses() == 2, "the computer's two answers")

    def has_ghost_risen():
        sample = scare.pixels((x, y) for x in range(5, SIZE, 20) for y in range(5, SIZE, 20))
        assert sample.count(BLACK) > len(sample) / 2, "the window lit up"
        return scare.pixels([(355, 36)]) == [BUBBLE]

    scare.click("b1")
    wait_for(has_ghost_risen, "the ghost")
    assert scare.title() == "Boo!"

    # The normal level has taken the centre and a corner. It now takes the opposite one.
    scare.click("b2")
    wait_for(lambda: scare.title() == "You lose", "the end of the round")
    scare.click("b2")
    wait_for(lambda: scare.title() == "Tic-Tac-Toe" and scare.crosses() == 0, "a new round")

    assert watcher.take() == []
    assert scare.process.poll() is None

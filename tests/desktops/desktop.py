# SPDX-License-Identifier: LGPL-2.1-or-later
"""The app's driver on a whole desktop, and the two ways to reach one: X11 and Wayland."""

import os
import re
import time
from collections import namedtuple
from pathlib import Path

from app.driver import App
from harness import wait_for

WIDTH, HEIGHT = 1280, 800
WAYLAND_SOCKET = "wayland-test"

# Seconds for a desktop's animations to end before a picture is taken.
DRAWING_TIME = 3

# The parts of pictures that docs/player/search.md shows.
MANUAL_PICTURES = {
    "gnome-x11-rows": ("search-gnome", "1280x500+0+32"),
    "gnome-x11-notification": ("search-gnome-notification", "540x150+370+32"),
    "plasma-nested-rows": ("search-krunner", "566x290+357+0"),
}

Window = namedtuple("Window", "title x y width height is_active is_maximized wants_attention")
Label = namedtuple("Label", "text x y")


class Desktop(App):
    """Beyond the app, it sees the desktop's windows and labels. A subclass gives:

    frames()        every Window, as the window manager has it
    labels()        every Label that the search or a notification shows, with its centre
    rows_in_sight   how many of the app's rows its search shows at once
    open_search()   which returns once the search has the keys
    says_ready()    whether the desktop tells that the app's window wants to come forward
    """

    def __init__(self, session):
        self.client = session.connect()
        super().__init__(session, screen=f"{WIDTH}x{HEIGHT}", animations=True)

    def programs(self, *names):
        """The roots of these programs' accessible objects."""
        return [program for program in self._desktop.children if program.name in names]

    def windows(self):
        return [window for app in self.programs("parlor-app") for window in app.children]

    def wait_for_window(self):
        wait_for(lambda: self.frame().is_active if self.frame() else False, "the app in front")
        super().wait_for_window()
        self.wait_for_layout()
        return self

    def wait_for_layout(self):
        """Until the app has laid its window out at the size that the window manager knows."""
        wait_for(lambda: self.active_window().extents[2:] == self.frame()[3:5], "the layout")

    # Windows

    def frame(self, title=".+, "):
        """The window whose title starts with the pattern, or None. The app's names its table."""
        return next((each for each in self.frames() if re.match(title, each.title)), None)

    def active_frame(self):
        return next((each for each in self.frames() if each.is_active), None)

    def wait_for_title(self, pattern):
        wait_for(lambda: (frame := self.active_frame()) and re.match(pattern, frame.title),
                 f"a window like {pattern!r} in front")

    def work_in_another_window(self):
        self.session.spawn(["python3", Path(__file__).with_name("other_window.py")])
        self.wait_for_title("Notes")
        self.type("milk")
        self.wait_for_title("Notes milk")

    def point_at(self, node):
        x, y, width, height = wait_for(lambda: node.extents[2] and node.extents, "a size")
        frame = self.active_frame()
        self.move_pointer(frame.x + x + width // 2, frame.y + y + height // 2)

    def click(self, node):
        self.point_at(node)
        self.click_pointer()

    # The desktop's own parts

    def type(self, text):
        self.press(*("space" if letter == " " else letter for letter in text))

    def rows(self):
        """What the search says about each table: "Easy · your move · empty board"."""
        return [row for label in self.labels()
                for row in re.findall(r"[\w ]+ · .+ · .+", label.text)]

    def search(self, query, *rows):
        """Types a query, and waits until it shows these rows and no others."""
        self.open_search()
        self.type(query)
        try:
            wait_for(lambda: self.rows() == list(rows), f"the rows {rows}")
        except AssertionError as error:
            raise AssertionError(f"{error} among {self.labels()}") from None

    def wait_for_label(self, pattern):
        def find():
            return next((each for each in self.labels() if re.search(pattern, each.text)), None)
        try:
            return wait_for(find, f"a label like {pattern!r}")
        except AssertionError as error:
            texts = [each.text for each in self.labels()]
            raise AssertionError(f"{error} among {texts}") from None

    def point_at_label(self, pattern):
        """Follows the label until it has stopped sliding."""
        def arrive():
            label = self.wait_for_label(pattern)
            self.move_pointer(label.x, label.y)
            time.sleep(0.3)
            return label == self.wait_for_label(pattern)
        wait_for(arrive, f"{pattern!r} to come to rest")

    def take_picture(self, subject):
        """Saves the whole screen, if SCREENSHOTS names a folder."""
        if "SCREENSHOTS" not in os.environ:
            return
        path = Path(os.environ["SCREENSHOTS"], f"{self.name}-{subject}.png").resolve()
        time.sleep(DRAWING_TIME)
        self.screenshot(path)
        if path.stem in MANUAL_PICTURES:
            name, area = MANUAL_PICTURES[path.stem]
            self.session.run(["convert", path, "-crop", area, "+repage", "-strip",
                              path.with_stem(name)])


class OnX11:
    def hold(self, key, seconds):
        self.xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def move_pointer(self, x, y):
        self.xdotool("mousemove", x, y)

    def click_pointer(self):
        self.xdotool("click", 1)


class OnWayland:
    """A subclass starts its compositor, and calls use_compositor()."""

    def __init__(self, session):
        # The driver would start an X server.
        session.env.setdefault("DISPLAY", "")
        super().__init__(session)

    def use_compositor(self, emulated_input):
        self._input = emulated_input
        self.session.on_close(emulated_input.close)
        self.session.setenv(WAYLAND_DISPLAY=WAYLAND_SOCKET, XDG_SESSION_TYPE="wayland", DISPLAY="",
                            GDK_BACKEND="wayland", QT_QPA_PLATFORM="wayland")

    def press(self, *keys):
        for key in keys:
            self.hold(key, 0)

    def hold(self, key, seconds):
        with self._input.holding(str(key)):
            time.sleep(seconds)

    def move_pointer(self, x, y):
        self._input.move_to(x, y)

    def click_pointer(self):
        self._input.click()

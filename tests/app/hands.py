# SPDX-License-Identifier: LGPL-2.1-or-later
"""Input straight to the X server, for events too many or too quick for a process each."""

import collections
import itertools

import Xlib.display
from Xlib import XK, X
from Xlib.error import XError
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

from harness import wait_for

Area = collections.namedtuple("Area", "x y width height")


class Hands:
    def __init__(self, session):
        self._display = Xlib.display.Display(session.env["DISPLAY"])
        self._root = self._display.screen().root
        self._pings = itertools.count(1)
        session.on_close(self._display.close)

        # A window may close at any moment, and what was sent to it is then refused.
        self._display.set_error_handler(lambda error, request: None)
        self._root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.screen = Area(*self._read_root("_NET_WORKAREA")[:4])

    # Keys and the pointer

    def keycode(self, name):
        return self._display.keysym_to_keycode(XK.string_to_keysym(name))

    def keyboard(self):
        """The keys of a PC's keyboard, each named after its first symbol."""
        names = {value: name[3:] for name, value in vars(XK).items() if name.startswith("XK_")}
        symbols = (self._display.keycode_to_keysym(code, 0)
                   for code in range(self.keycode("Escape"), self.keycode("Menu") + 1))
        return sorted({names[symbol] for symbol in symbols if symbol in names})

    def press(self, *chords):
        """Presses keys such as "Alt_L+Left" one after another, with no pause at all."""
        for chord in chords:
            codes = [self.keycode(name) for name in chord.split("+")]
            for code in codes:
                xtest.fake_input(self._display, X.KeyPress, code)
            for code in reversed(codes):
                xtest.fake_input(self._display, X.KeyRelease, code)
        self._display.flush()

    def point(self, x, y):
        xtest.fake_input(self._display, X.MotionNotify, x=x, y=y)
        self._display.flush()

    def click(self, button, released_at=None):
        xtest.fake_input(self._display, X.ButtonPress, button)
        if released_at:
            self.point(*released_at)
        xtest.fake_input(self._display, X.ButtonRelease, button)
        self._display.flush()

    # Windows

    def windows(self):
        """Those that the window manager knows, the oldest first."""
        return [self._display.create_resource_object("window", each)
                for each in self._read_root("_NET_CLIENT_LIST")]

    def area(self, window):
        """Where it is on the screen. One that has closed has left the whole screen."""
        try:
            size, corner = window.get_geometry(), self._root.translate_coords(window, 0, 0)
        except XError:
            return self.screen
        return Area(corner.x, corner.y, size.width, size.height)

    def place(self, window, area):
        window.configure(**area._asdict())
        self._display.flush()

    def keep_active(self):
        """Brings the newest window back if none has the keys, as after minimizing."""
        if not any(self._read_root("_NET_ACTIVE_WINDOW")):
            from_a_pager = 2
            for window in self.windows()[-1:]:
                self._send(self._root, window, "_NET_ACTIVE_WINDOW", [from_a_pager],
                           X.SubstructureRedirectMask)

    def wait_until_handled(self):
        """Pings the oldest window as a window manager does. Its program answers from its main loop,
        once it has handled all earlier input. A window that closes instead has answered too."""
        for window in self.windows()[:1]:
            number = next(self._pings)
            self._send(window, window, "WM_PROTOCOLS",
                       [self._display.get_atom("_NET_WM_PING"), number, window.id], X.NoEventMask)
            wait_for(lambda: self._has_answer(number) or window not in self.windows(),
                     "the app's main loop to answer")

    def _has_answer(self, number):
        ping = self._display.get_atom("_NET_WM_PING")
        events = [self._display.next_event() for _ in range(self._display.pending_events())]
        return any(event.type == X.ClientMessage and list(event.data[1][:2]) == [ping, number]
                   for event in events)

    def _read_root(self, name):
        found = self._root.get_full_property(self._display.get_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []

    def _send(self, receiver, window, kind, data, mask):
        receiver.send_event(ClientMessage(window=window, client_type=self._display.get_atom(kind),
                                          data=(32, (data + [0] * 5)[:5])), event_mask=mask)
        self._display.flush()

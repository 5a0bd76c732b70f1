# SPDX-License-Identifier: LGPL-2.1-or-later
"""A keyboard and a pointer for a Wayland compositor, through libei."""

import contextlib
import ctypes
from ctypes import c_bool, c_double, c_int, c_uint32, c_uint64, c_void_p

from gi.repository import Gio, GLib

from harness import wait_for

POINTER_ABSOLUTE, KEYBOARD, BUTTON = 1 << 1, 1 << 2, 1 << 5
SEAT_ADDED, DEVICE_RESUMED = 3, 8

# The result, then the arguments.
PROTOTYPES = {
    "ei_new_sender": (c_void_p, c_void_p),
    "ei_setup_backend_fd": (c_int, c_void_p, c_int),
    "ei_dispatch": (None, c_void_p),
    "ei_get_event": (c_void_p, c_void_p),
    "ei_now": (c_uint64, c_void_p),
    "ei_unref": (c_void_p, c_void_p),
    "ei_event_get_type": (c_int, c_void_p),
    "ei_event_get_seat": (c_void_p, c_void_p),
    "ei_event_get_device": (c_void_p, c_void_p),
    "ei_event_unref": (c_void_p, c_void_p),
    "ei_seat_bind_capabilities": (None, c_void_p, c_int, c_int, c_int, c_void_p),
    "ei_device_has_capability": (c_bool, c_void_p, c_int),
    "ei_device_start_emulating": (None, c_void_p, c_uint32),
    "ei_device_keyboard_key": (None, c_void_p, c_uint32, c_bool),
    "ei_device_pointer_motion_absolute": (None, c_void_p, c_double, c_double),
    "ei_device_button_button": (None, c_void_p, c_uint32, c_bool),
    "ei_device_frame": (None, c_void_p, c_uint64),
}

# Linux's codes, for a US keyboard, by xdotool's names.
LEFT_BUTTON = 0x110
KEY_CODES = {
    "Escape": 1, "BackSpace": 14, "Tab": 15, "Return": 28, "ctrl": 29, "shift": 42, "alt": 56,
    "space": 57, "F10": 68, "Up": 103, "Left": 105, "Right": 106, "Down": 108, "super": 125,
    **{key: code
       for first, row in [(2, "1234567890"), (16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")]
       for code, key in enumerate(row, first)}}


def load_library():
    library = ctypes.CDLL("libei.so.1")
    for name, (result, *arguments) in PROTOTYPES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


class EmulatedInput:
    def __init__(self, client, name, path, interface, method, signature, *args):
        """The arguments are those of the compositor's call that hands out the socket."""
        _, descriptors = client.connection.call_with_unix_fd_list_sync(
            name, path, interface, method, GLib.Variant(f"({signature})", args), None,
            Gio.DBusCallFlags.NONE, -1, None, None)
        self._library = load_library()
        self._context = self._library.ei_new_sender(None)
        self._devices = {}
        assert self._library.ei_setup_backend_fd(self._context, descriptors.get(0)) == 0
        wait_for(lambda: self._take_events() or len(self._devices) == 2, "a keyboard and a pointer")

    def close(self):
        self._library.ei_unref(self._context)

    @contextlib.contextmanager
    def holding(self, chord):
        """Keeps keys such as "ctrl+a" down."""
        codes = [KEY_CODES[key] for key in chord.split("+")]
        for code in codes:
            self._send(KEYBOARD, self._library.ei_device_keyboard_key, code, True)
        yield
        for code in reversed(codes):
            self._send(KEYBOARD, self._library.ei_device_keyboard_key, code, False)

    def move_to(self, x, y):
        self._send(POINTER_ABSOLUTE, self._library.ei_device_pointer_motion_absolute, x, y)

    def click(self):
        for is_press in True, False:
            self._send(POINTER_ABSOLUTE, self._library.ei_device_button_button, LEFT_BUTTON,
                       is_press)

    def _send(self, capability, function, *args):
        self._take_events()
        device = self._devices[capability]
        function(device, *args)
        self._library.ei_device_frame(device, self._library.ei_now(self._context))

    def _take_events(self):
        """The compositor replaces a device when the keymap or the screens change."""
        library = self._library
        library.ei_dispatch(self._context)
        while event := library.ei_get_event(self._context):
            kind = library.ei_event_get_type(event)
            if kind == SEAT_ADDED:
                library.ei_seat_bind_capabilities(library.ei_event_get_seat(event), KEYBOARD,
                                                  POINTER_ABSOLUTE, BUTTON, None)
            elif kind == DEVICE_RESUMED:
                self._adopt(library.ei_event_get_device(event))
            library.ei_event_unref(event)

    def _adopt(self, device):
        self._library.ei_device_start_emulating(device, 1)
        for capability in KEYBOARD, POINTER_ABSOLUTE:
            if self._library.ei_device_has_capability(device, capability):
                self._devices[capability] = device

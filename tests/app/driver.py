# SPDX-License-Identifier: LGPL-2.1-or-later
"""Drives parlor-app with real key and pointer events, and reads it as a screen reader does.

    from app.driver import App

    app = App(session).start("four-in-a-row/easy")
    app.press("4")
    app.wait_for_name("Column 4, row 1: yours")

It speaks AT-SPI's D-Bus interfaces itself, because libatspi keeps to one bus for a whole process.
A walk over a window takes hundreds of calls, so they go through libdbus, which is quicker from
Python than Gio is.
"""

import os
import re
from pathlib import Path

import dbus.bus
from gi.repository import Gio

from harness import DEADLINE, Client, Display, wait_for

APP_ID = "org.parlor.Parlor"
APP_PATH = "/org/parlor/Parlor"
ATSPI = "org.a11y.atspi"
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = 1
LABELLED_BY = 2
STATES = {"active": 1, "checked": 4, "focused": 12, "pressed": 20, "sensitive": 24}

# OpenGL's software driver leaks. Older and newer versions of GTK each have a switch for it.
NO_GL = {"GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl,vulkan"}


class Node:
    """An accessible object. One that has gone meanwhile has no name and no children."""

    def __init__(self, bus, owner, path):
        self.bus, self.owner, self.path = bus, owner, path

    def _call(self, interface, method, signature="", *args, gone=None):
        try:
            return self.bus.call_blocking(self.owner, self.path, interface, method, signature, args,
                                          timeout=DEADLINE)
        except dbus.DBusException:
            return gone

    @property
    def name(self):
        name = str(self._call(PROPERTIES, "Get", "ss", f"{ATSPI}.Accessible", "Name", gone=""))
        # GTK 4.18 gives a menu's item no name, only a relation to its label.
        return name or (self._label_text() if self.role.endswith("menu item") else "")

    def _label_text(self):
        relations = self._call(f"{ATSPI}.Accessible", "GetRelationSet", gone=[])
        return " ".join(Node(self.bus, *label).text
                        for kind, labels in relations if kind == LABELLED_BY for label in labels)

    @property
    def text(self):
        # An entry of GTK 4.8 does not take -1 for its end.
        end = self._call(PROPERTIES, "Get", "ss", f"{ATSPI}.Text", "CharacterCount", gone=0)
        return str(self._call(f"{ATSPI}.Text", "GetText", "ii", 0, end, gone=""))

    @property
    def role(self):
        # GTK 4.8 has one role for every kind of button.
        return self._call(f"{ATSPI}.Accessible", "GetRoleName", gone="").removeprefix("toggle ")

    @property
    def children(self):
        return [Node(self.bus, *child)
                for child in self._call(f"{ATSPI}.Accessible", "GetChildren", gone=[])]

    @property
    def extents(self):
        """x, y, width and height, in its window. From GTK 4.18, x and y miss all padding."""
        extents = self._call(f"{ATSPI}.Component", "GetExtents", "u", WINDOW_COORDINATES)
        return extents and tuple(map(int, extents))

    def has_state(self, state):
        return bool(self._call(f"{ATSPI}.Accessible", "GetState", gone=[0])[0] >> STATES[state] & 1)

    def activate(self):
        """Presses it as a screen reader would."""
        assert self.try_action(0)

    @property
    def actions(self):
        """The names of what a screen reader may do with it."""
        count = len(self._call(f"{ATSPI}.Action", "GetActions", gone=[]))
        return [str(self._call(f"{ATSPI}.Action", "GetName", "i", index, gone=""))
                for index in range(count)]

    def try_action(self, index):
        return self._call(f"{ATSPI}.Action", "DoAction", "i", index)

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()


class App:
    """The installed app, in a session that gets a display and a window manager.

    Unless accessible is false it gets an AT-SPI bus too, without which nothing can be read.
    """

    def __init__(self, session, screen="1280x1024", animations=False, accessible=True, margin=0):
        self.session = session
        self.accessible = False
        self.process = None
        self.spoken = []
        self.told_focused = []
        self._config = Path(session.env["XDG_CONFIG_HOME"])
        if "DISPLAY" not in session.env:
            display = Display(screen, has_gl=False)
            session.on_close(display.close)
            session.setenv(DISPLAY=display.name, GDK_BACKEND="x11", GSK_RENDERER="cairo")
        session.setenv(**NO_GL, CANBERRA_DRIVER="null", ADW_DISABLE_PORTAL=1)
        self.set_gtk_settings(enable_animations=animations)
        self._start_window_manager(margin)
        if accessible:
            self.add_accessibility_bus()

    def _start_window_manager(self, margin):
        """No window is placed or maximized into the margin, which goes all round the screen."""
        config = self.session.directory / "openbox.xml"
        config.write_text(Path(__file__).with_name(config.name).read_text().format(margin=margin))
        self.session.spawn(["openbox", "--sm-disable", "--config-file", config])

        # Openbox announces itself early, and a window that comes while it starts is left waiting.
        wait_for(lambda: self.xdotool("set_num_desktops", 1, "get_num_desktops",
                                      check=False) == "1", "the window manager to obey")
        self.xdotool("mousemove", 0, 0)

    def add_accessibility_bus(self):
        """An app that is running already does not notice it."""
        self.accessible = True
        self.session.add_service("org.a11y.Bus")
        address = self.session.connect().call("/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                                              name="org.a11y.Bus")
        listener, reader = Client(address), dbus.bus.BusConnection(address)
        self.session.on_close(listener.close)
        self.session.on_close(reader.close)
        listener.connection.signal_subscribe(None, f"{ATSPI}.Event.Object", None, None, None,
                                             Gio.DBusSignalFlags.NONE, self._on_event)
        # The bus has the match rule once it has answered a later call.
        listener.call_bus("GetId")
        self._listener = listener
        self._desktop = Node(reader, f"{ATSPI}.Registry", ROOT)
        assert self._desktop.role

    def listen_for_focus(self):
        """A newer GTK tells of the focus only once someone has asked the registry for events."""
        self._listener.call("/org/a11y/atspi/registry", f"{ATSPI}.Registry", "RegisterEvent",
                            "sass", "object:state-changed:focused", [], "",
                            name=f"{ATSPI}.Registry")

    def _on_event(self, connection, sender, path, interface, member, arguments):
        detail, is_set, _, value, *_ = arguments.unpack()
        if member == "Announcement" or detail == "accessible-description":
            self.spoken.append(value.strip())
        elif detail == "focused" and is_set:
            self.told_focused.append(path)

    def has_gtk(self, version):
        """Whether it was built against this version of GTK, or a later one."""
        return self.session.run(["pkg-config", f"--atleast-version={version}", "gtk4"],
                                check=False).returncode == 0

    # Settings, which take effect at the next start

    def set_gtk_settings(self, **values):
        self._write_keys("gtk-4.0/settings.ini", "Settings", "gtk-", values)

    def set_preferences(self, **values):
        """Values are in GVariant's text format: set_preferences(window_size="(360, 640)")."""
        self._write_keys("glib-2.0/settings/keyfile", APP_ID.replace(".", "/"), "", values)

    def _write_keys(self, name, group, prefix, values):
        path = self._config / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "a") as file:
            print(f"[{group}]", file=file)
            for key, value in values.items():
                text = str(value).lower() if isinstance(value, bool) else value
                print(f"{prefix}{key.replace('_', '-')}={text}", file=file)

    # The process

    def launch(self, *args, **spawn_options):
        self.process = self.session.spawn([self.session.build.bindir / "parlor-app", *args],
                                          **spawn_options)

    def start(self, *args, **spawn_options):
        self.launch(*args, **spawn_options)
        return self.wait_for_window()

    def wait_for_window(self):
        """Also for an app that something else has started."""
        if self.accessible:
            self.wait_for_focus()
        else:
            # It is named after its table once it has one.
            self.wait_for_title(".+, ")
        return self

    def quit(self):
        self.press("ctrl+q")
        wait_for(lambda: self.process.poll() is not None, "the app to end")
        assert self.process.returncode == 0

    # Reading

    def windows(self):
        return [window for app in self._desktop.children for window in app.children]

    def active_window(self):
        """Every other window is modal over the first, so the newest has the keys."""
        return next(reversed(self.windows()), None)

    def nodes(self):
        return (node for window in self.windows() for node in window.walk())

    def names(self):
        return [name for name in (node.name for node in self.nodes()) if name]

    def find(self, pattern, role=None):
        """The first object whose name starts with the regular expression, or None."""
        return next((node for node in self.nodes()
                     if re.match(pattern, node.name) and role in (None, node.role)), None)

    def wait_for_name(self, pattern, role=None):
        try:
            return wait_for(lambda: self.find(pattern, role), f"a name like {pattern!r}")
        except AssertionError as error:
            raise AssertionError(f"{error} among {self.names()}") from None

    def wait_until_gone(self, pattern, role=None):
        wait_for(lambda: not self.find(pattern, role), f"{pattern!r} to go")

    def wait_for_focus(self, pattern=""):
        """The focused object of the active window, once its name starts with the pattern."""
        def find():
            window = self.active_window()
            return window and next((node for node in window.walk() if node.has_state("focused")
                                    and re.match(pattern, node.name)), None)
        return wait_for(find, f"the focus on {pattern!r}")

    def wait_for_title(self, pattern):
        """Until the window that has the keys is named so. This needs no AT-SPI bus."""
        wait_for(lambda: re.match(pattern, self.xdotool("getwindowfocus", "getwindowname",
                                                        check=False)), f"a window like {pattern!r}")

    def wait_for_speech(self, pattern):
        """An announcement that holds the pattern. It and those before it are then forgotten."""
        def take():
            for index, text in enumerate(self.spoken):
                if re.search(pattern, text):
                    del self.spoken[:index + 1]
                    return text
            return None
        try:
            return wait_for(take, f"speech like {pattern!r}")
        except AssertionError as error:
            raise AssertionError(f"{error} among {self.spoken}") from None

    def screenshot(self, path):
        self.session.run(["import", "-window", self.xdotool("getactivewindow"), os.fspath(path)])

    # Input

    def xdotool(self, *args, check=True):
        return self.session.run(["xdotool", *args], check=check).stdout.strip()

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type_in(self, text):
        """Types, and waits until an entry holds just that."""
        self.xdotool("type", text)
        wait_for(lambda: text in [node.text for node in self.nodes()], f"{text!r} in an entry")

    def locate(self, node):
        """Its extents, with the window's frame. GTK 4.18 subtracts that where it should add it."""
        x, y, width, height = wait_for(lambda: node.extents[2] and node.extents, "a size")
        left, top, _, _ = self.active_window().extents
        return x - 2 * left, y - 2 * top, width, height

    def point_at(self, node, *then):
        x, y, width, height = self.locate(node)
        self.xdotool("mousemove", "--window", self.xdotool("getactivewindow"),
                     x + width // 2, y + height // 2, *then)

    def click(self, node, times=1):
        self.point_at(node, "click", "--repeat", times, "--delay", 20, 1)

    def wait_for_menu(self):
        wait_for(lambda: self.wait_for_focus().role == "menu item", "the menu to open")

    def choose_from_menu(self, mnemonic):
        self.press("F10")
        self.wait_for_menu()
        self.press(mnemonic)

    def answer(self, heading, button):
        """Waits for a dialog, presses one of its buttons, and waits for the window's return."""
        dialog = wait_for(lambda: next((window for window in self.windows()
                                        if window.name == heading), None), heading)
        self.wait_for_focus()
        texts = [node.name for node in dialog.walk()]
        next(node for node in dialog.walk()
             if node.role == "button" and node.name == button).activate()
        wait_for(lambda: len(self.windows()) == 1, "the dialog to close")
        self.wait_for_focus()
        return texts

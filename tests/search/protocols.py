# SPDX-License-Identifier: LGPL-2.1-or-later
"""The two protocols behind one face, as each desktop calls them, and stand-ins for their peers."""

import html
from collections import namedtuple

from gi.repository import Gio, GLib

from harness import wait_for

SEARCH = "org.parlor.Search"
PATH = "/org/parlor/Search"
SHELL = "org.gnome.Shell.SearchProvider2"
KRUNNER = "org.kde.krunner1"
APP = "org.parlor.Parlor"
FREEDESKTOP = "org.freedesktop.Notifications"
GNOME = "org.gtk.Notifications"

Row = namedtuple("Row", "id title description icon actions")


class Desktop:
    def __init__(self, session):
        self.client = session.connect()

    def call_raw(self, method, signature="", *args):
        return self.client.connection.call_sync(
            SEARCH, PATH, self.interface, method, GLib.Variant(f"({signature})", args), None,
            Gio.DBusCallFlags.NONE, 60000, None)

    def call(self, method, signature="", *args):
        return unpack(self.call_raw(method, signature, *args))

    def begin(self, method, signature="", *args):
        return self.client.begin(PATH, self.interface, method, signature, *args, name=SEARCH)

    def descriptions(self, query):
        return [row.description for row in self.search(query)]


def unpack(value):
    """Like Variant.unpack(), which takes too long over the bytes of a picture."""
    kind = value.get_type_string()
    if kind == "ay":
        return value.get_data_as_bytes().get_data()
    if kind == "v":
        return unpack(value.get_variant())
    if not value.is_container():
        return value.unpack()
    children = [unpack(value.get_child_value(i)) for i in range(value.n_children())]
    return dict(children) if kind.startswith("a{") else children


class Shell(Desktop):
    interface = SHELL

    def ids(self, query):
        return self.call("GetInitialResultSet", "as", query.split())[0]

    def rows(self, ids):
        metas, = self.call("GetResultMetas", "as", ids)
        assert [meta["id"] for meta in metas] == ids
        return [Row(meta["id"], meta["name"], meta.get("description"), meta.get("icon-data"), None)
                for meta in metas]

    def search(self, query):
        return self.rows(self.ids(query))

    def activate(self, row_id):
        self.call("ActivateResult", "sasu", row_id, [], 1234)


class KRunner(Desktop):
    interface = KRUNNER

    def ids(self, query):
        matches = self.call_raw("Match", "s", query).get_child_value(0)
        return [matches.get_child_value(i).get_child_value(0).get_string()
                for i in range(matches.n_children())]

    def search(self, query):
        matches, = self.call("Match", "s", query)
        assert len({match[3] for match in matches}) <= 1
        assert all(0 <= later[4] < earlier[4] <= 1 for earlier, later in zip(matches, matches[1:]))
        assert all(more["multiline"] for *_, more in matches)
        return [Row(row_id, *map(html.unescape, text.split("<br>")), more["icon-data"],
                    more["actions"])
                for row_id, text, _, _, _, more in matches]

    def activate(self, row_id, action=""):
        self.call("Run", "ss", row_id, action)


class StandIn:
    """Owns a name and records the calls to it. Methods are name: (in, out signatures, result)."""

    def __init__(self, session, name, interface, methods):
        self.calls = []
        self._methods = methods
        self._interface = interface
        self._path = "/" + name.replace(".", "/")
        self._client = session.connect()
        xml = "".join(
            f"<method name='{method}'>"
            + "".join(f"<arg type='{each}' direction='in'/>" for each in inputs.split())
            + "".join(f"<arg type='{each}' direction='out'/>" for each in outputs.split())
            + "</method>" for method, (inputs, outputs, _) in methods.items())
        node = Gio.DBusNodeInfo.new_for_xml(
            f"<node><interface name='{interface}'>{xml}</interface></node>")
        self._client.connection.register_object(self._path, node.interfaces[0], self._answer)
        self._client.call_bus("RequestName", "su", name, 0)

    def _answer(self, connection, sender, path, interface, method, args, invocation):
        self.calls.append((method, unpack(args)))
        _, outputs, result = self._methods[method]
        invocation.return_value(GLib.Variant(f"({outputs})", result))

    def take(self, method):
        """Waits for a call of a method, and returns its arguments."""
        call = wait_for(lambda: next((each for each in self.calls if each[0] == method), None),
                        f"a call of {method}")
        self.calls.remove(call)
        return call[1]

    def emit(self, name, signature, *args):
        self._client.connection.emit_signal(None, self._path, self._interface, name,
                                            GLib.Variant(f"({signature})", args))


def stand_in_app(session):
    return StandIn(session, APP, "org.freedesktop.Application",
                   {"ActivateAction": ("s av a{sv}", "", ())})


def stand_in_gnome_notifications(session):
    return StandIn(session, GNOME, GNOME, {"AddNotification": ("s s a{sv}", "", ()),
                                           "RemoveNotification": ("s s", "", ())})


def stand_in_notifications(session, capabilities=("actions", "body")):
    return StandIn(session, FREEDESKTOP, FREEDESKTOP, {
        "GetCapabilities": ("", "as", (capabilities,)),
        "Notify": ("s u s s s as a{sv} i", "u", (7,)),
        "CloseNotification": ("u", "", ())})

# SPDX-License-Identifier: LGPL-2.1-or-later
"""A plain D-Bus client of the service, which owes nothing to libparlor."""

import functools
from collections import namedtuple

from gi.repository import Gio, GLib

from .build import SOURCE_DIR
from .waiting import DEADLINE, dispatch_pending, wait_for

NAME = "org.parlor.Games1"
ROOT = "/org/parlor/Games1"
MANAGER = f"{NAME}.Manager"
GAME = f"{NAME}.Game"
TABLE = f"{NAME}.Table"
PROPERTIES = "org.freedesktop.DBus.Properties"
BUS = "org.freedesktop.DBus"

Signal = namedtuple("Signal", "path interface name args")


def object_path(name):
    """The path of a game or a table, such as "four-in-a-row/easy"."""
    return f"{ROOT}/{name.replace('-', '_')}"


def options(**values):
    """An a{sv}: options(time_limit=5) is {"time-limit": <int64 5>}."""
    signatures = {bool: "b", int: "x", str: "s"}
    return {key.replace("_", "-"):
            value if isinstance(value, GLib.Variant)
            else GLib.Variant(signatures[type(value)], value)
            for key, value in values.items()}


@functools.cache
def interface_info(interface):
    text = (SOURCE_DIR / "introspection/dbus" / f"{interface}.xml").read_text()
    return Gio.DBusNodeInfo.new_for_xml(text)


class BusError(Exception):
    """An error reply: its full name, its short name and its message."""

    def __init__(self, error):
        self.name = Gio.DBusError.get_remote_error(error) or error.domain
        self.short_name = self.name.rpartition(".")[2]
        self.message = error.message.removeprefix(f"GDBus.Error:{self.name}: ")
        super().__init__(f"{self.name}: {self.message}")


def unpack_reply(reply):
    values = reply.unpack()
    return values[0] if len(values) == 1 else values or None


class Pending:
    """A call on its way."""

    def __init__(self):
        self.done = False
        self.on_done = lambda: None
        self._value = self._error = None

    def finish(self, connection, result):
        try:
            self._value = unpack_reply(connection.call_finish(result))
        except GLib.Error as error:
            self._error = BusError(error)
        self.done = True
        self.on_done()

    def result(self):
        if not self.done:
            wait_for(lambda: self.done, "a reply")
        if self._error:
            raise self._error
        return self._value


class Client:
    """One connection. A reply is None, its one value, or a tuple; an error raises BusError."""

    def __init__(self, address):
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)
        self.manager = Remote(self, ROOT, MANAGER)

    def game(self, name):
        return Remote(self, object_path(name), GAME)

    def table(self, name):
        return Remote(self, object_path(name), TABLE)

    def call(self, path, interface, method, signature="", *args, name=NAME):
        try:
            return unpack_reply(self.connection.call_sync(
                name, path, interface, method, GLib.Variant(f"({signature})", args), None,
                Gio.DBusCallFlags.NONE, DEADLINE * 1000, None))
        except GLib.Error as error:
            raise BusError(error) from None

    def begin(self, path, interface, method, signature="", *args, name=NAME):
        """Like call(), but returns a Pending at once."""
        pending = Pending()
        self.connection.call(name, path, interface, method, GLib.Variant(f"({signature})", args),
                             None, Gio.DBusCallFlags.NONE, DEADLINE * 1000, None, pending.finish)
        return pending

    def call_bus(self, method, signature="", *args):
        return self.call("/org/freedesktop/DBus", BUS, method, signature, *args, name=BUS)

    def owner_pid(self, name):
        """The process that owns the name, or None. Asking starts nothing."""
        def ask():
            try:
                return [self.call_bus("GetConnectionUnixProcessID", "s", name)]
            except BusError as error:
                if error.short_name == "NameHasNoOwner":
                    return [None]
                # A newer bus says this of an owner that has died, until it takes the name away.
                if error.short_name == "UnixProcessIdUnknown":
                    return []
                raise

        return wait_for(ask, f"the bus to know who owns {name}")[0]

    def watch(self, path=None, sender=NAME):
        return Watcher(self, path, sender)

    def close(self):
        if not self.connection.is_closed():
            try:
                self.connection.close_sync(None)
            except GLib.Error as error:
                if not error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.CLOSED):
                    raise


class Remote:
    """An object of the service: table.Play("4"), table["Moves"], table.begin("Hint")."""

    def __init__(self, client, path, interface):
        self.client = client
        self.path = path
        self.interface = interface

    def __getattr__(self, method):
        if not method[0].isupper():
            raise AttributeError(method)
        return functools.partial(self.client.call, self.path, self.interface, method,
                                 self._signature(method))

    def __getitem__(self, name):
        return self.client.call(self.path, PROPERTIES, "Get", "ss", self.interface, name)

    def properties(self):
        return self.client.call(self.path, PROPERTIES, "GetAll", "s", self.interface)

    def begin(self, method, *args):
        return self.client.begin(self.path, self.interface, method, self._signature(method), *args)

    def watch(self):
        return self.client.watch(self.path)

    def _signature(self, method):
        info = interface_info(self.interface).interfaces[0].lookup_method(method)
        return "".join(argument.signature for argument in info.in_args)


class Watcher:
    """Collects signals in the order of their arrival. It does not start the service."""

    def __init__(self, client, path, sender):
        self.signals = []
        self._client = client
        client.connection.signal_subscribe(sender, None, None, path, None,
                                           Gio.DBusSignalFlags.NONE, self._add)
        # The bus has the match rule once it has answered a later call.
        client.call_bus("GetId")

    def _add(self, connection, sender, path, interface, name, args):
        self.signals.append(Signal(path, interface, name, args.unpack()))

    def wait(self, name, *args):
        """The first signal with this name whose arguments start with args."""
        return wait_for(lambda: next((each for each in self.signals if each.name == name
                                      and each.args[:len(args)] == args), None),
                        f"the signal {name}{args}")

    def take(self):
        """Returns and forgets every signal that the service has sent so far."""
        self._client.call(ROOT, "org.freedesktop.DBus.Peer", "Ping")
        dispatch_pending()
        signals, self.signals = self.signals, []
        return signals

    def take_events(self):
        """Like take(), as (name, *args) and without PropertiesChanged."""
        return [(each.name, *each.args) for each in self.take() if each.interface != PROPERTIES]

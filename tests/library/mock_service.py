# SPDX-License-Identifier: LGPL-2.1-or-later
"""A stand-in for the service, for what the real one never does: `mock_service.py LOCALE_DIR`.

Like release 0.1.0, it has no packed listing.
"""

import os
import sys
from pathlib import Path

from gi.repository import Gio, GLib
from gi.repository.GLib import Variant

NAME = "org.parlor.Games1"
ROOT = "/org/parlor/Games1"
TABLE = f"{ROOT}/mock/easy"
REDONE = Path.home() / "redone"
LEAVE = Path.home() / "leave"

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
tokens = []


def text(message, plural="", count=0, arguments=(), context=""):
    return Variant("(sssuas)", (context, message, plural, count, arguments))


def objects():
    titles = [text("{n} piece on {0}", "{n} pieces on {0}", 1, ["{n}"], "board"),
              text("{n} piece on {0}", "{n} pieces on {0}", 5, ["a1"], "board"),
              text("{n} ply", "{n} plies", 1, context="board"), text("{n} ply", "{n} plies", 2)]
    game = {"Id": Variant("s", "mock"), "Levels": Variant("as", ["easy"]),
            "Name": text("Mock", context="game"), "Summary": text("Untranslated {1} {x} {"),
            "TextDomain": Variant("s", "mock"), "LocaleDir": Variant("s", sys.argv[1]),
            "BoardStyle": Variant("s", "hexagons"),
            "Help": Variant("aa{sv}", [{"Title": title} for title in titles])}
    table = {"Revision": Variant("t", 2 if REDONE.exists() else 1), "Clock": Variant("u", 60),
             "Score": Variant("s", "many"), "Achievements": Variant("as", ["medal", "rank"])}
    return {f"{ROOT}/mock": {f"{NAME}.Game": game}, TABLE: {f"{NAME}.Table": table}}


def ask_bus(method, arguments):
    bus.call_sync("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", method,
                  arguments, None, 0, -1)


def announce(**properties):
    bus.emit_signal(None, TABLE, "org.freedesktop.DBus.Properties", "PropertiesChanged",
                    Variant("(sa{sv}as)", (f"{NAME}.Table", properties, [])))


def answer(call):
    member = call.get_member()
    errors = {"UndoAt": "FromTheFuture", "ResignAt": "Storage", "PlayAt": "NotYourTurn"}
    reply = call.new_method_reply()
    if member == "Read":
        reply = call.new_method_error_literal("org.freedesktop.DBus.Error.UnknownMethod", "no")
    elif member in errors:
        reply = call.new_method_error_literal(f"{NAME}.Error.{errors[member]}", "no")
    elif member == "GetAll":
        reply.set_body(Variant("(a{sv})", ({"Games": Variant("ao", [f"{ROOT}/mock"])},)))
    elif member == "GetManagedObjects" and LEAVE.exists():
        LEAVE.unlink()
        os._exit(0)
    elif member == "GetManagedObjects":
        reply.set_body(Variant("(a{oa{sa{sv}}})", (objects(),)))
    elif member == "Hint":
        reply.set_body(Variant("(u)", (4,)))
    elif member == "RedoAt":
        ask_bus("ReleaseName", Variant("(s)", (NAME,)))
        REDONE.touch()
        announce(Revision=Variant("t", 2))
    elif member == "Analyze":
        tokens.append(call.get_body()[0]["token"])
        bus.emit_signal(call.get_sender(), ROOT, f"{NAME}.Manager", "Progress",
                        Variant("(udt)", (tokens[-1], 0.5, 1)))
        return
    elif member == "Cancel" and call.get_body()[0] in tokens:
        announce(Rank=Variant("s", "cancelled"))
    bus.send_message(reply, Gio.DBusSendMessageFlags.NONE)


def take_calls(connection, message, incoming):
    if not incoming or message.get_message_type() != Gio.DBusMessageType.METHOD_CALL:
        return message
    GLib.idle_add(answer, message.copy())
    return None


bus.add_filter(take_calls)
ask_bus("RequestName", Variant("(su)", (NAME, 0)))
GLib.MainLoop().run()

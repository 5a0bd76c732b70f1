# SPDX-License-Identifier: LGPL-2.1-or-later
"""A file chooser portal that always picks the file on its command line.

A monkey must not get a real dialog, in which it could write or rename any file.
"""

import sys

from gi.repository import Gio, GLib

METHOD = """<method name="{}"><arg type="s"/><arg type="s"/><arg type="a{{sv}}"/>
            <arg type="o" direction="out"/></method>"""
XML = f"""<node><interface name="org.freedesktop.portal.FileChooser">
          {METHOD.format("OpenFile")} {METHOD.format("SaveFile")}
          <property name="version" type="u" access="read"/></interface></node>"""
NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"


def choose(connection, sender, path, interface, method, arguments, invocation):
    request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{arguments[2]['handle_token']}"
    uris = GLib.Variant("as", [Gio.File.new_for_path(sys.argv[1]).get_uri()])
    invocation.return_value(GLib.Variant("(o)", [request]))
    connection.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response",
                           GLib.Variant("(ua{sv})", [0, {"uris": uris}]))


if __name__ == "__main__":
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(XML).interfaces[0], choose,
                        lambda *_: GLib.Variant("u", 4))
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE)
    GLib.MainLoop().run()

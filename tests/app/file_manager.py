# SPDX-License-Identifier: LGPL-2.1-or-later
"""A window from which the file on the command line can be dragged. It also copies its text."""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

if __name__ == "__main__":
    path = Path(sys.argv[1])
    uris = GLib.Bytes(f"{path.as_uri()}\r\n".encode())
    window = Gtk.Window(title="Files", default_width=100, default_height=100, decorated=False)
    window.add_controller(Gtk.DragSource(
        content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
    window.get_clipboard().set_content(Gdk.ContentProvider.new_for_bytes(
        "text/plain;charset=utf-8", GLib.Bytes(path.read_bytes())))
    window.present()
    GLib.MainLoop().run()

# SPDX-License-Identifier: LGPL-2.1-or-later
"""Another program, whose window fills the screen. It is named after what has been typed into it."""

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import GLib, Gtk  # noqa: E402

entry = Gtk.Entry(valign=Gtk.Align.START)
window = Gtk.Window(title="Notes", child=entry, maximized=True)
entry.connect("changed", lambda _: window.set_title(f"Notes {entry.get_text()}"))
window.present()
GLib.MainLoop().run()

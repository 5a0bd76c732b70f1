# SPDX-License-Identifier: LGPL-2.1-or-later
"""Prints which parts of each named app the desktop's libraries find, through their caches."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gio, Gtk  # noqa: E402

icons = Gtk.IconTheme(theme_name="hicolor")
schemas = Gio.SettingsSchemaSource.get_default()
entries = {entry.get_id() for entry in Gio.AppInfo.get_all()}
handlers = {entry.get_id() for kind in ("x-scheme-handler/parlor", "text/plain")
            for entry in Gio.AppInfo.get_all_for_type(kind)}

for name in sys.argv[1:]:
    if icons.has_icon(name):
        print(name, "icon")
    if schemas.lookup(name, True):
        print(name, "schema")
    if f"{name}.desktop" in entries:
        print(name, "entry")
    if f"{name}.desktop" in handlers:
        print(name, "handler")

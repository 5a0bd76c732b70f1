/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A shared library that is no plugin. */

const char no_entry_point[] = "parlor_plugin_get() is missing on purpose";

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* For clang-tidy alone, in front of GLib's header. GLib defines five inline functions for each type
 * that has a g_autoptr, and walking those of GIO and GTK is half of what it costs to check a file.
 * Here a type has one declaration, which no check tells from a definition, and one mention of its
 * cleanup, which would otherwise count as unused. */

#pragma once

#include_next <glib/gmacros.h>

#undef _GLIB_DEFINE_AUTOPTR_CHAINUP
#define _GLIB_DEFINE_AUTOPTR_CHAINUP(Type, Parent)                                                 \
  typedef Type *_GLIB_AUTOPTR_TYPENAME (Type);                                                     \
  void _GLIB_AUTOPTR_FUNC_NAME (Type) (Type **);

#undef G_DEFINE_AUTOPTR_CLEANUP_FUNC
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, cleanup)                                               \
  _GLIB_DEFINE_AUTOPTR_CHAINUP (Type, Type)                                                        \
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS                                                                 \
  G_GNUC_UNUSED static void *const cleanup_of_##Type = (cleanup);                                  \
  G_GNUC_END_IGNORE_DEPRECATIONS

#undef g_autolist
#define g_autolist(Type) g_autoptr (GList)

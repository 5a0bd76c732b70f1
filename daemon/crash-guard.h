/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Leaves an empty marker file behind when a plugin faults on a saved round, so that the next start
 * can set that round aside. A kill, with whatever signal, leaves none. */

#pragma once

#include <signal.h>

/* Keep it on the stack of the thread that it guards. */
typedef struct {
  stack_t old_stack;
  /* The fault may be an overflow of the thread's own stack. */
  char signal_stack[64 * 1024];
} CrashGuard;

/* Call once, from the main thread. */
void crash_guard_install (void);

/* Until it is left, a fault in this thread creates the marker; with NULL, nothing. */
void crash_guard_enter (CrashGuard *guard, const char *marker);
void crash_guard_leave (CrashGuard *guard);

/* The marker, or NULL, for a fault in a thread that a plugin has started by itself. */
void crash_guard_set_fallback (const char *marker);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "crash-guard.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

static const int fault_signals[] = { SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP };

static struct sigaction old_actions[NSIG];
static const char *_Atomic fallback_marker;
static _Thread_local const char *volatile thread_marker;
static _Thread_local volatile bool is_own_thread;

static void
on_fault (int number, siginfo_t *info, void *context)
{
  const char *marker = is_own_thread ? thread_marker : atomic_load (&fallback_marker);
  bool was_sent = info->si_code <= 0;

  /* abort() sends the signal too, but from this process. */
  if (marker != NULL && (!was_sent || info->si_pid == getpid ()))
    close (open (marker, O_WRONLY | O_CREAT | O_CLOEXEC, 0600));

  /* A faulting instruction runs again on return, and so reaches the old action with its details. */
  sigaction (number, &old_actions[number], NULL);
  if (was_sent || number == SIGTRAP)
    raise (number);
}

void
crash_guard_install (void)
{
  struct sigaction action = { .sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK };

  is_own_thread = true;
  for (size_t i = 0; i < sizeof fault_signals / sizeof *fault_signals; i++)
    sigaction (fault_signals[i], &action, &old_actions[fault_signals[i]]);
}

void
crash_guard_enter (CrashGuard *guard, const char *marker)
{
  stack_t stack = { .ss_sp = guard->signal_stack, .ss_size = sizeof guard->signal_stack };

  sigaltstack (&stack, &guard->old_stack);
  is_own_thread = true;
  thread_marker = marker;
}

void
crash_guard_leave (CrashGuard *guard)
{
  thread_marker = NULL;
  sigaltstack (&guard->old_stack, NULL);
}

void
crash_guard_set_fallback (const char *marker)
{
  atomic_store (&fallback_marker, marker);
}

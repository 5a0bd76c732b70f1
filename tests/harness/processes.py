# SPDX-License-Identifier: LGPL-2.1-or-later
"""Finds and ends the processes that a test started, and only those."""

import contextlib
import os
import signal
from pathlib import Path

from .waiting import wait_for


def _status(pid):
    """The fields of /proc/PID/stat from the state on, or None if the process has ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except (FileNotFoundError, ProcessLookupError):
        return None
    # A zombie still holds its files and locks until its last thread is gone.
    threads = int(fields[17])
    return None if fields[0] in "ZX" and threads <= 1 else fields


def is_running(pid):
    return _status(pid) is not None


def is_stopped(pid):
    fields = _status(pid)
    return fields is not None and fields[0] == "T"


def is_shell(pid):
    """An interactive one ignores SIGTERM."""
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/comm").read_text().strip() in ("bash", "fish", "sh", "zsh")
    return False


def _all():
    return (int(name) for name in os.listdir("/proc") if name.isdigit())


def _leader(pid):
    try:
        return os.getsid(pid)
    except ProcessLookupError:
        return None


def descendants(leaders):
    """The processes in the POSIX sessions that these processes lead, or once led."""
    return [pid for pid in _all() if _leader(pid) in leaders and is_running(pid)]


def send(pid, number):
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, number)


def end(pids, patience=20):
    """Ends processes, gently if they allow it. Returns those that had to be killed."""
    for pid in pids:
        # Sent to any other process, this could cancel the stop that LeakSanitizer waits for.
        if is_stopped(pid):
            send(pid, signal.SIGCONT)
        send(pid, signal.SIGHUP if is_shell(pid) else signal.SIGTERM)
    with contextlib.suppress(AssertionError):
        wait_for(lambda: not any(map(is_running, pids)), timeout=patience)
    stubborn = list(filter(is_running, pids))
    for pid in stubborn:
        send(pid, signal.SIGKILL)
    return stubborn


def children(parent):
    statuses = ((pid, _status(pid)) for pid in _all())
    return [pid for pid, fields in statuses if fields and int(fields[1]) == parent]

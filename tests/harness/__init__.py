# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs the installed programs in private sessions. See docs/developer/testing.md."""

from .build import SOURCE_DIR, Build, BuildError
from .bus import GAME, MANAGER, NAME, ROOT, TABLE, BusError, Client, object_path, options
from .display import Display
from .examples import run_page
from .session import Session
from .waiting import DEADLINE, wait_for

__all__ = [
    "DEADLINE", "GAME", "MANAGER", "NAME", "ROOT", "SOURCE_DIR", "TABLE",
    "Build", "BuildError", "BusError", "Client", "Display", "Session",
    "object_path", "options", "run_page", "wait_for",
]

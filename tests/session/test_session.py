# SPDX-License-Identifier: LGPL-2.1-or-later
"""The session layer against a real service, with no front end."""

import re
from pathlib import Path

import pytest

from harness import SOURCE_DIR

SCENARIOS = Path(__file__).parent / "session-scenarios.c"


@pytest.mark.parametrize("path", re.findall(r'\{ "(/[\w/-]+)",', SCENARIOS.read_text()))
def test_scenario(session, build, path):
    if path.endswith("has-gone"):
        session.add_plugins(build.file("tests/cli/meadow.so"))
    program = build.file("tests/session/session-scenarios")
    assert f"\nok 1 {path}\n" in session.run([program, "--tap", "-p", path]).stdout


@pytest.mark.parametrize("folder",
                         ["common", "app", "cli/terminal", "cli/draw", "cli/plain-game.c"])
def test_nothing_with_a_window_or_a_terminal_blocks_on_the_bus(folder):
    root = SOURCE_DIR / "frontends" / folder
    files = [root] if root.is_file() else list(root.rglob("*.c"))
    assert files
    assert [call for file in files for call in re.findall(r"\w+_sync\b", file.read_text())] == []

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The examples of the game's page, against the installed service."""

from harness import SOURCE_DIR, run_page
from harness.examples import left_to

PAGE = "docs/developer/ultimate.md"


def test_page(session):
    run_page(session, PAGE)


def test_a_short_match_against_itself(session):
    command, = left_to(__file__, PAGE)
    result = session.run(["sh", "-c", f"{command.strip()} --rounds 2 --movetime 5"],
                         cwd=SOURCE_DIR, env={"PEER": "parlor engine ultimate"})
    assert result.stdout.startswith("2 rounds: ")

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The examples of the page on four in a row."""

from harness import SOURCE_DIR, run_page

PROGRAMS = [
    "plugins/games/four-in-a-row/tools/fit-ordering-7x6",
    "plugins/games/four-in-a-row/tools/make-book",
    "plugins/games/four-in-a-row/tools/sample-searches-7x6",
    "tests/plugins/four-in-a-row/bench-peer-7x6",
]
SOLVER_DIR = SOURCE_DIR / "plugins/games/four-in-a-row/solver"


def test_examples(session, build):
    for program in PROGRAMS:
        build.file(program)
    # The page's commands are for the top of a checkout.
    (session.home / "_build").symlink_to(build.directory)
    (session.home / "plugins").symlink_to(SOURCE_DIR / "plugins")
    run_page(session, "docs/developer/four-in-a-row.md")

    assert (session.home / "book.bin").stat().st_size >= (SOLVER_DIR / "book.bin").stat().st_size
    assert ((session.home / "network.bin").stat().st_size
            == (SOLVER_DIR / "network-7x6.bin").stat().st_size)

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The examples of the game's page, against the installed service."""

from harness import run_page


def test_page(session):
    run_page(session, "docs/developer/qubic.md")

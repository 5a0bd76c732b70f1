# SPDX-License-Identifier: LGPL-2.1-or-later
"""The examples of the page on four in a row."""

from harness import run_page


def test_examples(session):
    run_page(session, "docs/four-in-a-row.md")

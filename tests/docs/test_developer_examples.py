# SPDX-License-Identifier: LGPL-2.1-or-later
"""The examples on the developer's pages about the front ends."""

import pytest

from harness import run_page


@pytest.mark.parametrize("page", ["docs/developer/cli.md", "docs/developer/records.md"])
def test_command_line(session, page):
    run_page(session, page)


def test_search_provider(session, build):
    if not (build.libexecdir / "parlor-search").exists():
        pytest.skip("built without the search provider")
    run_page(session, "docs/developer/search.md")

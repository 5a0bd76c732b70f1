# SPDX-License-Identifier: LGPL-2.1-or-later
"""The manual hangs together, and its generated parts are current."""

import re
import subprocess

import pytest

from harness.build import SOURCE_DIR
from harness.examples import PAGES, blocks


def anchors(page):
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    page = SOURCE_DIR / page
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", PAGES)
def test_every_example_has_a_test(page):
    tests = [path.read_text() for path in SOURCE_DIR.glob("tests/**/test_*.py")]
    is_run = any(f'"{page}"' in test and "run_page(" in test for test in tests)
    for block in blocks(page):
        if block.runner:
            assert (SOURCE_DIR / block.runner).is_file()
        else:
            assert is_run or block.language not in ("sh", "console")


def test_the_readme_lists_every_page():
    readme = (SOURCE_DIR / "README.md").read_text()
    assert [page.name for page in SOURCE_DIR.glob("docs/*/*.md")
            if f"({page.relative_to(SOURCE_DIR)})" not in readme] == []


def test_the_bus_reference_is_current():
    written = subprocess.check_output([SOURCE_DIR / "build-aux/write_bus_reference.py"], text=True)
    assert written == (SOURCE_DIR / "docs/developer/bus-reference.md").read_text()


def test_every_program_has_a_sound_man_page(build):
    pages = {page.stem: page for page in build.datadir.glob("man/man*/*")}
    assert {program.name for program in [*build.bindir.iterdir(), build.daemon]} <= set(pages)
    for page in pages.values():
        groff = subprocess.run(["groff", "-man", "-t", "-k", "-ww", "-z", page],
                               capture_output=True, text=True)
        assert (groff.returncode, groff.stderr) == (0, "")

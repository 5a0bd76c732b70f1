# SPDX-License-Identifier: LGPL-2.1-or-later
"""The examples that take minutes or write into the checkout, run as shown in a built copy of it."""

import shutil
import subprocess

import pytest

from harness import SOURCE_DIR
from harness.examples import PAGES, left_to

EXAMPLES = [pytest.param(text, id=f"{page}-{number}")
            for page in PAGES for number, text in enumerate(left_to(__file__, page), 1)]
HOUR = 3600

# Each worker that got one of them would build a copy of its own.
pytestmark = pytest.mark.xdist_group("examples")


@pytest.fixture(scope="module")
def checkout(full, tmp_path_factory):
    if not full:
        pytest.skip("it takes minutes, and runs with --full")
    copy = tmp_path_factory.mktemp("examples") / "parlor"
    shutil.copytree(SOURCE_DIR, copy, ignore=shutil.ignore_patterns(".git", "_build*"))
    # The example that makes a release's fixture will not write over one.
    for fixture in copy.glob("tests/service/fixtures/saves-*"):
        fixture.unlink()
    subprocess.run(["meson", "setup", "_build", f"--prefix={copy}/_build/prefix"],
                   cwd=copy, check=True)
    subprocess.run(["ninja", "-C", "_build", "install"], cwd=copy, check=True)
    return copy


@pytest.mark.timeout(HOUR)
@pytest.mark.parametrize("example", EXAMPLES)
def test_example(checkout, session, example):
    print(session.run(["bash", "-ec", example], cwd=checkout, timeout=HOUR).stdout)

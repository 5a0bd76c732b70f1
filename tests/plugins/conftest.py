# SPDX-License-Identifier: LGPL-2.1-or-later
"""The fixtures that the tests of several games share."""

import subprocess

import pytest


@pytest.fixture
def trainer(request, build, tmp_path):
    """Runs the program that the test module's TRAINER names, with its output going to a file."""
    program = build.file(request.module.TRAINER)

    def run(arguments, output="output"):
        with open(tmp_path / output, "wb") as stdout:
            return subprocess.run([program, *arguments.split()], cwd=tmp_path, stdout=stdout,
                                  stderr=subprocess.PIPE, text=True, timeout=300)

    return run

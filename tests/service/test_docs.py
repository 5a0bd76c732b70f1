# SPDX-License-Identifier: LGPL-2.1-or-later
"""The examples in the docs do what the docs say."""

import json
import os
import pty
import re
import subprocess

import pytest

from harness import run_page, wait_for
from harness.examples import blocks

SCRIPTING = "docs/developer/scripting.md"


@pytest.mark.parametrize("page", ["README.md", SCRIPTING])
def test_examples(session, page):
    run_page(session, page)


def only_block(language):
    text, = (block.text for block in blocks(SCRIPTING) if block.language == language)
    return text


def test_the_tmux_status_bar_follows_the_game(session):
    config = session.home / "tmux.conf"
    config.write_text(only_block("tmux"))
    screen, terminal = pty.openpty()
    os.set_blocking(screen, False)
    # With -D the server stays a child of the session, and so ends with it.
    session.spawn(["tmux", "-D", "-f", config])
    wait_for(lambda: session.run(["tmux", "-N", "list-sessions"], check=False).returncode == 0)
    session.spawn(["tmux", "-N", "-u", "new-session", "cat"], env={"TERM": "vt100"},
                  stdin=terminal, stdout=terminal)
    os.close(terminal)
    drawn = bytearray()

    def shows(text):
        try:
            drawn.extend(os.read(screen, 65536))
        except BlockingIOError:
            pass
        return text.encode() in drawn

    endings = {""}
    for command in (["select", "tic-tac-toe/two-player"], ["move", "b2"]):
        session.parlor(*command)
        # tmux may draw other characters than ASCII in a way of its own.
        ending = re.split(r"[^ -~]", session.parlor("status").stdout.strip())[-1]
        assert ending not in endings
        endings.add(ending)
        wait_for(lambda: shows(ending), f"the status bar to show {ending!r}")
        drawn.clear()
    os.close(screen)


def test_the_waybar_module_prints_a_line_at_each_change(session):
    module = json.loads(only_block("json"))["custom/parlor"]
    bar = session.spawn(["sh", "-c", module["exec"]], stdout=subprocess.PIPE)
    assert bar.stdout.readline() == session.parlor("status", "--json").stdout
    session.parlor("select", "qubic/easy")
    assert bar.stdout.readline() == session.parlor("status", "--json").stdout

# SPDX-License-Identifier: LGPL-2.1-or-later
"""What the real screen reader says through a whole round, and of the help."""

import re
import shutil

import pytest

from app.rounds import EASY, choose
from harness import wait_for

# Orca refuses to start while the same user runs another.
pytestmark = [pytest.mark.skipif(not shutil.which("orca"), reason="Orca is not installed"),
              pytest.mark.xdist_group("orca")]

# Left to itself, Orca writes its debug file only in large blocks.
CUSTOMIZATIONS = """
import orca.debug
orca.debug.debugFile.reconfigure(line_buffering=True)
"""


class Orca:
    def __init__(self, session):
        self._log = session.directory / "orca.log"
        self._log.touch()
        self._n_heard = 0
        folder = session.data_home / "orca"
        folder.mkdir(parents=True)
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS)

        # It logs what it would say, with no synthesizer to reach.
        silence = {"SPEECHD_ADDRESS": f"unix_socket:{session.directory}/no-speech",
                   "SPEECHD_CMD": "/bin/false", "G_DEBUG": None}
        session.spawn(["orca", "--disable", "braille", "--debug-file", self._log], silence)
        # It greets before it listens, and would miss a window that opened in between.
        wait_for(lambda: re.search("ORCA: Starting (registry|Atspi main)", self._log.read_text()),
                 "Orca to listen")

    def said(self):
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=)", self._log.read_text(), re.S)

    def wait_for(self, pattern):
        def hear():
            for index, text in enumerate(self.said()):
                if index >= self._n_heard and re.search(pattern, text):
                    self._n_heard = index + 1
                    return text
            return None
        try:
            return wait_for(hear, f"Orca to say {pattern!r}")
        except AssertionError as error:
            raise AssertionError(f"{error}; it said {self.said()[self._n_heard:]}") from None


def play_a_whole_round_by_ear(app, client):
    table = client.table(EASY)
    orca = Orca(app.session)
    app.start(EASY)
    orca.wait_for("Column 4: empty")
    app.press("Left")
    orca.wait_for("Column 3: empty")

    while table["State"] == "playing":
        move = choose(client, table)
        app.press(move)
        heard = orca.wait_for(f"You played column {move}, row")
        if "thinking" in heard:
            heard = orca.wait_for("The computer played")
        if len(table["Moves"]) % 2 == 0:
            assert f"The computer played column {table['Moves'][-1]}, row" in heard
    assert re.search("You won|The computer won|Draw", heard)

    app.press("b")
    orca.wait_for("from the bottom")
    app.press("shift+Up")
    orca.wait_for("Column ., row 1: ")
    app.press("u")
    orca.wait_for("The result stays on record")
    app.press("Return")
    orca.wait_for("Taken back")
    app.press("m")
    orca.wait_for("Hint: column")
    print(*orca.said(), sep="\n")


def test_a_whole_round_by_ear(app, client, session):
    orca_version = int(re.search(r"\d+", session.run(["orca", "--version"]).stdout)[0])
    if app.has_gtk("4.14") and orca_version < 45:
        pytest.skip("this Orca is too old to hear GTK's announcements")
    play_a_whole_round_by_ear(app, client)


def test_the_help_is_read_by_tab(app):
    orca = Orca(app.session)
    app.start(EASY)
    orca.wait_for("Column 4: empty")
    app.press("question")
    orca.wait_for("Rules")
    app.press(*["Tab"] * 5)
    orca.wait_for("The board stands upright")

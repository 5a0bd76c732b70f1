# SPDX-License-Identifier: LGPL-2.1-or-later
"""The command line in a language of wide characters."""

import re

import pytest

from cli_helpers import DUO, table_with
from pty_terminal import Terminal


@pytest.fixture
def korean(session):
    """An environment with Korean messages. The rest of its locale is C's, which compiles fast."""
    session.run(["localedef", "-i", "C", "-f", "UTF-8", session.home / "ko_KR.UTF-8"])
    return {"LOCPATH": session.home, "LANG": "ko_KR.UTF-8"}


def test_output_for_scripts_is_the_same_in_every_locale(session, korean):
    table_with(session, DUO, "1 2 1 2 1 2")
    assert session.parlor("status", "-t", "사목/2인 대전", env=korean).stdout.startswith("사목, 2인")
    for command in ("status", "rules", "threats", "show"):
        words = (command, "--json", "-t", DUO)
        assert len({session.parlor(*words, env=env).stdout
                    for env in (None, korean, {"LC_ALL": "C"})}) == 1


def test_a_commands_help_is_translated_whole(session, korean):
    page = session.parlor("history", "--help", env=korean).stdout
    assert page.startswith("사용법: parlor history")
    assert re.findall(r"(?<![-\w])[A-Z][a-z]+", page) == []


def test_wide_characters_line_up_and_can_be_clicked(session, korean):
    terminal = Terminal(session, ["parlor"], env=korean)
    terminal.click("어려움", right=5)
    terminal.until(lambda: terminal.find("━" * 8 + "─") == (terminal.find("어려움")[0] - 1, 1))

    terminal.type("4x")
    terminal.wait("─╯")
    right = terminal.find("─╯")[0] + 1
    top, bottom = terminal.find("─╮")[1], terminal.find("─╯")[1]
    assert [line[right] for line in terminal.lines()[top + 1:bottom]] == ["│"] * (bottom - top - 1)


def test_a_forbidden_point_is_explained_in_the_persons_language(session, korean):
    table_with(session, "omok/two-player", "f8 i9 g8 j10 h7 k11 h6 e3")
    why = session.parlor("move", "h8", "-t", "omok/two-player", env=korean, check=False).stderr
    assert "h8" in why and "삼삼" in why


@pytest.mark.parametrize("columns", [31, 40, 57])
@pytest.mark.parametrize("words", [["move", "9", "-t", DUO], ["join", "parlor:x"], ["nonsense"]])
def test_a_line_breaks_only_between_words(session, korean, words, columns):
    said = session.parlor(*words, env=korean, check=False).stderr
    terminal = Terminal(session, ["parlor", *words], columns=columns, rows=40, env=korean)
    terminal.until(lambda: "".join(terminal.text().split()) == "".join(said.split()))
    assert terminal.text().split() == said.split()

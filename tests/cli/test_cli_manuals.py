# SPDX-License-Identifier: LGPL-2.1-or-later
"""The documentation, the man page, and completion in real shells."""

import re

import pytest

from cli_helpers import DUO, table_with
from harness import SOURCE_DIR, run_page
from pty_terminal import Terminal


def offers(session, *words):
    return [line.split("\t")[0] for line in session.parlor("complete", *words).stdout.splitlines()]


def test_the_examples_of_the_documentation(session):
    run_page(session, "docs/player/cli.md")


def test_the_examples_about_saves(session):
    run_page(session, "docs/player/saves.md")


def test_the_manuals_name_every_command_and_option(session, build):
    result = session.run(["man", "--warnings", "-l", build.datadir / "man/man1/parlor.1"],
                         env={"MANWIDTH": "200", "LC_ALL": "C"})
    assert result.stderr == ""
    commands = offers(session, "")
    words = set(commands).union(*(offers(session, command, "--") for command in commands))
    assert {"solve", "--retry"} <= words
    for manual in (result.stdout, (SOURCE_DIR / "docs/player/cli.md").read_text()):
        assert words - set(re.findall(r"[-\w]+", manual)) == set()


def test_only_what_fits_is_offered(session):
    table = table_with(session, DUO, "4 4 4 4 4 4")
    assert offers(session, f"--table={DUO}", "move", "") == list("123567")
    assert offers(session, "move", "4", "") == []
    assert offers(session, "solve", "t") == ["tic-tac-toe", "tic-tac-toe-4x4", "tic-tac-toe-5x5"]
    assert offers(session, "engine", "--protocol=g") == ["--protocol=gomocup"]
    assert offers(session, "new", "--starter=") == ["--starter=1", "--starter=2"]
    assert offers(session, "puzzle", "--theme", "win-in-2") == ["win-in-2"]
    table.Resign()
    assert offers(session, "review", "-t", DUO, "") == [str(table.History(0, 1)[0]["Id"])]


SHELLS = {
    "bash": (["bash", "--noprofile", "--norc"],
             "source /usr/share/bash-completion/bash_completion"),
    "zsh": (["zsh", "-f"],
            "fpath+={datadir}/zsh/site-functions; autoload compinit; compinit -u -D"),
    "fish": (["fish", "--private"], "set fish_autosuggestion_enabled 0"),
}


@pytest.mark.parametrize("shell", SHELLS)
def test_a_shell_completes_commands_tables_moves_and_files(session, build, shell):
    argv, set_up = SHELLS[shell]
    table_with(session, "tic-tac-toe/two-player", "a1 a2 b1 c1 a3 b2 c2 b3")
    (session.home / "opening.txt").write_text("44")
    # Without this folder, fish starts to read every man page in the background.
    (session.data_home / "fish/generated_completions").mkdir(parents=True)
    terminal = Terminal(session, argv, columns=200, env={"TERM": "xterm"})
    terminal.type(set_up.format(datadir=f"'{build.datadir}'") + "; echo set''up\n")
    terminal.wait("setup")

    for typed, completed in (
            ("parlor sel\tqubic/h\t", "parlor select qubic/hard"),
            ("parlor move -t tic-tac-toe/tw\t\t", "parlor move -t tic-tac-toe/two-player c3"),
            ("parlor show --table=ultimate/e\t", "parlor show --table=ultimate/easy"),
            ("parlor load --res\topen\t", "parlor load --resign opening.txt")):
        terminal.type(typed)
        terminal.wait(completed)
        terminal.type("\x15")

    # An interactive shell ignores the signal with which the session ends its programs.
    terminal.type("exit\n")
    terminal.finish()

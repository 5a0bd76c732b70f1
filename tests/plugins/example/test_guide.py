# SPDX-License-Identifier: LGPL-2.1-or-later
"""Follows docs/developer/plugins.md outside the tree, and plays the game that it builds."""

import shutil
import subprocess

import pytest

from app.driver import App
from harness import SOURCE_DIR, BusError, options, run_page, wait_for
from harness.examples import blocks

GUIDE = "docs/developer/plugins.md"
GAME = "tic-tac-toe-4x3"


def guide_source():
    """The four parts. A later block sketches a family."""
    return "\n".join([block.text for block in blocks(GUIDE) if block.language == "c"][:4])


@pytest.fixture
def plugin(session):
    """Follows the guide, which ends with two moves at the hard table. Gives the plugin's path."""
    (session.home / f"{GAME}.c").write_text(guide_source())
    run_page(session, GUIDE)
    return session.data_home / f"parlor/plugins/{GAME}.so"


def test_the_guide_shows_the_whole_example():
    example = (SOURCE_DIR / f"plugins/example/{GAME}.c").read_text()
    assert guide_source() == example[example.index("#include"):]


def test_the_header_suits_a_plugin_in_strict_c99():
    subprocess.run(["cc", "-std=c99", "-pedantic-errors", "-fsyntax-only", "-xc", "-include",
                    SOURCE_DIR / "plugins/kit/parlor-plugin.h", "/dev/null"], check=True)


def test_the_example_is_not_installed(build):
    assert not list(build.prefix.rglob("*4x3*"))


def test_the_game_has_its_values_and_plays_through_busctl_and_the_cli(session, plugin):
    client = session.connect()
    assert client.game(GAME)["Levels"] == ["rival", "easy", "normal", "hard", "two-player"]

    rows = client.game(GAME).Analyze("", options(time_limit=0))
    assert {move: (outcome, plies) for move, outcome, plies, _ in rows if outcome == "win"} == {
        **{f"{column}{row}": ("win", 7) for column in "bc" for row in "123"},
        **{corner: ("win", 9) for corner in ("a1", "d1", "a3", "d3")},
    }
    assert {move for move, outcome, *_ in rows if outcome == "loss"} == {"a2", "d2"}

    # The hints win the guide's round on ply 7, against the best defence.
    table = client.table(f"{GAME}/hard")
    session.busctl("call", "org.parlor.Games1", table.path, table.interface, "Play", "s",
                   table.Hint())
    session.parlor("move", table.Hint())
    session.parlor("move", table.Hint())
    shown = session.parlor_json("show")
    assert (shown["state"], len(shown["moves"])) == ("player1-won", 7)
    assert len(shown["winning-cells"]) >= 3
    assert "One more column" in session.parlor("rules", GAME).stdout


def test_the_saves_of_a_removed_plugin_wait_for_its_return(session, plugin):
    client = session.connect()
    table = client.table(f"{GAME}/hard")
    table.Resign()
    table.NewRound()
    table.Play("c2")
    before = table.properties()
    assert before["Statistics"]["losses"] == 1

    session.stop_daemon()
    away = shutil.move(plugin, session.home / "away.so")
    with pytest.raises(BusError):
        table.Play("a1")
    assert GAME not in session.parlor("list").stdout
    session.parlor("move", "4")

    session.stop_daemon()
    shutil.move(away, plugin)
    assert table.properties() == before


def test_the_game_plays_in_the_app(session, plugin):
    if not (session.build.bindir / "parlor-app").exists():
        pytest.skip("the app is not built")
    table = session.connect().table(f"{GAME}/hard")
    app = App(session).start()
    app.wait_for_name("b2.*yours")

    while table["State"] == "playing":
        move, plies = table.Hint(), len(table["Moves"])
        app.click(app.wait_for_name(f"{move}.*empty"))
        wait_for(lambda: len(table["Moves"]) > plies and table["ToMove"] != 2, "the answer")
        app.wait_for_name(f"{table['Moves'][-1]}(?!.*empty)")

    assert (table["State"], len(table["Moves"])) == ("player1-won", 7)

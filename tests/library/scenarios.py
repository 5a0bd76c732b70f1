# SPDX-License-Identifier: LGPL-2.1-or-later
"""Drives the Parlor typelib from Python: `scenarios.py NAME`, in a new session."""

import locale
import os
import shutil
import signal
import sys
import time
from pathlib import Path

import gi
from gi.repository import Gio, GLib

gi.require_version("Parlor", "1.0")
from gi.repository import Parlor  # noqa: E402

NAME = "org.parlor.Games1"
BUS = Gio.bus_get_sync(Gio.BusType.SESSION)


def ask_bus(method, *names):
    return BUS.call_sync("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                         method, GLib.Variant(f"({'s' * len(names)})", names), None, 0, -1)


def kill_daemon():
    os.kill(ask_bus("GetConnectionUnixProcessID", NAME)[0], signal.SIGKILL)
    while ask_bus("NameHasOwner", NAME)[0]:
        time.sleep(0.001)


def wait_until(condition):
    while not condition():
        GLib.MainContext.default().iteration(True)


def refusal(call, *args):
    try:
        call(*args)
    except GLib.Error as error:
        assert error.domain == GLib.quark_to_string(Parlor.error_quark()), error
        return Parlor.Error(error.code)
    raise AssertionError("the call was accepted")


def record(source, *names):
    events = []
    for name in names:
        source.connect(name, lambda _, *args, name=name: events.append((name, *args)))
    return events


def scenario_names_and_the_rival():
    client = Parlor.Client.new_sync()
    table = client.get_table("tic-tac-toe/rival")
    game = table.props.game
    changes = record(table, "notify::names", "notify::rating", "notify::held-strength")

    table.set_names_sync(" Ann ", None)
    assert (table.get_name_of(1), table.get_name_of(2)) == ("Ann", None)
    assert refusal(table.set_names_sync, "x" * (Parlor.MAX_NAME_LENGTH + 1), "") == \
        Parlor.Error.LIMITS_EXCEEDED
    strength = table.props.strength
    table.play_sync("b2")
    table.resign_sync()
    assert table.props.rating_change == round(table.props.rating) - 1500 < 0
    assert table.props.provisional and 110 < table.props.rating_deviation < 500
    table.hold_rival_sync(table.props.revision, game.get_rival_strongest())
    assert table.props.held_strength == table.get_strength() > game.get_rival_weakest()
    assert [change[0] for change in changes] == \
        ["notify::names", "notify::rating", "notify::held-strength"]

    [finished] = table.history_sync(0, 5)
    assert (finished.get_name_of(1), finished.get_strength()) == ("Ann", strength)
    search = Parlor.Search(rating=game.get_rival_strongest())
    assert {game.choose_sync("rival", "a1", search) for _ in range(8)} == {"b2"}

    while (progress := game.read_progress_sync()).get_unreviewed() > 0:
        time.sleep(0.01)
    [point], [reviewed] = progress.get_rival_ratings(), progress.get_rounds()
    assert point.get_rating() == table.props.rating and point.get_time().equal(finished.get_ended())
    assert point.is_provisional()
    assert (reviewed.get_id(), reviewed.get_level(), reviewed.get_accuracy()) == \
        (finished.get_id(), "rival", 100)


def scenario_puzzles():
    client = Parlor.Client.new_sync()
    game = client.get_game("four-in-a-row")
    table = game.get_puzzle_table()
    assert table not in list(game.props.tables) and table in list(game.get_all_tables())
    assert table.props.kind == Parlor.TableKind.PUZZLE and not table.props.running
    assert client.get_table("four-in-a-row/easy").props.puzzle is None
    client.select_sync(table)
    assert client.props.current is table

    theme = next(each for each in game.get_puzzle_themes() if each.get_id() == "win-in-2")
    assert theme.get_title() == "Win in 2" and theme.get_count() > 0
    table.set_puzzle_sync(table.props.revision, Parlor.PuzzleSource.COLLECTION, "win-in-2", None)
    assert table.props.puzzle_theme in table.props.puzzle.get_themes()
    assert table.get_cost(Parlor.Action.ADVICE) == Parlor.Cost.FAILED
    table.play_sync(table.hint_sync())
    assert table.props.running and table.props.puzzle.get_moves_left() == 1
    table.play_sync(table.hint_sync())
    puzzle = table.props.puzzle
    assert (puzzle.get_result(), puzzle.get_course(), puzzle.is_rated()) == \
        (Parlor.PuzzleResult.FAILED, Parlor.PuzzleCourse.REACHED, True)
    assert puzzle.get_start() == table.props.start == len(table.props.moves) - 3

    missed = game.read_progress_sync().get_missed_themes()
    assert {(each.get_id(), each.get_missed()) for each in missed} == \
        {(name, 1) for name in puzzle.get_themes()}
    assert refusal(table.set_up_sync, 2, None) == Parlor.Error.NOT_ALLOWED
    assert refusal(table.set_puzzle_sync, -1, Parlor.PuzzleSource.MISTAKE, None, None) == \
        Parlor.Error.NO_PUZZLE


def scenario_lists():
    client = Parlor.Client.new_sync()
    games = list(client.props.games)
    assert [game.props.id for game in games][:2] == ["four-in-a-row", "four-in-a-row-5x4"]
    assert [table.props.id for table in client.props.tables] == \
        [f"{game.props.id}/{level}" for game in games for level in game.props.levels]
    assert client.props.current is client.get_table("four-in-a-row/normal")
    assert client.props.saves == Parlor.Saves.OPEN and client.get_notices() == []
    for unknown in "", "/", "chess", "four-in-a-row/", "four-in-a-row/easy/x":
        assert client.get_table(unknown) is None

    assert client.get_table("four-in-a-row").props.level == "normal"
    client.get_table("four-in-a-row/easy").play_sync("4")
    assert client.get_table("four-in-a-row").props.level == "easy"

    easy = client.get_table("four-in-a-row/easy")
    assert [easy.is_person(player) for player in (0, 1, 2)] == [False, True, False]
    assert [easy.props.position.get_mover(index) for index in range(3)] == [1, 2, 1]

    game = games[0]
    assert (game.props.columns, game.props.rows, game.props.gravity) == (7, 6, True)
    assert game.props.board_style == Parlor.BoardStyle.DROP
    assert game.locate_cell("d2") == (True, 3, 1, 0)
    tic = client.get_game("tic-tac-toe")
    assert tic.get_cell_title("a1") == "corner" and game.get_cell_title("a1") is None
    assert tic.get_help_pages()[0].get_topic() == "rules"
    hard = game.get_table("hard")
    assert {rank: hard.get_rank_score(rank) for rank in hard.get_ranks()} == \
        {"expert": 100, "pro": 500}
    assert sum(part.get_points() for part in hard.get_score_parts()) == 1800


def snapshot(table):
    values = {spec.name: table.get_property(spec.name) for spec in table.list_properties()
              if spec.name != "score-parts"}
    return {**values, "position": table.props.position.get_variant(),
            "statistics": table.props.statistics.get_played(),
            "score-parts": [part.get_points() for part in table.get_score_parts()]}


def scenario_made_by_hand():
    for call in Parlor.Client().refresh_sync, Parlor.Table().hint_sync:
        try:
            call()
        except GLib.Error as error:
            assert error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.NOT_INITIALIZED), error
        else:
            raise AssertionError("the call was accepted")


def scenario_notifies():
    """Each change notifies of exactly the properties that it changed, once all have changed."""
    client = Parlor.Client.new_sync()
    table = client.get_table("four-in-a-row/easy")
    states = [snapshot(table)]
    notified = []
    faults = []

    def on_changed(table, properties):
        states.append(snapshot(table))
        changed = {name for name in states[-1] if states[-1][name] != states[-2][name]}
        if sorted(name for name, _ in notified) != sorted(changed) or \
                any(seen != states[-1] for _, seen in notified):
            faults.append((changed, [name for name, _ in notified]))
        notified.clear()

    table.connect("notify", lambda _, spec: notified.append((spec.name, snapshot(table))))
    table.connect("changed", on_changed)
    table.play_sync("4")
    table.undo_sync()
    table.redo_sync()
    table.resign_sync()
    table.set_up_sync(1, "112233")
    table.play_sync("4")
    assert len(states) > 7 and not faults, faults


def scenario_signals():
    client = Parlor.Client.new_sync()
    table = client.get_table("tic-tac-toe/two-player")
    events = record(table, "moved", "undone", "started", "ended")
    raw = record(table, "event")

    table.set_up_sync(2, "a1 b1 a2")
    table.play_sync("b2")
    table.undo_sync()
    table.redo_at_sync(table.props.revision)
    table.play_sync("a3")
    assert table.props.position.get_winning_line(0) in (["a1", "a2", "a3"], ["a3", "a2", "a1"])
    assert table.props.position.equal(table.props.game.describe_sync(2, "a1b1a2b2a3"))
    assert events == [("started", 2), ("moved", 4, 1, "b2"), ("undone", 3), ("moved", 4, 1, "b2"),
                      ("moved", 5, 2, "a3"), ("ended", Parlor.State.PLAYER2_WON, 0)]
    assert (raw[1][1], raw[1][2].unpack()) == ("Moved", {"ply": 4, "player": 1, "move": "b2"})

    assert table.dup_properties().unpack() == BUS.call_sync(
        NAME, table.props.path, "org.freedesktop.DBus.Properties", "GetAll",
        GLib.Variant("(s)", (f"{NAME}.Table",)), None, 0, -1)[0]


def scenario_history():
    client = Parlor.Client.new_sync()
    table = client.get_table("tic-tac-toe/normal")
    for move in "a1", "c3", "a3", "a2":
        if move not in table.props.legal_moves:
            break
        table.play_sync(move)
    table.new_round_sync()
    table.play_sync("b1")
    table.resign_at_sync(Parlor.REVISION_ANY)

    newest, = table.history_sync(0, 1)
    older, = table.history_sync(newest.get_id(), 10)
    assert newest.get_resigned() and newest.get_moves() == table.props.moves
    assert newest.get_state() == Parlor.State.PLAYER2_WON and older.get_moves()[0] == "a1"
    assert abs(newest.get_ended().to_unix() - table.props.updated / 1e6) < 60
    table.clear_record_sync()
    assert table.history_sync(0, 10) == [] and table.props.statistics.get_played() == 0


def scenario_coach():
    client = Parlor.Client.new_sync()
    game = client.get_game("tic-tac-toe")
    seeded = {seed: game.choose_sync("easy", "", Parlor.Search(seed=seed)) for seed in range(8)}
    assert len(set(seeded.values())) > 1
    assert all(game.choose_sync("easy", "", Parlor.Search(seed=seed)) == seeded[seed]
               for seed in seeded)

    # An option that a call lacks is left out, and not refused.
    search = Parlor.Search(seed=1, best_only=True, book=False, threads=1, time_limit=0)
    progress = record(search, "progress")
    assert game.choose_sync("perfect", "a1", search) == "b2" and progress
    assert game.analyze_sync("a1", search)[0].get_outcome() == Parlor.Outcome.DRAW
    step = game.review_sync(1, "a1 a2", search)[1]
    assert (step.get_player(), step.get_verdict()) == (2, Parlor.Verdict.MISTAKE)
    assert [best.get_move() for best in step.get_best()] == ["b2"]
    assert step.get_played().get_estimate() == -1000

    table = game.get_table("perfect")
    assert len(table.analyze_sync(None)) == 9
    assert table.props.standing == Parlor.Standing.ASSISTED

    game = client.get_game("qubic")
    moves = "1a1 2a1 1b1 2b1 1c1 2c1"
    win = game.explain_sync(1, moves, "1d1")[0]
    assert "1d1" in win.get_cells() and "{" not in win.get_text() and not win.is_warning()
    table = game.get_table("two-player")
    table.set_up_sync(1, moves)
    assert [mark.get_cells() for mark in table.overlay_sync()] == \
        [mark.get_cells() for mark in game.overlay_sync(1, moves)] != []


def scenario_plugin_comes_and_goes():
    plugin = Path(os.environ["EXAMPLE_PLUGIN"])
    folder = Path(GLib.get_user_data_dir()) / "parlor/plugins"
    client = Parlor.Client.new_sync()
    changes = record(client.props.games, "items-changed")
    count = len(client.props.games)

    def restart():
        kill_daemon()
        client.refresh_sync()

    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(plugin, folder)
    restart()
    table = client.get_table("tic-tac-toe-4x3/two-player")
    table.play_sync("d3")
    assert len(client.props.games) == count + 1 and len(changes) == 1

    (folder / plugin.name).unlink()
    restart()
    assert client.get_game("tic-tac-toe-4x3") is None and table not in client.props.tables
    assert not table.props.available and table.props.game.props.columns == 4
    assert refusal(table.play_sync, "a1") == Parlor.Error.UNAVAILABLE

    shutil.copy(plugin, folder)
    restart()
    assert client.get_table("tic-tac-toe-4x3/two-player") is table and table.props.available
    table.play_sync("a1")
    assert table.props.moves == ["d3", "a1"]


def scenario_plugin_changes_under_a_client():
    plugin = Path(os.environ["EXAMPLE_PLUGIN"])
    installed = Path(GLib.get_user_data_dir()) / "parlor/plugins" / plugin.name
    client = Parlor.Client.new_sync()
    reloads = record(client, "reloaded", "notify::connected")

    installed.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(plugin, installed)
    wait_until(lambda: client.get_game("tic-tac-toe-4x3"))
    table = client.get_table("tic-tac-toe-4x3/two-player")
    game, file = table.props.game, client.get_plugins()[0]
    assert (file.get_path(), file.get_state(), file.get_ids(), file.get_reason()) == \
        (str(installed), Parlor.PluginState.LOADED, [game.props.id], None)
    assert game in client.props.families and table.props.fault is None
    table.play_sync("d3")
    client.select_sync(table)

    # A rebuilt game never seems to have left.
    events = record(game, "notify::available", "notify::name")
    installed.with_suffix(".new").write_bytes(plugin.read_bytes().replace(b"Tic-Tac", b"Tip-Tap"))
    installed.with_suffix(".new").rename(installed)
    client.reload_plugins_sync()
    assert game.props.name.startswith("Tip-Tap") and table.props.moves == ["d3"]
    assert client.props.current is table and [name for name, _ in events] == ["notify::name"]

    # Nor does a table show a change before its game does.
    order = record(table, "notify::moves")
    game.connect("notify::name", lambda *_: order.insert(0, len(order)))
    shutil.copy(plugin, installed.with_suffix(".new")).rename(installed)
    BUS.call_sync(NAME, table.props.path, f"{NAME}.Table", "NewRound", None, None, 0, -1)
    client.refresh_sync()
    assert order[0] == 0 and len(order) == 2 and table.props.moves == []

    installed.unlink()
    installed.write_text("not a library")
    client.reload_plugins_sync()
    assert not table.props.available and game not in client.props.families
    assert client.props.current.props.available and len(client.get_variants(game)) == 0
    assert client.get_plugins()[0].get_state() == Parlor.PluginState.REFUSED
    assert [notice.get_kind() for notice in client.get_notices()] == ["plugin"]
    assert {name for name, *_ in reloads} == {"reloaded"}


def scenario_families():
    client = Parlor.Client.new_sync()
    four, tic = list(client.props.families)[:2]
    assert (four.props.id, tic.props.id) == ("four-in-a-row", "tic-tac-toe")
    sizes = list(client.get_variants(four))
    assert [game.props.variant for game in sizes] == ["5 × 4", "6 × 5", "7 × 6", "8 × 7"]
    assert all(game.props.family == four.props.id and client.get_head(game) is four and
               client.get_variants(game) is client.get_variants(four) for game in sizes)

    assert client.get_recent_variant(sizes[0]) is four
    sizes[3].get_table("two-player").play_sync("8")
    assert client.get_recent_variant(four) is sizes[3] and client.get_recent_variant(tic) is tic

    qubic = client.get_game("qubic")
    assert (qubic.props.family, qubic.props.variant) == ("qubic", None)
    assert list(client.get_variants(qubic)) == [qubic]


def scenario_service_cannot_start():
    """The service starts only while a file is absent, and adds to it at each attempt."""
    attempts = Path.home() / "attempts"
    client = Parlor.Client.new_sync()
    table = client.props.current
    table.play_sync("4")

    attempts.touch()
    kill_daemon()
    began = time.monotonic()
    wait_until(lambda: len(attempts.read_text()) >= 3)
    assert time.monotonic() - began > 0.05 + 0.1 + 0.2
    assert not client.props.connected and "could not be started" in client.props.failure
    assert table.props.moves[0] == "4"
    assert refusal(table.play_sync, "4") == Parlor.Error.UNAVAILABLE
    for load in [client.refresh_sync, Parlor.Client.new_sync] * 10:
        before = attempts.read_text()
        assert refusal(load) == Parlor.Error.UNAVAILABLE
        assert attempts.read_text() == before + "\n"

    attempts.unlink()
    wait_until(lambda: client.props.connected)
    assert client.props.failure is None


def scenario_saves_replaced():
    client = Parlor.Client.new_sync()
    table = client.get_table("tic-tac-toe/two-player")
    table.play_sync("b2")
    kill_daemon()
    for path in (Path(GLib.get_user_data_dir()) / "parlor").glob("saves.db*"):
        path.write_bytes(b"not a database" * 500)

    notices = record(client, "notify::notices")
    events = record(table, "notify::moves")
    wait_until(lambda: notices)
    assert table.props.moves == [] and len(events) == 1
    notice, = client.get_notices()
    assert notice.get_kind() == "saves-recovered" and Path(notice.get_detail()).exists()
    client.dismiss_sync(notice)
    assert client.get_notices() == []


def scenario_backup_and_restore():
    client = Parlor.Client.new_sync()
    table = client.get_table("tic-tac-toe/two-player")
    file = Gio.File.new_for_path("backup.db")
    results = []
    table.play_sync("b2")
    client.backup(file, None, lambda _, result: results.append(client.backup_finish(result)))
    wait_until(lambda: results)
    table.play_sync("a1")
    client.restore(file, None, lambda _, result: results.append(client.restore_finish(result)))
    wait_until(lambda: len(results) == 2)
    assert results[0] and table.props.moves == ["b2"]
    client.restore_sync(Gio.File.new_for_path(results[1]))
    assert table.props.moves == ["b2", "a1"]
    absent = Gio.File.new_for_path("absent.db")
    assert refusal(client.restore_sync, absent) == Parlor.Error.INVALID_ARGUMENT


def scenario_stalled():
    client = Parlor.Client.new_sync()
    table = client.get_table("tic-tac-toe/two-player")
    pid, = ask_bus("GetConnectionUnixProcessID", NAME)
    os.kill(pid, signal.SIGSTOP)
    table.play("b2", None, None)
    wait_until(lambda: client.props.stalled)
    os.kill(pid, signal.SIGCONT)
    wait_until(lambda: not client.props.stalled and table.props.moves == ["b2"])


def scenario_signal_from_a_stranger():
    before = set(ask_bus("ListNames")[0])
    client = Parlor.Client.new_sync()
    own, = set(ask_bus("ListNames")[0]) - before - {NAME, ask_bus("GetNameOwner", NAME)[0]}
    table = client.props.current
    events = record(table, "moved", "changed")

    BUS.emit_signal(own, "/org/freedesktop/DBus", "org.freedesktop.DBus", "NameOwnerChanged",
                    GLib.Variant("(sss)", (NAME, "", BUS.get_unique_name())))
    BUS.emit_signal(own, table.props.path, f"{NAME}.Table", "Moved",
                    GLib.Variant("(uus)", (1, 1, "4")))
    ask_bus("GetId")
    connections = record(client, "notify::connected")
    client.refresh_sync()
    assert events == [] and connections == []


def mock_texts():
    locale.setlocale(locale.LC_ALL, "")
    client = Parlor.Client.new_sync()
    game = client.get_game("mock")
    assert game.props.name == "Attrappe" and game.props.summary == "Untranslated {1} {x} {"
    assert [page.get_title() for page in game.get_help_pages()] == \
        ["1 Stein auf {n}", "5 Steine auf a1", "1 ply", "2 plies"]


def mock_later_release():
    """Words and properties that the library does not know, and one of the wrong type."""
    client = Parlor.Client.new_sync()
    table = client.get_table("mock/easy")
    assert table.props.game.props.board_style == Parlor.BoardStyle.GRID
    assert table.dup_properties()["Clock"] == 60
    assert table.props.achievements == Parlor.Achievements.RANK
    assert table.props.score == 0 and table.props.moves == []
    assert refusal(table.undo_sync) == Parlor.Error.FAILED
    assert refusal(table.hint_sync) == Parlor.Error.FAILED
    assert refusal(table.resign_sync) == Parlor.Error.STORAGE
    assert refusal(table.play_sync, "a1") == Parlor.Error.NOT_YOUR_TURN


def mock_reply_after_leaving():
    """A service that is leaving still answers, but the bus no longer passes its signals on."""
    client = Parlor.Client.new_sync()
    table = client.get_table("mock/easy")
    table.redo_sync()
    assert table.props.revision == 2 and client.props.connected


def mock_leaving_in_mid_load():
    leave = Path.home() / "leave"
    leave.touch()
    client = Parlor.Client.new_sync()
    assert not leave.exists() and client.get_table("mock/easy").props.revision == 1
    assert client.props.connected and client.props.failure is None


def mock_cancel():
    client = Parlor.Client.new_sync()
    cancellable = Gio.Cancellable()
    search = Parlor.Search()
    search.connect("progress", lambda *_: cancellable.cancel())
    table = client.get_table("mock/easy")
    table.analyze(search, cancellable, None)
    wait_until(lambda: table.props.rank == "cancelled")


if __name__ == "__main__":
    globals()[sys.argv[1]]()
    print("done")

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The search provider through both protocols, with the installed service."""

import configparser
import shlex
import shutil
import signal
import unicodedata
from pathlib import Path

import pytest
from gi.repository import Gio, GLib

from app.outside import ODD, build_odd
from harness import NAME, SOURCE_DIR, object_path, options, processes, wait_for
from harness.solver import Puzzle
from protocols import (APP, KRUNNER, PATH, SEARCH, SHELL, KRunner, Shell, stand_in_app,
                       stand_in_gnome_notifications, stand_in_notifications)
from service.puppet import Puppet

INTERFACE_FILES = {SHELL: "org.gnome.ShellSearchProvider2.xml", KRUNNER: "*org.kde.krunner1.xml"}


@pytest.fixture(autouse=True)
def provider(build):
    path = build.libexecdir / "parlor-search"
    if not path.exists():
        pytest.skip("built without the search provider")
    return path


@pytest.fixture(params=[Shell, KRunner])
def desktop(request, session):
    return request.param(session)


@pytest.fixture
def shell(session):
    return Shell(session)


@pytest.fixture
def service(session):
    return session.connect()


def play(service, table, moves):
    for move in moves.split():
        service.table(table).Play(move)
    return service.table(table)


def tables(ids):
    return [each.split(":")[1] for each in ids]


def put_daemon_to_sleep(session):
    """Leaves the cache of names that any run of the daemon does."""
    session.start_daemon()
    session.stop_daemon()


def freeze_daemon(session):
    pid = session.start_daemon()
    processes.send(pid, signal.SIGSTOP)
    wait_for(lambda: processes.is_stopped(pid), "the daemon to stop")
    return pid


def signatures(interface):
    return {method.name: ([each.signature for each in method.in_args],
                          [each.signature for each in method.out_args])
            for method in interface.methods}


@pytest.mark.parametrize("interface", INTERFACE_FILES)
def test_matches_the_desktops_interface_file(service, interface):
    path = next(Path("/usr/share/dbus-1/interfaces").glob(INTERFACE_FILES[interface]), None)
    if not path:
        pytest.skip(f"no desktop has installed {INTERFACE_FILES[interface]}")
    live = service.call(PATH, "org.freedesktop.DBus.Introspectable", "Introspect", name=SEARCH)
    nodes = [Gio.DBusNodeInfo.new_for_xml(text) for text in (live, path.read_text())]
    ours, theirs = (signatures(node.lookup_interface(interface)) for node in nodes)
    # KRunner asks for Config only of runners that declare X-Plasma-API=DBus2.
    theirs.pop("Config", None)
    if interface == KRUNNER:
        # It came with KDE Frameworks 6.17.
        theirs.setdefault("SetActivationToken", (["s"], []))
    assert ours == theirs


def test_installed_files_lead_to_the_provider(build):
    files = configparser.ConfigParser()
    files.read([build.datadir / "gnome-shell/search-providers" / f"{APP}.search-provider.ini",
                build.datadir / "krunner/dbusplugins" / f"{SEARCH}.desktop"])
    gnome, kde = files["Shell Search Provider"], files["Desktop Entry"]
    assert (gnome["BusName"], gnome["ObjectPath"]) == (SEARCH, PATH)
    assert (kde["X-Plasma-DBusRunner-Service"], kde["X-Plasma-DBusRunner-Path"]) == (SEARCH, PATH)
    assert gnome["DesktopId"] == f"{APP}.desktop"


def test_loads_no_toolkit(session, shell):
    assert shell.search("four")
    libraries = Path(f"/proc/{session.daemon_pid(SEARCH)}/maps").read_text()
    assert "libcairo" in libraries and "libgtk" not in libraries


def test_names_and_aliases(desktop, service):
    four, tic = ({f"{game}/{level}" for level in [*service.game(game)["Levels"], "puzzle"]}
                 for game in ("four-in-a-row", "tic-tac-toe"))
    for query in "four", "FÓU", "connect 4", "사목", unicodedata.normalize("NFD", "사목"):
        assert set(tables(desktop.ids(query))) == four, query
    for query in "tic", "noughts", "틱택토", "삼목":
        assert set(tables(desktop.ids(query))) == tic, query
    assert set(tables(desktop.ids("parlor"))) > four | tic
    assert tables(desktop.ids("four hard")) == ["four-in-a-row/hard"]
    assert tables(desktop.ids("tic two players")) == ["tic-tac-toe/two-player"]


def test_a_family_is_one_game_until_a_size_is_named(desktop, service):
    four = tables(desktop.ids("four"))
    assert len(four) == 7 and not any("x" in table for table in tables(desktop.ids("parlor")))
    assert tables(desktop.ids("four 8x7 hard")) == ["four-in-a-row-8x7/hard"]
    assert tables(desktop.ids("four 7x6")) == four

    play(service, "four-in-a-row-5x4/two-player", "1")
    play(service, "four-in-a-row-8x7/two-player", "1")
    assert tables(desktop.ids("four")) == ["four-in-a-row-8x7/two-player", *four]
    assert desktop.search("four")[0][1] == "Four in a Row 8×7"
    assert tables(desktop.ids("four hard")) == ["four-in-a-row/hard"]
    assert tables(desktop.ids("four 4")) == tables(desktop.ids("four in a row 5")) == four[:1]
    assert desktop.search("four 8×7 8")[0][1] == "Four in a Row 8×7: play column 8"


def test_a_size_is_found_while_the_service_sleeps(desktop, session):
    put_daemon_to_sleep(session)
    assert tables(desktop.ids("noughts 3x3 easy")) == ["tic-tac-toe/easy"]


def test_rows_follow_a_plugin_while_the_provider_runs(desktop, session):
    assert desktop.ids("four") and not desktop.ids("odd")
    plugin = build_odd(session, 3, 2)
    wait_for(lambda: tables(desktop.ids("odd two")) == [ODD], "the new game")
    assert desktop.ids("odd two d1")[0].startswith("refusal:")
    build_odd(session, 4, 2)
    wait_for(lambda: desktop.ids("odd two d1")[0].startswith("move:"), "the new board")
    plugin.unlink()
    wait_for(lambda: not desktop.ids("odd"), "the game to go")


def test_a_move_that_the_computer_fails_to_answer_is_told(desktop, session):
    puppet, notifications = Puppet(session), stand_in_gnome_notifications(session)
    puppet.pull("cheat")
    desktop.activate(desktop.ids("puppet easy c3")[0])
    assert str(puppet.path) in notifications.take("AddNotification")[2]["body"]
    assert desktop.descriptions("puppet easy") == ["Easy · faulty plugin · 1 move played"]
    assert "can’t go on" in desktop.descriptions("puppet easy b2")[0]


def test_a_puzzle_goes_on_in_search(desktop, service, session):
    notifications = stand_in_gnome_notifications(session)
    assert [row[1] for row in desktop.search("four a") + desktop.search("four b")] == [
        "Four in a Row: play column 1", "Four in a Row: play column 2"]

    puzzle = Puzzle(service, "four-in-a-row", "win-in-2")
    assert desktop.descriptions("four puz")[0].startswith("Puzzles · Win in 2 moves")
    for ending in "Win in 1 move.", "Solved. Your rating":
        desktop.activate(desktop.ids(f"four {puzzle.right()}")[0])
        assert ending in notifications.take("AddNotification")[2]["body"]


def test_rows_say_where_each_round_stands(desktop, service):
    assert desktop.descriptions("four")[0] == "Normal · your move · empty board"
    play(service, "four-in-a-row/hard", "4")
    play(service, "tic-tac-toe/two-player", "b2")
    play(service, "four-in-a-row/two-player", "1 2 1 2 1 2 1")
    play(service, "four-in-a-row/easy", "4").Resign()

    assert [row[1:3] for row in desktop.search("parlor")[:5]] == [
        ("Tic-Tac-Toe", "Two players · player 2’s move · 1 move played"),
        ("Four in a Row", "Hard · your move · 2 discs played"),
        ("Four in a Row", "Easy · you resigned · 2 discs played"),
        ("Four in a Row", "Two players · player 1 won · 7 discs played"),
        ("Four in a Row", "Normal · your move · empty board")]


def test_icon_shows_the_board(desktop, service):
    def pixels():
        row, = desktop.search("tic two")
        width, height, stride, has_alpha, bits, channels, data = row.icon
        assert (has_alpha, bits, channels, stride, len(data)) == \
            (True, 8, 4, 4 * width, stride * height)
        return {(x * 3 // width, y * 3 // height, x, y, data[y * stride + 4 * x:][:4])
                for x in range(width) for y in range(height)}

    empty = pixels()
    table = play(service, "tic-tac-toe/two-player", "c3")
    changed = [pixel[:2] for pixel in pixels() - empty]
    assert changed.count((2, 0)) > 0.8 * len(changed) > 0
    table.Undo()
    assert pixels() == empty


def test_every_answer_is_current(desktop, service, session):
    table = service.table("four-in-a-row/two-player")
    seen = set(desktop.ids("four two"))
    for count, move in enumerate("1122335566771122", 1):
        table.Play(move)
        if count == 8:
            session.kill_daemon()
        row, = desktop.search("four two")
        assert f" {count} disc" in row.description and row.id not in seen
        seen.add(row.id)


def test_subsearch_needs_no_earlier_results(shell):
    assert shell.call("GetSubsearchResultSet", "asas", [], ["four", "4"]) == [shell.ids("four 4")]
    assert shell.ids("four 4")


def test_activating_opens_the_app(desktop, session):
    app = stand_in_app(session)
    desktop.activate(desktop.ids("tic easy")[0])
    # With a token that the desktop has not issued, Mutter would ignore the window.
    assert app.take("ActivateAction") == ["open-table", ["tic-tac-toe/easy"], {}]


def test_show_all_opens_the_chooser(shell, session):
    app = stand_in_app(session)
    shell.call("LaunchSearch", "asu", ["four"], 99)
    assert app.take("ActivateAction") == ["show-games", [], {}]


def test_krunners_token_serves_the_next_run_alone(session):
    krunner, app = KRunner(session), stand_in_app(session)
    stand_in_gnome_notifications(session)

    def run(row_id, *tokens):
        for token in tokens:
            krunner.call("SetActivationToken", "s", token)
        krunner.activate(row_id)

    def open_table(*tokens):
        run(krunner.ids("tic easy")[0], *tokens)
        return app.take("ActivateAction")[2]

    assert open_table("old", "new") == {"activation-token": "new", "desktop-startup-id": "new"}
    assert open_table() == {}
    assert open_table("") == {}
    run(krunner.ids("four 4")[0], "unused")
    assert open_table() == {}
    krunner.call("SetActivationToken", "s", "left at the exit")


def test_move_is_played_without_a_window(desktop, service, session):
    app, notifications = stand_in_app(session), stand_in_gnome_notifications(session)
    play(service, "tic-tac-toe/easy", "b2")
    table = service.table("tic-tac-toe/perfect")
    table.NewRound()

    row, = desktop.search("tic A1")
    assert row[1:3] == ("Tic-Tac-Toe: play a1", "Perfect · your move · empty board")
    desktop.activate(row.id)
    sender, _, note = notifications.take("AddNotification")
    assert table["Moves"] == ["a1", "b2"] and service.manager["Current"] == table.path
    assert sender == APP and note["title"] == "Tic-Tac-Toe, Perfect"
    assert note["body"].startswith("The computer played b2") and note["body"].endswith("Your turn.")
    assert note["buttons"] == [
        {"label": "Open Board", "action": "app.open-table", "target": "tic-tac-toe/perfect"}]
    assert app.calls == []


def test_a_family_of_rule_sets(desktop, service):
    table = play(service, "omok/two-player", "f8 i9 g8 j10 h7 k11 h6 e3")
    assert tables(desktop.ids("오목"))[0] == "omok/two-player"
    assert desktop.descriptions("omok")[0].endswith("8 stones played")
    assert desktop.descriptions("omok h8") == ["h8 is forbidden: it would make two open threes."]

    desktop.activate(desktop.ids("omok h10")[0])
    wait_for(lambda: table["Moves"][8:] == ["h10"], "the move")


def test_freedesktop_notification(shell, service, session, provider):
    session.add_service(SEARCH, provider, "--idle-timeout=0.05")
    app, notifications = stand_in_app(session), stand_in_notifications(session)
    service.table("four-in-a-row/easy").SetUp(options(moves="112233"))
    shell.activate(shell.ids("four d")[0])

    _, _, _, title, body, actions, hints, _ = notifications.take("Notify")
    assert (title, hints["desktop-entry"]) == ("Four in a Row, Easy", APP)
    assert body == "You played column 4, row 1. You won." and actions[2:] == ["open", "Open Board"]

    # The button works however long after the provider would have left.
    GLib.usleep(200000)
    notifications.emit("ActionInvoked", "us", 8, "open")
    notifications.emit("ActivationToken", "us", 7, "secret")
    notifications.emit("ActionInvoked", "us", 7, "open")
    _, parameters, platform = app.take("ActivateAction")
    assert (parameters, platform["activation-token"]) == (["four-in-a-row/easy"], "secret")
    wait_for(lambda: not session.daemon_pid(SEARCH), "the provider to leave")
    assert app.calls == []


def test_notifications_token_serves_one_press(shell, session):
    app, notifications = stand_in_app(session), stand_in_notifications(session)

    def press(*tokens):
        shell.activate(shell.ids("four two 4")[0])
        notifications.take("Notify")
        for token in tokens:
            notifications.emit("ActivationToken", "us", 7, token)
        notifications.emit("ActionInvoked", "us", 7, "default")
        return app.take("ActivateAction")[2]

    assert press("issued") == {"activation-token": "issued", "desktop-startup-id": "issued"}
    assert press() == {}
    assert press("") == {}


def test_notification_is_withdrawn_with_the_provider(shell, session):
    notifications = stand_in_notifications(session)
    for replaces in 0, 7:
        shell.activate(shell.ids("four 4")[0])
        assert notifications.take("Notify")[1] == replaces
    session.stop_daemon(SEARCH)
    assert notifications.take("CloseNotification") == [7]


def test_no_prefix_of_a_name_is_a_move(shell, service):
    queries = set()
    for game in ("four-in-a-row", "tic-tac-toe", "ultimate", "qubic"):
        properties = service.game(game).properties()
        for name in game, properties["Name"][1], *properties["Aliases"]:
            queries |= {(name[:end], None) for end in range(1, len(name))} | {(name, game)}
            for level in properties["Levels"]:
                queries |= {(f"{name} {level[:end]}", f"{game}/{level}")
                            for end in range(1, len(level) + 1)
                            if end <= 2 or name == game}
    assert {"connect 4", "four in a", "four e"} < {query for query, _ in queries}

    for query, expected in queries:
        ids = shell.ids(query)
        assert all(each.startswith("table:") for each in ids), query
        assert not expected or any(each.startswith(expected) for each in tables(ids)), query


def test_illegal_move_is_explained(desktop, service, session):
    app = stand_in_app(session)
    four = play(service, "four-in-a-row/two-player", "4 4 4 4 4 4")
    play(service, "tic-tac-toe/two-player", "b2")
    play(service, "ultimate/two-player", "e5")
    for query, cause in [("four 4", "full"), ("four d", "full"), ("four 9", "9"),
                         ("four a3", "a3"), ("tic b2", "taken"), ("tic d4", "d4"),
                         ("ultimate a1", "board")]:
        row, = desktop.search(query)
        assert cause in row.description and ": play" not in row.title, query

    desktop.activate(desktop.ids("four 4")[0])
    assert app.take("ActivateAction")[1] == ["four-in-a-row/two-player"]
    four.Resign()
    assert desktop.descriptions("four 1") == ["The round is over."]


def test_moves_as_people_type_them(shell):
    for query, title in [("four d1", "column 4"), ("four Ｇ", "column 7"), ("qubic 2b3", "2b3"),
                         ("connect 4 4", "column 4"), ("사목 3", "column 3")]:
        assert [row.title.partition(": play ")[2] for row in shell.search(query)] == [title]
    assert tables(shell.ids("four easy 4")) == ["four-in-a-row/easy"]
    assert shell.ids("tic b") == shell.ids("tic") and shell.ids("qubic 2b") == shell.ids("qubic")
    assert shell.ids("connect v") == []


def test_old_row_never_plays(desktop, service, session):
    notifications = stand_in_gnome_notifications(session)
    table = play(service, "four-in-a-row/two-player", "1")
    row, = desktop.search("four 4")
    table.Play("2")
    table.Undo()

    desktop.activate(row.id)
    assert "has changed" in notifications.take("AddNotification")[2]["body"]
    assert table["Moves"] == ["1"]


def test_row_plays_once_and_outlives_the_provider(shell, service, session):
    notifications = stand_in_gnome_notifications(session)
    row, = shell.search("four two 4")
    session.stop_daemon(SEARCH)
    session.stop_daemon()

    shell.activate(row.id)
    shell.activate(row.id)
    bodies = sorted(notifications.take("AddNotification")[2]["body"] for _ in range(2))
    assert bodies[0].startswith("Player 1 played") and "has changed" in bodies[1]
    assert service.table("four-in-a-row/two-player")["Moves"] == ["4"]
    assert shell.rows([row.id])[0].description == "The table has changed since this search."


def test_row_of_other_saves_never_plays(shell, service, session):
    notifications = stand_in_gnome_notifications(session)
    revision = play(service, "four-in-a-row/two-player", "1")["Revision"]
    row, = shell.search("four 4")
    session.stop_daemon(SEARCH)
    session.stop_daemon()
    session.saves.unlink()

    table = play(service, "four-in-a-row/two-player", "2")
    assert table["Revision"] == revision
    shell.activate(row.id)
    notifications.take("AddNotification")
    assert table["Moves"] == ["2"]


def test_searching_changes_nothing(desktop, service):
    play(service, "four-in-a-row/easy", "4")
    watcher = service.watch()
    for query in "four", "four 4", "four 9", "tic b2", "parlor", "qubic hard 1a1":
        assert desktop.search(query)
    assert watcher.take() == []


def test_krunner_starts_the_next_round(service, session):
    krunner, notifications = KRunner(session), stand_in_gnome_notifications(session)
    (action, label, _), = krunner.call("Actions")[0]
    assert label == "Start the Next Round"

    table = play(service, "tic-tac-toe/perfect", "b2")
    running = krunner.search("tic perfect")[0]
    assert running.actions == []
    krunner.activate(running.id, action)
    krunner.search("tic")
    assert len(table["Moves"]) == 2

    table.Resign()
    finished = krunner.search("tic perfect")[0]
    assert finished.actions == [action]
    krunner.activate(finished.id, action)
    assert notifications.take("AddNotification")[2]["body"] == "A new round has begun. Your turn."
    assert (table["State"], table["Moves"]) == ("playing", [])
    assert service.manager["Current"] == object_path("tic-tac-toe/perfect")

    table.Play("b2")
    krunner.activate(finished.id, action)
    assert "has changed" in notifications.take("AddNotification")[2]["body"]
    assert len(table["Moves"]) == 2


def test_unrelated_queries_leave_the_daemon_asleep(desktop, session):
    put_daemon_to_sleep(session)
    odd = ["", " ", "f", "firefox", "2+2", "easy", "four seasons", "%s%n", "<b>four</b>",
           "four\u202e; rm", "\ufdfa" * 80, "four " * 50, "four" + "\u0301" * 100000,
           "x" * 5000000, "a " * 20000]
    for query in odd:
        assert desktop.search(query) == [], query[:40]
    assert session.daemon_pid() is None
    assert desktop.search("four") and session.daemon_pid()


def test_ids_that_name_nothing(shell, session):
    put_daemon_to_sleep(session)
    app = stand_in_app(session)
    malformed = ["", "table", "move:four-in-a-row/easy:0:0:<b>", "move:four-in-a-row/easy:-1:0:4",
                 ":" * 100000]
    assert all(row.title for row in shell.rows(malformed))
    for each in malformed:
        shell.activate(each)
    with pytest.raises(GLib.Error, match="LimitsExceeded"):
        shell.rows(["x"] * 257)
    assert session.daemon_pid() is None

    gone, there = shell.rows(["table:chess/easy:0:0:", shell.ids("four")[0]])
    assert gone.title == "This table is not available" and there.icon
    # The app says that there is no such table.
    for each in gone.id, "move:chess/easy:0:0:e4":
        shell.activate(each)
        assert app.take("ActivateAction")[:2] == ["open-table", ["chess/easy"]]
    assert app.calls == []


@pytest.mark.parametrize("contents", [None, b"", b"\xff\x00[", b"[Plugins]\nFolders=/;\n"])
def test_cache_is_missing_or_damaged(shell, session, contents):
    cache = session.home / ".cache/parlor/games.ini"
    if contents is not None:
        cache.parent.mkdir(parents=True)
        cache.write_bytes(contents)
    assert shell.ids("사목")
    assert "사목" in cache.read_text()


def test_new_plugin_is_searchable(shell, session, build):
    put_daemon_to_sleep(session)
    assert shell.ids("tic tac toe 4x3 d3") == [] and session.daemon_pid() is None

    folder = session.data_home / "parlor/plugins"
    folder.mkdir(exist_ok=True)
    shutil.copy(build.file("plugins/example/tic-tac-toe-4x3.so"), folder)
    assert tables(shell.ids("tic tac toe 4x3 d3"))[0].startswith("tic-tac-toe-4x3/")
    assert tables(shell.ids("tic b2"))[0].startswith("tic-tac-toe/")


def test_markup_in_a_name_stays_text(session):
    source = (SOURCE_DIR / "plugins/example/tic-tac-toe-4x3.c").read_text()
    flags = shlex.split(session.run(["pkg-config", "--cflags", "parlor-plugin"]).stdout)
    session.run(["cc", "-shared", "-fPIC", "-o", "odd.so", *flags, "-xc", "-"],
                input=source.replace("Tic-Tac-Toe 4×3", "<b>Tic & %s"))
    session.add_plugins(session.home / "odd.so")

    krunner = KRunner(session)
    texts = [match[1] for match in krunner.call("Match", "s", "b tic")[0]]
    assert {text.partition("<br>")[0] for text in texts} == {"&lt;b&gt;Tic &amp; %s"}
    assert {row.title for row in Shell(session).search("b tic")} == {"<b>Tic & %s"}


def test_daemon_cannot_start(shell, session):
    session.add_service(NAME, "/bin/sh", "-c", "echo >> ~/attempts; exit 1")
    assert [shell.ids(query) for query in ("fi", "fir", "fire")] == [[], [], []]
    assert (session.home / "attempts").read_text() == "\n"
    session.set_daemon_args()
    put_daemon_to_sleep(session)
    assert shell.ids("four")


def test_move_waits_aloud_for_a_stopped_daemon(shell, service, session):
    notifications = stand_in_gnome_notifications(session)
    row, = shell.search("four two 4")
    pid = freeze_daemon(session)

    shell.activate(row.id)
    assert notifications.take("AddNotification")[2]["body"] == "Waiting for the game service…"
    assert len(shell.search("tic")) == len(KRunner(session).search("tic")) > 0

    processes.send(pid, signal.SIGCONT)
    assert notifications.take("AddNotification")[2]["body"].startswith("Player 1 played column 4")
    assert service.table("four-in-a-row/two-player")["Moves"] == ["4"]


def test_stopped_daemon_holds_up_only_queries_about_games(shell, session):
    app = stand_in_app(session)
    row_id, = shell.ids("tic easy")
    session.stop_daemon(SEARCH)
    pid = freeze_daemon(session)

    query = shell.begin("GetInitialResultSet", "as", ["tic", "easy"])
    assert shell.ids("firefox") == []
    shell.activate(row_id)
    assert app.take("ActivateAction")[1] == ["tic-tac-toe/easy"] and not query.done

    processes.send(pid, signal.SIGCONT)
    assert query.result() == [row_id]


def test_query_gives_up_on_a_stopped_daemon(shell, session, full):
    if not full:
        pytest.skip("it waits out a call's 25 seconds, so it needs --full")
    pid = freeze_daemon(session)
    assert shell.ids("four") == []
    processes.send(pid, signal.SIGCONT)
    wait_for(lambda: shell.ids("four"), "the provider's pause after a failure to end")


@pytest.mark.parametrize("knows_the_tables", [False, True])
def test_provider_can_be_ended_while_the_daemon_is_stopped(shell, session, knows_the_tables):
    row_id, = shell.ids("four two 4")
    if not knows_the_tables:
        session.stop_daemon(SEARCH)
    freeze_daemon(session)

    query = shell.begin("GetInitialResultSet", "as", ["four"])
    shell.activate(row_id)
    session.stop_daemon(SEARCH)
    assert bool(query.result()) == knows_the_tables


def test_unrelated_queries_do_not_keep_the_daemon_up(shell, session, provider):
    session.add_service(SEARCH, provider, "--idle-timeout=0.3")
    session.set_daemon_args("--idle-timeout=0.3")
    assert shell.ids("four")
    wait_for(lambda: shell.ids("firefox") == [] and not session.daemon_pid(), "the daemon to leave")
    wait_for(lambda: not session.daemon_pid(SEARCH), "the provider to leave")


def test_no_query_is_lost_to_the_idle_exit(shell, session, provider):
    session.add_service(SEARCH, provider, "--idle-timeout=0.005")
    for step in range(20):
        assert shell.ids("four")
        GLib.usleep(4000 + 150 * step)


@pytest.mark.parametrize("argument, cause", [
    ("four", "Only options"), ("--four", "--four"), ("--idle-timeout=0", "more than 0"),
    ("--idle-timeout=nan", "more than 0")])
def test_wrong_usage(session, provider, argument, cause):
    result = session.run([provider, argument], check=False)
    assert result.returncode == 2 and cause in result.stderr


def test_suite_of_the_real_desktops_can_be_planned(session, build):
    """It runs outside CI, and shares the drivers of the app's tests and of these."""
    session.run(["python3", "-m", "pytest", *SOURCE_DIR.glob("tests/desktops/real_*.py"),
                 "--setup-plan", "--no-install", f"--build-dir={build.directory}",
                 "-p", "no:cacheprovider"])

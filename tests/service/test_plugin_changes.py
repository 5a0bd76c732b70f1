# SPDX-License-Identifier: LGPL-2.1-or-later
"""Plugins that come and go while the service runs, and the hosts that run them."""

import shutil

import pytest

from checks import assert_has, notices, raises
from harness import object_path, options, wait_for
from harness.processes import children

PUPPET_PATHS = [object_path(name) for name in
                ("puppet", "puppet/rival", "puppet/easy", "puppet/normal", "puppet/hard",
                 "puppet/two-player", "puppet/remote")]


@pytest.fixture
def own_folder(session):
    session.setenv(PUPPET_DIR=session.directory)
    (session.directory / "log").touch()
    return session.data_home / "parlor/plugins"


def paths_in(signals, name):
    return sorted(each.args[0] for each in signals if each.name == name)


def test_a_new_plugin_appears_without_a_call(build, session, own_folder):
    client = session.connect()
    games = client.manager["Games"]
    watcher = client.manager.watch()
    own_folder.mkdir(parents=True)
    shutil.copy(build.file("tests/service/puppet.so"), own_folder)

    changes = watcher.wait("PropertiesChanged").args[1]
    assert changes["Games"] == [*games, object_path("puppet")]
    assert changes["Plugins"][0]["Ids"] == ["puppet"]
    assert paths_in(watcher.take(), "InterfacesAdded") == sorted(PUPPET_PATHS)

    (own_folder / "puppet.so").unlink()
    assert watcher.wait("PropertiesChanged").args[1]["Games"] == games
    assert paths_in(watcher.take(), "InterfacesRemoved") == sorted(PUPPET_PATHS)


def test_the_very_next_call_sees_a_new_plugin(build, session, own_folder):
    client = session.connect()
    own_folder.mkdir(parents=True)
    for _ in range(5):
        assert object_path("puppet") not in client.manager["Games"]
        shutil.copy(build.file("tests/service/puppet.so"), own_folder)
        client.table("puppet/easy").NewRound()
        assert client.table("puppet/easy").Play("b2")[2] == "a1"
        (own_folder / "puppet.so").unlink()
    assert client.manager["Notices"] == []


def test_a_rebuilt_plugin_keeps_its_rounds_and_stays_current(build, client, puppet, solo):
    solo.Play("b2")
    client.manager.Select(solo.path)
    before = solo.properties()
    search = puppet.begin_held("analyze", client.game("puppet"), "Analyze", "",
                               options(time_limit=0))
    watcher = client.manager.watch()

    puppet.path.unlink()
    puppet.path.write_bytes(build.file("tests/service/puppet.so").read_bytes()
                            .replace(b"Puppet\0", b"Muppet\0"))
    assert client.game("puppet")["Name"][1] == "Muppet"
    with raises("Cancelled"):
        search.result()
    assert solo.properties() == before
    assert_has(client.manager, Current=solo.path, Notices=[])
    signals = watcher.take()
    assert paths_in(signals, "InterfacesRemoved") == paths_in(signals, "InterfacesAdded") \
        == sorted(PUPPET_PATHS)


def test_a_round_that_one_build_rejects_returns_with_the_next(client, puppet):
    def rebuild():
        puppet.path.touch()
        client.manager.Reload()

    table = client.table("puppet/two-player")
    table.Play("b2")
    for _ in range(2):
        puppet.pull("no-centre")
        rebuild()
        assert table["Moves"] == []
        assert notices(client) == [("round-set-aside", "puppet/two-player")]
        puppet.release("no-centre")
        rebuild()
        assert table["Moves"] == ["b2"]

    puppet.pull("no-centre")
    rebuild()
    table.Play("a1")
    puppet.release("no-centre")
    rebuild()
    assert table["Moves"] == ["a1"] and len(client.manager["Notices"]) == 1


def test_the_target_of_a_link_is_watched(build, session, own_folder):
    target = session.home / "build/built.so"
    target.parent.mkdir()
    shutil.copy(build.file("tests/service/puppet.so"), target)
    own_folder.mkdir(parents=True)
    (own_folder / "link.so").symlink_to(target)
    client = session.connect()
    assert object_path("puppet") in client.manager["Games"]

    watcher = client.manager.watch()
    shutil.rmtree(target.parent)
    watcher.wait("InterfacesRemoved", object_path("puppet"))
    target.parent.mkdir()
    shutil.copy(build.file("tests/service/impostor.so"), target)
    watcher.wait("InterfacesAdded", object_path("tic-tac-toe"))


def test_a_shipped_game_returns_when_its_impostor_goes(build, session, own_folder):
    client = session.connect()
    table = client.table("tic-tac-toe/two-player")
    table.Play("b2")
    own_folder.mkdir(parents=True)
    shutil.copy(build.file("tests/service/impostor.so"), own_folder)
    client.manager.Reload()
    assert client.game("tic-tac-toe")["Name"][1] == "Impostor"
    shipped, = (each for each in client.manager["Plugins"]
                if each["Path"].endswith("/tic-tac-toe.so"))
    assert "tic-tac-toe" not in shipped["Ids"] and "impostor.so" in shipped["Reason"]
    table.Play("a1")

    (own_folder / "impostor.so").unlink()
    assert client.game("tic-tac-toe")["Name"][1] != "Impostor"
    assert table["Moves"] == ["b2", "a1"] and client.manager["Notices"] == []


def test_a_reload_leaves_sound_plugins_alone(client, solo):
    solo.Play("b2")
    watcher = client.watch()
    client.manager.Reload()
    assert watcher.take() == []


def test_a_hosted_game_answers_as_it_does_in_the_service(build, session):
    def ask_everything():
        client = session.connect()
        answers = []
        for path in client.manager["Games"]:
            game = client.game(path.rpartition("/")[2])
            moves = ""
            while legal := game.Describe(moves)["LegalMoves"]:
                move = legal[len(moves) * 7 % len(legal)]
                answers += [game.Explain(2, moves, move), game.Overlay(1, moves)]
                moves += f" {move}"
            answers += [game.properties(), game.DescribeLine(2, moves)]
        answers += [client.table(f"four-in-a-row/{level}").properties()
                    for level in ("rival", "hard", "puzzle")]
        session.stop_daemon()
        return answers

    shipped = ask_everything()
    session.add_plugins(*build.plugindir.glob("*.so"), *build.plugindir.glob("*.puzzles"))
    assert ask_everything() == shipped


def test_calls_about_an_outside_game_keep_their_order(client):
    table = client.table("puppet/two-player")
    calls = [table.begin(*call) for call in
             [("Play", "a1"), ("Play", "b1"), ("Undo",), ("Play", "c1"), ("Resign",)]]
    assert_has(table, Moves=["a1", "c1"], Resigned=True)
    assert calls[0].result() == ("playing", 1, "")


def test_a_cancel_does_not_overtake_its_search(client, puppet):
    client.manager.Reload()
    puppet.pull("hold-analyze", "stall")
    call = client.game("puppet").begin("Analyze", "b2", options(time_limit=0, token=3))
    puppet.wait("play stalled")
    client.manager.Cancel(3)
    puppet.release("stall")
    with raises("Cancelled"):
        call.result()


def test_no_host_is_left_at_rest(session, solo, duo):
    solo.Play("b2")
    duo.Hint()
    wait_for(lambda: not children(session.daemon_pid()), "the hosts to go")
    assert solo.Play("c3")[2] == "b1"

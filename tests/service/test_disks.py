# SPDX-License-Identifier: LGPL-2.1-or-later
"""A disk that is really full, or really read-only."""

import os

import pytest

from checks import assert_has, refused
from harness import NAME
from puppet import WIN_500, play


class Disk:
    """A small file system for the data folder, in a mount namespace that only the daemon shares."""

    def __init__(self, session):
        self.session = session
        session.data_home.mkdir(parents=True)
        is_root = os.geteuid() == 0
        keeper = session.spawn(
            ["unshare", "--mount", *([] if is_root else ["--map-root-user"]), "sh", "-c",
             'mount -t tmpfs -o size=1m tmpfs "$XDG_DATA_HOME" && echo && exec sleep infinity'])
        if not keeper.stdout.readline():
            pytest.skip("this user may not make a mount namespace")
        self.enter = ["/usr/bin/nsenter", f"--target={keeper.pid}", "--mount", "--root",
                      *([] if is_root else ["--user", "--preserve-credentials"])]
        session.add_service(NAME, *self.enter, session.build.daemon)

    def run(self, command):
        self.session.run([*self.enter, "sh", "-c", command])

    def fill(self):
        self.run('! cat /dev/zero >>"$XDG_DATA_HOME/filler"')

    def make_room(self):
        self.run('rm "$XDG_DATA_HOME/filler"')

    def remount(self, mode):
        self.run(f'mount -o remount,bind,{mode} "$XDG_DATA_HOME"')


@pytest.fixture
def disk(session):
    return Disk(session)


def assert_only_reading_works(table, moves, rounds):
    for call in (lambda: table.Play("c3"), table.Undo, table.Resign, table.NewRound, table.Hint):
        with refused("Storage", table):
            call()
    assert table["Moves"] == moves and len(table.History(0, 10)) == rounds


def play_a_round_and_a_move(table):
    play(table, WIN_500)
    table.NewRound()
    table.Play("b2")


@pytest.mark.parametrize("restart", ["none", "stop", "kill"])
def test_a_full_disk(session, disk, solo, restart):
    play_a_round_and_a_move(solo)
    if restart != "none":
        getattr(session, f"{restart}_daemon")()
    disk.fill()
    pid = session.start_daemon()
    with refused("Storage", solo):
        solo.Play("c3")
    # A refusal may free the log's room, which the disk's other users soon take.
    disk.fill()
    assert_only_reading_works(solo, ["b2", "a1"], 1)

    disk.make_room()
    assert solo.Play("c3")[2] == "b1" and session.daemon_pid() == pid
    session.kill_daemon()
    assert_has(solo, Moves=["b2", "a1", "c3", "b1"], Standing="counted")
    assert solo.client.manager["Notices"] == []


def test_a_disk_that_is_full_from_the_first(disk, solo):
    disk.fill()
    with refused("Storage", solo):
        solo.Play("b2")
    disk.make_room()
    assert solo.Play("b2")[2] == "a1" and solo.client.manager["Notices"] == []


def test_the_computers_move_is_saved_once_there_is_room(disk, puppet, solo):
    watcher = solo.watch()
    call = puppet.begin_held("choose", solo, "Play", "b2")
    disk.fill()
    puppet.release("hold-choose")
    assert call.result() == ("playing", 1, "")
    disk.make_room()
    watcher.wait("Moved", 2, 2, "a1")


def test_the_computers_move_outlasts_saves_that_could_not_be_opened(disk, puppet, solo):
    watcher = solo.watch()
    call = puppet.begin_held("choose", solo, "Play", "b2")
    disk.run('rm -r "$XDG_DATA_HOME/parlor" && touch "$XDG_DATA_HOME/parlor"')
    assert solo.client.manager["Saves"] == "unavailable"
    puppet.release("hold-choose")
    assert call.result() == ("playing", 1, "")
    # No call follows that could open them.
    disk.run('rm "$XDG_DATA_HOME/parlor"')
    watcher.wait("Moved", 2, 2, "a1")


@pytest.mark.parametrize("restart", ["stop", "kill"])
def test_a_read_only_disk(session, disk, solo, restart):
    play_a_round_and_a_move(solo)
    getattr(session, f"{restart}_daemon")()
    disk.remount("ro")
    pid = session.start_daemon()
    assert_only_reading_works(solo, ["b2", "a1"], 1)

    disk.remount("rw")
    assert solo.Play("c3")[2] == "b1" and session.daemon_pid() == pid
    assert solo.client.manager["Notices"] == []

# SPDX-License-Identifier: LGPL-2.1-or-later
"""Backups, and saves that are restored, replaced, linked or shared under a running service."""

import contextlib
import os
import shutil
import sqlite3
import stat
from pathlib import Path

import pytest

from checks import notices, raises, refused
from harness import Session, wait_for
from model import read_history
from saves import grow_history, run_sql

DUO = "tic-tac-toe/two-player"
FIXTURE = Path(__file__).parent / "fixtures/saves-0.1.0.db"


def finish_rounds(table, count):
    for _ in range(count):
        table.NewRound()
        table.Play("b2")
        table.Resign()


def record(table):
    return table["Moves"], table["Statistics"], read_history(table)


def assert_whole(session, table, expected):
    """The table has this record, goes on from it, and is as sound after a kill."""
    assert record(table) == expected
    finish_rounds(table, 2)
    session.kill_daemon()
    assert table["Statistics"]["played"] == len(read_history(table)) == len(expected[2]) + 2
    assert read_history(table)[2:] == expected[2]
    session.stop_daemon()
    assert run_sql(session.saves, "PRAGMA integrity_check") == [("ok",)]


def sqlite_copy(source, target):
    with contextlib.closing(sqlite3.connect(source)) as one, \
            contextlib.closing(sqlite3.connect(target)) as other:
        one.backup(other)


def has_log(session):
    log = Path(f"{session.saves.resolve()}-wal")
    return log.exists() and log.stat().st_size > 0


@pytest.fixture
def backup(session):
    return session.home / "backup.db"


MAKERS = {
    "parlor": lambda session, file: session.parlor("backup", file),
    "sqlite": lambda session, file: sqlite_copy(session.saves, file),
    "vacuum": lambda session, file: run_sql(session.saves, "VACUUM INTO ?", str(file)),
    "cp": lambda session, file: (session.stop_daemon(), shutil.copy(session.saves, file)),
}
PLACERS = {"cp": shutil.copyfile, "cp -p": shutil.copy2, "mv": os.replace, "sqlite": sqlite_copy}


@pytest.mark.parametrize("placer", PLACERS)
@pytest.mark.parametrize("maker", MAKERS)
def test_a_backup_put_over_running_saves_is_taken_whole(session, client, duo, backup, maker,
                                                        placer):
    finish_rounds(duo, 3)
    MAKERS[maker](session, backup)
    early = record(duo)
    finish_rounds(duo, 30)
    late, revision = record(duo), duo["Revision"]

    PLACERS[placer](backup, session.saves)
    with raises("Stale"):
        duo.UndoAt(revision)
    (kind, kept), = notices(client)
    assert kind == "saves-replaced" and bool(kept) == (placer == "mv")
    assert_whole(session, duo, early)
    if kept:
        client.manager.Restore(kept)
        assert record(duo) == late


@pytest.mark.parametrize("placer", ["cp", "mv"])
@pytest.mark.parametrize("leave", [Session.stop_daemon, Session.kill_daemon])
def test_a_log_never_meets_other_saves(session, duo, backup, leave, placer):
    finish_rounds(duo, 3)
    session.parlor("backup", backup)
    early = record(duo)
    finish_rounds(duo, 5)
    PLACERS[placer](backup, session.saves)
    leave(session)
    assert_whole(session, duo, early)


@pytest.mark.parametrize("placer", ["cp", "mv", "sqlite"])
def test_open_windows_hear_of_other_saves_without_a_call(session, client, duo, backup, placer):
    session.parlor("backup", backup)
    duo.Play("a1")
    wait_for(lambda: not has_log(session), "the log to be emptied")
    watcher = client.manager.watch()
    PLACERS[placer](backup, session.saves)
    wait_for(lambda: any(each.args[1].get("Notices") for each in watcher.signals), "the notice")


def test_saves_of_the_first_release_replace_one_another(session, client, duo, backup):
    session.saves.parent.mkdir(parents=True)
    shutil.copy(FIXTURE, session.saves)
    shutil.copy(FIXTURE, backup)
    run_sql(backup, "UPDATE tables SET wins = 77 WHERE name = ?", DUO)
    assert duo["Statistics"]["wins"] != 77
    shutil.copyfile(backup, session.saves)
    assert duo["Statistics"]["wins"] == 77 and notices(client) == [("saves-replaced", "")]


def test_a_slow_copy_is_waited_for(session, client, duo, backup):
    grow_history(session, duo, 500)
    session.parlor("backup", backup)
    early = record(duo)
    finish_rounds(duo, 2)
    contents = backup.read_bytes()
    with open(session.saves, "wb", buffering=0) as file:
        file.write(contents[:8192])
        call = duo.begin("History", 0, 1)
        client.call_bus("GetId")
        file.write(contents[8192:])
    assert call.result()[0]["Id"] == 500 and record(duo) == early
    assert notices(client) == [("saves-replaced", "")]


def test_the_computer_answers_nothing_into_other_saves(session, client, puppet, solo, backup):
    session.parlor("backup", backup)
    move = puppet.begin_held("choose", solo, "Play", "b2")
    shutil.copyfile(backup, session.saves)
    puppet.release("hold-choose")
    assert move.result()[2] == ""
    assert solo["Moves"] == [] and notices(client) == [("saves-replaced", "")]


@pytest.mark.parametrize("meddle", [
    os.utime,
    lambda path: path.chmod(0o400) or path.chmod(0o600),
    lambda path: run_sql(path, "PRAGMA wal_checkpoint(TRUNCATE)"),
    lambda path: path.unlink(),
    lambda path: path.rename(path.with_name("elsewhere.db")),
    lambda path: shutil.rmtree(path.parent),
], ids=["touch", "chmod", "checkpoint", "rm", "mv away", "rm -r"])
def test_meddling_that_brings_no_other_saves_loses_nothing(session, client, duo, meddle):
    finish_rounds(duo, 3)
    before = record(duo)
    meddle(session.saves)
    assert notices(client) == []
    assert_whole(session, duo, before)


def test_the_one_file_is_whole_once_play_pauses(session, duo, backup):
    finish_rounds(duo, 2)
    wait_for(lambda: not has_log(session), "the log to be emptied")
    shutil.copy(session.saves, backup)
    assert run_sql(backup, "SELECT count(*) FROM rounds") == [(2,)]


def test_restore_keeps_what_it_replaces_and_nothing_else_moves(session, client, duo, solo, backup):
    plugin = session.saves.parent / "plugins/notes.txt"
    finish_rounds(duo, 2)
    plugin.parent.mkdir()
    plugin.touch()
    assert session.parlor_json("backup", backup) == {"file": str(backup)}
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    early = record(duo)
    finish_rounds(duo, 3)
    solo.Play("b2")
    late = record(duo)

    watcher = solo.watch()
    kept = session.parlor_json("restore", "backup.db")["kept"]
    assert [each.args[1]["Moves"] for each in watcher.take()] == [[]]
    assert notices(client) == [] and plugin.exists()
    assert_whole(session, duo, early)
    assert sorted(os.listdir(session.home)) == [".cache", ".local", "backup.db"]

    assert "saves.db.replaced-" in session.parlor("restore", kept).stdout
    assert record(duo) == late and solo["Moves"] == ["b2", "a1"]


@pytest.mark.parametrize("name", ["with space & 100%?#.db", "백업.db", os.fsdecode(b"caf\xe9.db"),
                                  "file:odd", "--odd"])
def test_a_backup_may_have_any_name(session, duo, name):
    duo.Play("a1")
    session.parlor("backup", "--", name)
    assert (session.home / name).exists()
    duo.Play("b2")
    session.parlor("restore", "--", name)
    assert duo["Moves"] == ["a1"]


def test_a_copy_of_a_running_folder_is_restored_with_its_log(session, duo):
    duo.Play("a1")
    copy = session.home / "copy"
    # A reader keeps the log from being emptied.
    with contextlib.closing(sqlite3.connect(session.saves)) as reader:
        reader.executescript("BEGIN; SELECT * FROM tables")
        duo.Play("b2")
        session.run(["cp", "-r", session.saves.parent, copy])
    duo.Play("c3")
    session.parlor("restore", copy / "saves.db")
    assert duo["Moves"] == ["a1", "b2"]


def spoil(file, change):
    file.write_bytes(change(file.read_bytes()))


@pytest.mark.parametrize("spoil_backup, cause", [
    (lambda file: file.unlink(), "No such file"),
    (lambda file: file.write_text(""), "not a backup"),
    (lambda file: file.write_text("4 4 5 3\n" * 1000), "not a backup"),
    (lambda file: (file.unlink(), run_sql(file, "CREATE TABLE t (a)")), "not a backup"),
    (lambda file: (file.unlink(), file.mkdir()), "not a regular file"),
    (lambda file: (file.unlink(), os.mkfifo(file)), "not a regular file"),
    (lambda file: spoil(file, lambda data: data[:-4096]), "damaged or cut short"),
    (lambda file: spoil(file, lambda data: data[:-10]), "damaged or cut short"),
    (lambda file: spoil(file, lambda data: data[:4096] + bytes(4096) + data[8192:]), "damaged"),
    (lambda file: run_sql(file, "PRAGMA user_version = 1000"), "newer Parlor"),
])
def test_a_bad_backup_is_refused_with_its_cause(session, duo, backup, spoil_backup, cause):
    session.parlor("backup", backup)
    finish_rounds(duo, 1)
    before = duo.properties()
    spoil_backup(backup)
    result = session.parlor("restore", backup, check=False)
    assert result.returncode == 1 and cause in result.stderr and str(backup) in result.stderr
    assert duo.properties() == before and not list(session.saves.parent.glob("*replaced*"))


def test_a_backup_destroys_only_an_earlier_backup(session, client, duo, backup):
    letter = session.home / "letter.txt"
    letter.write_text("Dear diary")
    duo.Play("a1")
    for target, cause in [(letter, "is not a backup"), (session.saves, "the saves themselves"),
                          (f"{session.saves}-wal", "the saves themselves"),
                          (f"{session.saves}-journal", "the saves themselves"),
                          (session.home, "not a regular file"),
                          (session.home / "absent/backup.db", "No such file")]:
        result = session.parlor("backup", target, check=False)
        assert result.returncode == 1 and cause in result.stderr
    assert letter.read_text() == "Dear diary"
    assert session.parlor("backup", "-", check=False).returncode == 2
    with raises("InvalidArgs"):
        client.manager.Backup("relative.db")

    link = session.home / "link.db"
    client.manager.Backup(str(backup))
    link.symlink_to(backup)
    duo.Play("b2")
    client.manager.Backup(link.as_uri())
    assert link.is_symlink() and run_sql(backup, "SELECT moves FROM tables") == [("a1 b2",)]


@pytest.fixture
def target(session, duo):
    """The saves are a link to this file, with one move in them, and no daemon runs."""
    target = session.home / "disk/games.db"
    duo.Play("a1")
    session.stop_daemon()
    target.parent.mkdir()
    session.saves.rename(target)
    session.saves.symlink_to(target)
    return target


@pytest.mark.parametrize("is_running", [False, True])
def test_a_link_waits_for_its_target(session, client, duo, target, is_running):
    if is_running:
        duo["Moves"]
    away = target.parent.rename(session.home / "away")
    with refused("Storage", duo) as caught:
        duo.Play("b2")
    assert "link" in session.parlor("move", "-t", DUO, "b2", check=False).stderr
    assert "link" in caught.value.message and session.saves.readlink() == target

    away.rename(target.parent)
    duo.Play("b2")
    assert duo["Moves"] == ["a1", "b2"] and notices(client) == []


def test_a_link_outlasts_recovery_and_restoring(session, client, duo, target, backup):
    shutil.copy(target, backup)
    spoil(target, lambda data: bytes(100) + data[100:])
    assert duo["Moves"] == ["a1"] and notices(client)[0][0] == "saves-recovered"
    duo.Play("b2")
    client.manager.Restore(str(backup))
    session.stop_daemon()
    assert session.saves.readlink() == target
    assert run_sql(target, "SELECT moves FROM tables") == [("a1",)]


def test_a_service_that_the_folder_lock_cannot_see_is_refused(build, session, duo):
    """As on NFS, where two machines share the file but not the lock on its folder."""
    duo.Play("a1")
    with Session(build) as other:
        other.saves.parent.mkdir(parents=True)
        other.saves.symlink_to(session.saves)
        second = other.connect().table(DUO)
        with refused("Storage", second) as caught:
            second.Play("c3")
        assert "another machine" in caught.value.message
        assert second.client.manager["Saves"] == "busy"
        session.stop_daemon()
        assert second.Play("c3") == ("playing", 2, "")

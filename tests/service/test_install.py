# SPDX-License-Identifier: LGPL-2.1-or-later
"""build-aux/install, with a space in the paths of both the checkout and the home."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from harness import NAME, SOURCE_DIR, TABLE, Display, Session, object_path, wait_for
from harness.processes import is_running

QUICK_BUILD = ["--", "-Doptimization=0", "-Ddebug=false"]
BUILD_DEADLINE = 1200
TOOLS = "bash env dirname realpath grep cat".split()


def write_program(folder, name, body):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).unlink(missing_ok=True)
    (folder / name).write_text(f"#!/bin/sh\n{body}\n")
    (folder / name).chmod(0o755)


@pytest.fixture
def bare_path(session):
    """A PATH with no compiler, on which a stand-in for a program writes down how it was called."""
    folder = session.directory / "bare"
    folder.mkdir()
    for name in TOOLS:
        (folder / name).symlink_to(shutil.which(name, path=os.defpath))
    return folder


def run_bare(session, bare_path, script, *args):
    return session.run([SOURCE_DIR / "build-aux" / script, *args], check=False,
                       env={"PATH": bare_path})


@pytest.mark.parametrize("script", ["install", "test"])
def test_without_apt_it_lists_what_is_missing_and_stops(session, bare_path, script):
    result = run_bare(session, bare_path, script)
    assert result.returncode == 1
    assert "command meson" in result.stderr and "library sqlite3" in result.stderr
    assert ("command Xvfb" in result.stderr) == (script == "test")
    assert not (session.home / ".local").exists()


@pytest.mark.parametrize("user_id", [0, 1000])
def test_it_says_what_it_installs_and_uses_sudo_unless_root(session, bare_path, user_id):
    write_program(bare_path, "id", f"echo {user_id}")
    write_program(bare_path, "sudo", 'echo "[sudo]" >&2; exec "$@"')
    write_program(bare_path, "apt-get", 'echo "[apt-get $*]" >&2; [ "$1" = update ]')
    result = run_bare(session, bare_path, "install", "--no-app")

    announcement, *calls = result.stderr.splitlines()
    assert "libsqlite3-dev" in announcement and "libgtk-4-dev" not in announcement
    assert calls.count("[sudo]") == (2 if user_id else 0)
    assert calls[-1].startswith("[apt-get install") and "libsqlite3-dev" in calls[-1]
    assert result.returncode != 0


def test_wrong_usage(session, bare_path):
    for args in (["--prefix"], ["--prefix="], ["--paly"], ["--play", "--uninstall"]):
        result = run_bare(session, bare_path, "install", *args)
        assert result.returncode == 2 and "--help" in result.stderr
    assert "--uninstall" in run_bare(session, bare_path, "install", "--help").stdout
    result = run_bare(session, bare_path, "install", "--uninstall", "--prefix=~/no where")
    assert result.returncode == 1 and f"{session.home}/no where" in result.stderr


class Login:
    """A stock session bus, and programs that have no variable but those of any terminal."""

    def __init__(self, session, checkout):
        self.session = session
        self.script = checkout / "build-aux/install"
        self.without_bus = dict.fromkeys(session.env)
        self.without_bus.update(HOME=session.home, PATH="/usr/bin:/bin", LANG="C.UTF-8")
        if shutil.which("ccache"):
            cache = subprocess.check_output(["ccache", "--get-config", "cache_dir"], text=True)
            self.without_bus["CCACHE_DIR"] = cache.strip()
        runtime = session.directory / "login"
        runtime.mkdir(mode=0o700)
        self.env = {**self.without_bus, "XDG_RUNTIME_DIR": runtime}
        # The bus takes the home from the user database and not from HOME, so it must be told.
        bus = session.spawn(["dbus-daemon", "--session", "--nofork", "--nosyslog",
                             f"--address=unix:path={runtime}/bus", "--print-address"],
                            env={**self.env, "XDG_DATA_HOME": session.data_home})
        assert bus.stdout.readline()

    def install(self, *args, env=None, **run_options):
        return self.session.run([self.script, *args, *QUICK_BUILD], env=env or self.env,
                                timeout=BUILD_DEADLINE, **run_options)

    def busctl(self, *args, **run_options):
        return self.session.busctl(*args, env=self.env, **run_options).stdout

    def moves(self, **run_options):
        return self.busctl("get-property", NAME, object_path("four-in-a-row/normal"), TABLE,
                           "Moves", **run_options)

    def daemon_pid(self):
        return int(self.busctl("call", "org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                               "GetConnectionUnixProcessID", "s", NAME).split()[1])


@pytest.fixture
def login(build, tmp_path):
    checkout, home = tmp_path / "my checkout", tmp_path / "my home"
    shutil.copytree(SOURCE_DIR, checkout, ignore=shutil.ignore_patterns(".*", "_build*", "tests"))
    home.mkdir()
    with Session(build, home) as session:
        yield Login(session, checkout)
    shutil.rmtree(checkout)


def wait_until_ended(daemon):
    """The script waits only until it has begun to exit. Its idle exit would come far later."""
    wait_for(lambda: not is_running(daemon), "the daemon to end", timeout=10)


@pytest.mark.timeout(2 * BUILD_DEADLINE)
def test_install_play_upgrade_and_uninstall(login):
    """One test, since the build is most of its cost."""
    prefix = login.session.home / ".local"

    # With no bus and no display, the terminal game starts on a bus of its own.
    first = login.install("--play", env=login.without_bus, input="4\n")
    assert "system-wide" in first.stderr and "bus of its own" in first.stderr
    login.busctl("call", "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "ReloadConfig")
    moves = login.moves()
    assert moves.startswith('as 2 "4" ')

    # An upgrade ends the old daemon and drops files that the new release lacks.
    old_daemon = login.daemon_pid()
    dropped = prefix / "libexec/dropped"
    dropped.touch()
    with open(prefix / "lib/parlor/installed-files.txt", "a") as manifest:
        print(dropped, file=manifest)
    assert "bus of its own" not in login.install("--play", input="").stderr
    wait_until_ended(old_daemon)
    assert not dropped.exists()
    assert login.moves() == moves

    check_play_opens_the_app(login, prefix)

    daemon = login.daemon_pid()
    foreign = prefix / "bin/other"
    foreign.touch()
    assert "saves stay" in login.install("--uninstall").stderr
    wait_until_ended(daemon)
    assert login.moves(check=False) == ""
    left = {path.name for path in prefix.rglob("*") if not path.is_dir()}
    assert {name for name in left if not name.startswith("saves.")} == {foreign.name}
    assert login.session.saves.exists()


def check_play_opens_the_app(login, prefix):
    display = Display()
    login.session.on_close(display.close)
    env = {**login.env, "DISPLAY": display.name, "GSK_RENDERER": "cairo", "GTK_A11Y": "none",
           "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local", "ADW_DISABLE_PORTAL": "1",
           "DBUS_SESSION_BUS_ADDRESS": f"unix:path={login.env['XDG_RUNTIME_DIR']}/bus"}
    app = login.session.spawn([login.script, "--play", *QUICK_BUILD], env=env)
    wait_for(lambda: login.session.run(["xdotool", "search", "--onlyvisible", "--pid", app.pid],
                                       env=env, check=False).stdout,
             "the window", BUILD_DEADLINE / 4)
    assert Path(f"/proc/{app.pid}/exe").resolve() == prefix / "bin/parlor-app"
    app.terminate()
    app.wait()
    # The new window has started the daemon, which the script had stopped.
    login.moves()

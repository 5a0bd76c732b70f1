# SPDX-License-Identifier: LGPL-2.1-or-later
"""build-aux/install, with a space in the paths of both the checkout and the home."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from harness import NAME, SOURCE_DIR, TABLE, Display, Session, object_path, wait_for
from harness.processes import is_running

# The compiler's own option also reaches the solvers, which overrule Meson's.
QUICK_BUILD = ["--", "-Doptimization=0", "-Dc_args=-O0", "-Ddebug=false"]
BUILD_DEADLINE = 1200
TOOLS = "bash env dirname realpath grep cat".split()

APP_ID, OTHER_ID = "org.parlor.Parlor", "org.example.Other"
ICON = SOURCE_DIR / f"data/app/icons/48x48/{APP_ID}.png"
OF_PARLOR, OF_THE_OTHER = ({f"{name} {part}" for part in ("icon", "schema", "entry", "handler")}
                           for name in (APP_ID, OTHER_ID))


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


@pytest.mark.parametrize("offered", ["libkf6runner6", "libkf5runner5"])
def test_it_installs_the_package_that_the_release_has(session, bare_path, offered):
    write_program(bare_path, "id", "echo 0")
    write_program(bare_path, "dpkg-query", "exit 1")
    write_program(bare_path, "apt-cache", f'[ "$2" != {offered} ] || echo "$2 | 1.0"')
    write_program(bare_path, "apt-get", 'echo "$*"; [ "$1" = update ]')
    asked = run_bare(session, bare_path, "test").stdout.split()
    assert [name for name in asked if "runner" in name] == [offered]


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


def write_old_caches(session, share):
    """The caches of what is there now, as if they were written long ago."""
    theme = share / "icons/hicolor"
    session.run(["gtk-update-icon-cache", "--force", "--ignore-theme-index", theme])
    session.run(["glib-compile-schemas", share / "glib-2.0/schemas"])
    session.run(["update-desktop-database", share / "applications"])
    for path in (theme, theme / "icon-theme.cache"):
        os.utime(path, (1e9, 1e9))


def install_another_program(session, share):
    """Returns the names of its files. It has all of Parlor's icon folders, since a new folder would
    outdate the cache by itself."""
    files = {
        f"icons/hicolor/48x48/apps/{OTHER_ID}.png": ICON.read_bytes(),
        f"icons/hicolor/scalable/apps/{OTHER_ID}.svg": b"<svg/>",
        f"icons/hicolor/symbolic/apps/{OTHER_ID}-symbolic.svg": b"<svg/>",
        f"applications/{OTHER_ID}.desktop":
            b"[Desktop Entry]\nType=Application\nName=Other\nExec=true\nMimeType=text/plain;\n",
        f"glib-2.0/schemas/{OTHER_ID}.gschema.xml":
            f'<schemalist><schema id="{OTHER_ID}" path="/other/"/></schemalist>'.encode(),
    }
    for name, content in files.items():
        (share / name).parent.mkdir(parents=True)
        (share / name).write_bytes(content)
    write_old_caches(session, share)
    return {path.name for path in share.rglob("*") if path.is_file()}


def found_by_desktop(session, share):
    """What GTK and GIO find of the two programs under this folder."""
    # Of the system's files only the theme's index, since Parlor may be installed there too.
    stock = session.directory / "stock"
    (stock / "icons/hicolor").mkdir(parents=True, exist_ok=True)
    shutil.copy("/usr/share/icons/hicolor/index.theme", stock / "icons/hicolor")
    lines = session.run(["python3", Path(__file__).with_name("look_up_app.py"), APP_ID, OTHER_ID],
                        env={"XDG_DATA_HOME": share, "XDG_DATA_DIRS": stock})
    return set(lines.stdout.splitlines())


def wait_until_ended(daemon):
    """The script waits only until it has begun to exit. Its idle exit would come far later."""
    wait_for(lambda: not is_running(daemon), "the daemon to end", timeout=10)


@pytest.mark.timeout(2 * BUILD_DEADLINE)
def test_install_play_upgrade_and_uninstall(login):
    """One test, since the build is most of its cost."""
    prefix = login.session.home / ".local"

    share = prefix / "share"
    foreign = install_another_program(login.session, share)

    # With no bus and no display, the terminal game starts on a bus of its own.
    first = login.install("--play", env=login.without_bus, input="4\n")
    assert "system-wide" in first.stderr and "bus of its own" in first.stderr
    login.busctl("call", "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "ReloadConfig")
    moves = login.moves()
    assert moves.startswith('as 2 "4" ')
    assert found_by_desktop(login.session, share) == OF_PARLOR | OF_THE_OTHER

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
    write_old_caches(login.session, share)
    assert "saves stay" in login.install("--uninstall").stderr
    wait_until_ended(daemon)
    assert login.moves(check=False) == ""
    left = {path.name for path in prefix.rglob("*") if not path.is_dir()}
    assert {name for name in left if not name.startswith("saves.")} == foreign
    assert found_by_desktop(login.session, share) == OF_THE_OTHER
    assert login.session.saves.exists()

    # Meson alone is not hidden by old caches either, nor stopped by an icon that no cache can name.
    write_old_caches(login.session, share)
    shutil.copy(ICON, share / "icons/hicolor/48x48/apps/ill named.png")
    login.session.run(["meson", "install", "-C", login.script.parents[1] / "_build-install"])
    assert found_by_desktop(login.session, share) == OF_PARLOR | OF_THE_OTHER


def check_play_opens_the_app(login, prefix):
    display = Display()
    login.session.on_close(display.close)
    env = {**login.env, "DISPLAY": display.name, "GSK_RENDERER": "cairo",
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

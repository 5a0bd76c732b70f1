# SPDX-License-Identifier: LGPL-2.1-or-later
"""A private login session: a bus, a home, an environment and the programs run in it."""

import functools
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

from . import processes
from .build import SOURCE_DIR
from .bus import NAME, Client
from .waiting import DEADLINE, wait_for

BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={socket}</listen>
  <auth>EXTERNAL</auth>
  <servicedir>{own_services}</servicedir>
  <servicedir>{installed_services}</servicedir>
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/>
    <allow eavesdrop="true"/>
    <allow own="*"/>
  </policy>
  <limit name="max_incoming_bytes">1000000000</limit>
  <limit name="max_outgoing_bytes">1000000000</limit>
  <limit name="max_message_size">1000000000</limit>
  <limit name="max_replies_per_connection">50000</limit>
  <limit name="max_match_rules_per_connection">50000</limit>
  <limit name="service_start_timeout">120000</limit>
</busconfig>
"""

FAULT = re.compile(r"CRITICAL \*\*|-ERROR \*\*|runtime error:|(ERROR|WARNING): \w+Sanitizer")
INTERPRETERS = ("python3", "gjs")


@functools.cache
def _preloaded(build):
    return ":".join(build.sanitizer_runtimes())


class Session:
    """With home=other.home, it is a second session of the same user."""

    def __init__(self, build, home=None):
        self.build = build
        # A socket's path must be short, which pytest's own folders are not.
        self.directory = Path(tempfile.mkdtemp(prefix="parlor-"))
        self.home = home or self._folder("home")
        self.data_home = self.home / ".local/share"
        self.saves = self.data_home / "parlor/saves.db"
        self.address = f"unix:path={self._folder('run')}/bus"
        self.env = self._environment()
        self._log = open(self.directory / "stderr", "a")
        self._children = []
        self._clients = []
        self._cleanups = []
        self._write_interpreters()
        self.bus = self._start_bus()
        self._observer = self.connect()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    # The environment

    def setenv(self, **values):
        """Sets variables for the programs and the services that start from now on."""
        values = {key: str(value) for key, value in values.items()}
        self.env.update(values)
        self._observer.call_bus("UpdateActivationEnvironment", "a{ss}", values)

    def add_plugins(self, *paths):
        """Offers plugins, or folders of them, to the next daemon that starts."""
        folders = [each for each in self.env.get("PARLOR_PLUGIN_PATH", "").split(":") if each]
        for path in map(Path, paths):
            folder = path if path.is_dir() else self._folder("plugins")
            if not path.is_dir():
                shutil.copy(path, folder)
            if str(folder) not in folders:
                folders.append(str(folder))
        self.setenv(PARLOR_PLUGIN_PATH=":".join(folders))

    def add_service(self, name, *argv):
        """Has the bus start argv for a name; without argv, what the system has for that name."""
        path = self._folder("services") / f"{name}.service"
        if argv:
            path.write_text(f"[D-BUS Service]\nName={name}\nExec={shlex.join(map(str, argv))}\n")
        else:
            shutil.copy(Path("/usr/share/dbus-1/services") / path.name, path)
        self._observer.call_bus("ReloadConfig")

    def on_close(self, cleanup):
        """Calls cleanup once the session's programs have ended."""
        self._cleanups.append(cleanup)

    # Programs

    def spawn(self, argv, env=None, **popen_options):
        """Starts a program, which ends with the session at the latest. None in env unsets."""
        merged = {**self.env, **(env or {})}
        defaults = dict(stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=self._log,
                        cwd=self.home, text=True)
        argv = [str(each) for each in argv]
        if Path(argv[0]).name in INTERPRETERS:
            argv[0] = str(self.directory / "bin" / Path(argv[0]).name)
        child = subprocess.Popen(
            argv, env={key: str(value) for key, value in merged.items() if value is not None},
            start_new_session=True, **{**defaults, **popen_options})
        self._children.append(child)
        return child

    def run(self, argv, input=None, check=True, timeout=DEADLINE, **spawn_options):
        """Runs a program to its end. Unless check is false, it must succeed."""
        if input is not None:
            spawn_options.update(stdin=subprocess.PIPE, text=isinstance(input, str))
        child = self.spawn(argv, **{"stderr": subprocess.PIPE, **spawn_options})
        stdout, stderr = child.communicate(input, timeout)
        errors = stderr.decode(errors="replace") if isinstance(stderr, bytes) else stderr or ""
        print(errors, end="", file=self._log, flush=True)
        assert not check or child.returncode == 0, \
            f"{shlex.join(child.args)} exited with {child.returncode}:\n{stdout}{errors}"
        return subprocess.CompletedProcess(child.args, child.returncode, stdout, stderr)

    def busctl(self, *args, **run_options):
        return self.run(["busctl", "--user", *args], **run_options)

    def parlor(self, *args, **run_options):
        return self.run([self.build.bindir / "parlor", *args], **run_options)

    def parlor_json(self, *args):
        return json.loads(self.parlor(*args, "--json").stdout)

    def connect(self):
        """A new connection to the bus."""
        self._clients.append(Client(self.address))
        return self._clients[-1]

    # The daemon, or with name another service

    def set_daemon_args(self, *args):
        self.add_service(NAME, self.build.daemon, *args)

    def daemon_pid(self, name=NAME):
        return self._observer.owner_pid(name)

    def start_daemon(self, name=NAME):
        self._observer.call_bus("StartServiceByName", "su", name, 0)
        return self.daemon_pid(name)

    def kill_daemon(self, number=signal.SIGKILL, name=NAME):
        """Signals the daemon, and returns once both it and its name are gone."""
        pid = self.daemon_pid(name)
        assert pid, f"{name} is not running"
        os.kill(pid, number)
        wait_for(lambda: not processes.is_running(pid) and self.daemon_pid(name) != pid,
                 f"{name} to end")
        return pid

    def stop_daemon(self, name=NAME):
        return self.kill_daemon(signal.SIGTERM, name)

    def restart_daemon(self, number=signal.SIGKILL, name=NAME):
        self.kill_daemon(number, name)
        return self.start_daemon(name)

    # Faults

    def log(self):
        """The standard error of every program and service so far."""
        return (self.directory / "stderr").read_text(errors="replace")

    def faults(self):
        """Sanitizers' reports and GLib's criticals, from any process of the session."""
        texts = [path.read_text(errors="replace") for path in self._folder("reports").iterdir()]
        found = ((text, FAULT.search(text)) for text in [*texts, self.log()])
        return [text[text.rfind("\n", 0, match.start()) + 1:][:8000]
                for text, match in found if match]

    def forget_faults(self):
        """For a test that has caused a crash on purpose."""
        shutil.rmtree(self._folder("reports"))
        self._folder("reports")
        self._log.truncate(0)

    def close(self):
        # Programs go before services, so that none starts a service again.
        leaders = {child.pid for child in self._children if child is not self.bus}
        processes.end(processes.descendants(leaders))
        for client in self._clients:
            client.close()
        services = [pid for pid in processes.descendants({self.bus.pid}) if pid != self.bus.pid]
        stubborn = processes.end(services)
        processes.end(processes.descendants({self.bus.pid}))
        for child in self._children:
            for pipe in filter(None, (child.stdout, child.stderr)):
                pipe.close()
            child.wait()
        for cleanup in reversed(self._cleanups):
            cleanup()

        faults = self.faults()
        self._log.close()
        shutil.rmtree(self.directory, ignore_errors=True)
        assert not faults, "a process reported a fault:\n" + "\n".join(faults)
        assert not stubborn, "a service ignored SIGTERM"

    def _folder(self, name):
        path = self.directory / name
        path.mkdir(mode=0o700, exist_ok=True)
        return path

    def _environment(self):
        reports = f"log_path={self._folder('reports')}/report"
        suppressions = SOURCE_DIR / "tests/harness/leaks.supp"
        return {
            "PATH": f"{self._folder('bin')}:{self.build.bindir}:/usr/local/bin:/usr/bin:/bin",
            "HOME": str(self.home),
            "SHELL": "/bin/sh",
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "XDG_DATA_HOME": str(self.data_home),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            "XDG_CACHE_HOME": str(self.home / ".cache"),
            "XDG_RUNTIME_DIR": str(self._folder("run")),
            "XDG_DATA_DIRS": f"{self.build.datadir}:/usr/share",
            "DBUS_SESSION_BUS_ADDRESS": self.address,
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.directory}/no-system-bus",
            "GI_TYPELIB_PATH": str(self.build.libdir / "girepository-1.0"),
            "PKG_CONFIG_PATH": ":".join([f"{self.build.libdir}/pkgconfig",
                                         f"{self.build.datadir}/pkgconfig",
                                         *self.build.options["pkg_config_path"]]),
            "TMUX_TMPDIR": str(self._folder("run")),
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": "keyfile",
            "G_DEBUG": "fatal-criticals",
            "G_SLICE": "always-malloc",
            # A critical traps and undefined behaviour aborts. With these handled, both leave a
            # report even where standard error is a terminal that nobody reads.
            "ASAN_OPTIONS": f"{reports}:handle_abort=1:handle_sigtrap=1",
            "UBSAN_OPTIONS": "print_stacktrace=1:halt_on_error=1:abort_on_error=1",
            "LSAN_OPTIONS": f"suppressions={shlex.quote(str(suppressions))}:print_suppressions=0",
            "TSAN_OPTIONS": reports,
        }

    def _write_interpreters(self):
        """Puts a python3 and a gjs that can load this build's libparlor first on the PATH."""
        libdir = shlex.quote(str(self.build.libdir))
        for name in INTERPRETERS:
            path = self._folder("bin") / name
            path.write_text(f"#!/bin/sh\n"
                            f"export LD_PRELOAD={shlex.quote(_preloaded(self.build))}\n"
                            f"export LD_LIBRARY_PATH={libdir}\n"
                            f'export ASAN_OPTIONS="$ASAN_OPTIONS:detect_leaks=0"\n'
                            f'exec /usr/bin/{name} "$@"\n')
            path.chmod(0o755)

    def _start_bus(self):
        config = self.directory / "bus.conf"
        config.write_text(BUS_CONFIG.format(
            socket=self.address.removeprefix("unix:path="),
            own_services=self._folder("services"),
            installed_services=escape(str(self.build.datadir / "dbus-1/services"))))
        reader, writer = os.pipe()
        bus = self.spawn(["dbus-daemon", "--nofork", "--nosyslog", f"--config-file={config}",
                          f"--print-address={writer}"], stdout=self._log, pass_fds=[writer])
        os.close(writer)
        with open(reader) as pipe:
            assert pipe.readline(), f"dbus-daemon did not start:\n{self.log()}"
        return bus

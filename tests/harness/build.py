# SPDX-License-Identifier: LGPL-2.1-or-later
"""A Meson build directory, and the prefix inside it that the tests run from."""

import fcntl
import json
import subprocess
from pathlib import Path

SOURCE_DIR = Path(__file__).resolve().parents[2]


class BuildError(Exception):
    pass


class Build:
    def __init__(self, directory):
        self.directory = Path(directory).resolve()
        self._made = set()
        self._setup = f"meson setup {self.directory} --prefix={self.directory}/prefix"
        if not (self.directory / "build.ninja").exists():
            raise BuildError(f"there is no build to test; run: {self._setup}")

        self.options = {each["name"]: each["value"] for each in self._introspect("buildoptions")}
        self.prefix = Path(self.options["prefix"])
        self.bindir = self.prefix / self.options["bindir"]
        self.datadir = self.prefix / self.options["datadir"]
        self.libdir = self.prefix / self.options["libdir"]
        self.libexecdir = self.prefix / self.options["libexecdir"]
        self.plugindir = self.libdir / "parlor" / "plugins"
        self.daemon = self.libexecdir / "parlord"
        self.sanitizers = set(self.options["b_sanitize"].split(",")) - {"none"}

    def install(self):
        """Builds what gets installed, and no more, and installs it."""
        if self.directory not in self.prefix.resolve().parents:
            raise BuildError(f"the tests will not install to {self.prefix}; "
                             f"run: {self._setup} --reconfigure")
        self._run("ninja", "build.ninja")
        self._run("ninja", *(Path(name).relative_to(self.directory)
                             for target in self._introspect("targets") if target["installed"]
                             for name in target["filename"]))
        self._run("meson", "install", "--no-rebuild", "--only-changed", "--quiet")

    def file(self, target):
        """The path of a target that is not installed, such as a test's helper, freshly built."""
        if target not in self._made:
            self._run("ninja", target)
            self._made.add(target)
        return self.directory / target

    def sanitizer_runtimes(self):
        """What an interpreter must preload before it can load a sanitized library."""
        if "address" not in self.sanitizers:
            return []
        compiler = self._c_compiler()
        # The runtime intercepts C++ exceptions, so it must find their library at start.
        return [self._run(*compiler, f"-print-file-name={name}").strip()
                for name in ("libasan.so", "libstdc++.so.6")]

    def _introspect(self, topic):
        return json.loads((self.directory / "meson-info" / f"intro-{topic}.json").read_text())

    def _c_compiler(self):
        return next(source["compiler"] for target in self._introspect("targets")
                    for source in target["target_sources"] if source.get("language") == "c")

    def _run(self, *argv):
        # Two workers must not run ninja in one directory at once.
        with open(self.directory / "harness.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            result = subprocess.run(argv, cwd=self.directory, text=True,
                                    stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if result.returncode != 0:
            raise BuildError(f"{argv[0]} failed:\n{result.stdout}")
        return result.stdout

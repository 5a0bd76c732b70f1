#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Prints a compilation database without the commands that compile nothing new.

A file that is built for many board sizes or instruction sets keeps just enough of its commands to
reach every line of the project, in it or in its headers, that any of them reaches.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Command = dict[str, str]
Line = tuple[str, int]

# The preprocessor says where the lines that follow come from, and flags a system header with 3.
LINE_MARKER = re.compile(r'^# (\d+) "(.*)"([ \d]*)\n', re.MULTILINE)
OUTPUT_OPTIONS = {"-o", "-MF", "-MQ"}


def preprocess(command: Command) -> str:
    words = shlex.split(command["command"])
    kept = [word for before, word in zip(["", *words], words)
            if word != "-MD" and not {before, word} & OUTPUT_OPTIONS]
    # With -dD the definitions of macros stay, and count as lines.
    return subprocess.run([*kept, "-E", "-dD"], cwd=command["directory"], check=True,
                          stdout=subprocess.PIPE, text=True).stdout


def reached_lines(command: Command) -> Iterator[Line]:
    parts = LINE_MARKER.split(preprocess(command))
    for first, path, flags, text in zip(parts[1::4], parts[2::4], parts[3::4], parts[4::4]):
        is_foreign = "3" in flags or path.startswith(("<", "/usr/"))
        if not is_foreign:
            yield from ((path, number) for number, line in enumerate(text.split("\n"), int(first))
                        if line.strip())


def choose(commands: list[Command]) -> Iterator[Command]:
    if len(commands) == 1:
        yield commands[0]
        return

    reaches = [(command, set(reached_lines(command))) for command in commands]
    missing = {line for _, lines in reaches for line in lines}
    while missing:
        command, lines = max(reaches, key=lambda reach: len(reach[1] & missing))
        missing -= lines
        yield command


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path, help="a compile_commands.json")
    arguments = parser.parse_args()

    by_file = defaultdict(list)
    for command in json.loads(arguments.database.read_text()):
        by_file[command["file"]].append(command)
    json.dump([command for commands in by_file.values() for command in choose(commands)],
              sys.stdout, indent=2)


if __name__ == "__main__":
    main()

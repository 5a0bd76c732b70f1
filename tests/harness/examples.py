# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs the examples of a Markdown page, from top to bottom, in one shell.

An `sh` block must succeed. In a `console` block each `$ ` line is a command, and what follows is
what it must print, with `...` for any text; a command that is shown with no output must succeed.
A block right after `<!-- run by PATH -->` is left to that test. Other languages are left out.
"""

import re
from collections import namedtuple
from pathlib import Path

from .build import SOURCE_DIR

BLOCK = re.compile(r"^(?:<!-- run by (.*?) -->\n+)?```(\w*)\n((?:.*\n)*?)```$", re.MULTILINE)
COMMAND = re.compile(r"^\$ ((?:.*[\\|]\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
SEPARATOR = "\x1e"

PAGES = sorted(str(path.relative_to(SOURCE_DIR))
               for path in [*SOURCE_DIR.glob("*.md"), *SOURCE_DIR.glob("docs/*/*.md")])

Block = namedtuple("Block", "language text runner")
Example = namedtuple("Example", "command output")


def blocks(page):
    """The fenced blocks of a page, such as "docs/developer/scripting.md"."""
    return [Block(language, text, runner or None)
            for runner, language, text in BLOCK.findall((SOURCE_DIR / page).read_text())]


def left_to(test_file, page):
    """The text of each block of the page that names this file as its runner."""
    return [block.text for block in blocks(page)
            if block.runner and SOURCE_DIR / block.runner == Path(test_file).resolve()]


def examples(page):
    for block in blocks(page):
        if not block.runner and block.language == "sh":
            yield Example(f"set -e\n{block.text}set +e", "")
        elif not block.runner and block.language == "console":
            yield from (Example(*found) for found in COMMAND.findall(block.text))


def shows(expected, actual):
    """Whether the output is as shown, but for spaces at the ends of lines."""
    def trim(text):
        return "\n".join(line.rstrip() for line in text.rstrip().splitlines())

    pattern = ".*".join(map(re.escape, trim(expected).split("...")))
    return re.fullmatch(pattern, trim(actual), re.DOTALL) is not None


def run_page(session, page, **run_options):
    steps = list(examples(page))
    assert steps, f"{page} has no example"
    script = "exec 2>&1\n" + "".join(
        f"{step.command}\nstatus=$?; printf '{SEPARATOR}%d{SEPARATOR}' $status; (exit $status)\n"
        for step in steps)
    printed = session.run(["bash", "-c", script], check=False, **run_options).stdout

    *finished, rest = printed.split(SEPARATOR)
    for step, output, status in zip(steps, finished[::2], finished[1::2]):
        is_right = shows(step.output, output) if step.output.strip() else status == "0"
        assert is_right, f"{page}: $ {step.command}\nexited with {status} and printed:\n{output}"
    done = len(finished) // 2
    assert done == len(steps), f"{page}: this failed:\n{steps[done].command}\n{rest}"

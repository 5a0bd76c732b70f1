# SPDX-License-Identifier: LGPL-2.1-or-later
"""An outside plugin as its author builds it, for the tests of every front end."""

from harness import SOURCE_DIR

ODD = "odd/two-player"


def folder(session):
    path = session.data_home / "parlor/plugins"
    path.mkdir(parents=True, exist_ok=True)
    return path


def build_odd(session, columns, rows):
    """Builds the game "odd" with a board of this size, and installs it in one step."""
    defines = dict(ID='"odd"', COLUMNS=columns, ROWS=rows, LAYERS=1, GRAVITY=0,
                   BOARD_STYLE='"grid"', PIECE_STYLE='"discs"')
    session.run(["cc", "-shared", "-fPIC", f"-I{SOURCE_DIR}/plugins/kit", "-o", "odd.so",
                 *(f"-D{name}={value}" for name, value in defines.items()),
                 SOURCE_DIR / "tests/app/odd-game.c"])
    return (session.home / "odd.so").rename(folder(session) / "odd.so")


def forgive_crashes(session):
    """A sanitizer reports a crash of the puppet's host, which was meant."""
    assert not [fault for fault in session.faults() if "puppet.c" not in fault]
    session.forget_faults()

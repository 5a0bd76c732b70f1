# SPDX-License-Identifier: LGPL-2.1-or-later
"""The guide's plugin, grown to five in a line on 15 by 15, as the service plays it."""

import pytest

from harness import SOURCE_DIR, options

OPEN_THREE = "h8 a1 i8 a15 j8"
BLOCKS = {"g8", "k8"}


@pytest.fixture
def game(session):
    source = (SOURCE_DIR / "plugins/example/tic-tac-toe-4x3.c").read_text()
    for small, large in [("COLUMNS = 4", "COLUMNS = 15"), ("ROWS = 3", "ROWS = 15"),
                         ("LINE_LENGTH = 3", "LINE_LENGTH = 5"), ("tic-tac-toe-4x3", "five")]:
        assert small in source
        source = source.replace(small, large)
    (session.home / "five.c").write_text(source)

    plugins = session.data_home / "parlor/plugins"
    plugins.mkdir(parents=True)
    session.run(["cc", "-O2", "-shared", "-fPIC", f"-I{SOURCE_DIR}/plugins/kit",
                 "-o", plugins / "five.so", session.home / "five.c"])
    return session.connect().game("five")


def test_hard_and_the_analysis_answer_an_open_three(game):
    for seed in range(3):
        assert game.Choose("hard", OPEN_THREE, options(seed=seed)) in BLOCKS
    assert {row[0] for row in game.Analyze(OPEN_THREE, options(time_limit=1000))[:2]} == BLOCKS

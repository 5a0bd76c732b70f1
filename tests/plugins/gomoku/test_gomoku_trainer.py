# SPDX-License-Identifier: LGPL-2.1-or-later
"""The trainer on a small scale."""

import re

import pytest

TRAINER = "plugins/games/gomoku/tools/gomoku-trainer"


def test_it_learns_from_its_own_play(trainer, tmp_path):
    assert trainer("play --work 20 --count 1500", "samples").returncode == 0

    fitted = trainer("fit --epochs 6 --rate 0.1 samples", "weights")
    losses = [float(loss) for loss in re.findall(r"moves ([\d.]+)", fitted.stderr)]
    assert fitted.returncode == 0
    assert losses[-1] < 0.9 * losses[0]

    for name in ("one", "other"):
        played = trainer("play --rules renju --weights weights --work 20 --count 50", name)
        assert played.returncode == 0
    assert (tmp_path / "one").read_bytes() == (tmp_path / "other").read_bytes() != b""


def test_openings_are_move_lists(trainer, tmp_path):
    assert trainer("openings --work 20 --count 3").returncode == 0
    assert re.fullmatch(r"(([a-o]\d+){3,7}\n){3}", (tmp_path / "output").read_text())


@pytest.mark.parametrize("arguments, complaint", [
    ("", "usage"),
    ("fit", "usage"),
    ("play --work 0", "at least 1"),
    ("play --hindsight 2", "from 0 to 1"),
    ("play --rules go", "go: the rules are"),
    ("fit absent", "absent"),
    ("fit text", "text: not a file of samples"),
    ("play --weights text", "text: not a file of weights"),
])
def test_bad_input_is_refused(trainer, tmp_path, arguments, complaint):
    (tmp_path / "text").write_text("x" * 104)
    result = trainer(arguments)
    assert result.returncode == 1
    assert complaint in result.stderr

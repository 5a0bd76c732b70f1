# SPDX-License-Identifier: LGPL-2.1-or-later
"""The trainer, on a small scale."""

import re

import pytest

TRAINER = "plugins/games/ultimate/ultimate-trainer"


def test_it_learns_from_its_own_play(trainer, tmp_path):
    assert trainer("play --work 100 --samples 4000", "samples").returncode == 0

    fitted = trainer("fit --epochs 10 samples", "weights")
    errors = [float(error) for error in re.findall(r"error ([\d.]+)", fitted.stderr)]
    assert fitted.returncode == 0
    assert errors[-1] < 0.8 * errors[0]

    for name in ("one", "other"):
        assert trainer("play --weights weights --work 100 --samples 100", name).returncode == 0
    assert (tmp_path / "one").read_bytes() == (tmp_path / "other").read_bytes()
    assert not (tmp_path / "samples").read_bytes().startswith((tmp_path / "one").read_bytes())


@pytest.mark.parametrize("arguments, complaint", [
    ("", "usage"),
    ("fit", "usage"),
    ("play --work 0", "at least 1"),
    ("play --hindsight 2", "from 0 to 1"),
    ("fit absent", "absent"),
    ("fit text", "text: not a file of samples"),
    ("play --weights text", "text: not a file of weights"),
])
def test_bad_input_is_refused(trainer, tmp_path, arguments, complaint):
    (tmp_path / "text").write_text("1,2,3,")
    result = trainer(arguments)
    assert result.returncode == 1
    assert complaint in result.stderr

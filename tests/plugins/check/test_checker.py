# SPDX-License-Identifier: LGPL-2.1-or-later
"""Every law of parlor-plugin-check can fail, and the service refuses what it can't load."""

import shutil

import pytest

# Each of broken.c's faults, the law that it breaks, and what the checker must say.
FAULTS = [
    ("starts-with-a-piece", "start", "starts with a piece on b2"),
    ("second-starts", "start", "must start with PARLOR_FIRST"),
    ("never-drawn", "moves", "there is no legal move"),
    ("no-such-result", "moves", "7, which is no ParlorResult"),
    ("moves-after-the-end", "moves", "though the round is decided"),
    ("moves-out-of-order", "moves", "in rising order"),
    ("move-off-the-board", "moves", "moves run from 0 to 8"),
    ("move-on-a-piece", "moves", "a1, which has no room"),
    ("crashes", "moves", "the plugin crashed"),
    ("exits", "moves", "ended the process with status 0"),
    ("never-passes-the-turn", "play", "must move in turn"),
    ("hides-a-piece", "play", "does not put the mover's piece on c3"),
    ("captures", "play", "also changes a1"),
    ("holds-a-pointer", "copies", "no pointer"),
    ("global-state", "copies", "keep all state in the position"),
    ("position-too-small", "copies", "past the 11 bytes"),
    ("main-thread-only", "threads", "on several threads"),
    ("line-past-capacity", "lines", "past a capacity of 0"),
    ("line-of-any-cell", "lines", "a1, which is empty"),
    ("fickle-block", "blocks", "the next move changes its result"),
    ("illegal-diagram", "help", 'the moves of the page "Three in a line"'),
    ("diagram-off-the-board", "help", 'the cells of the page "Three in a line"'),
    ("cells-without-diagram", "help", "has cells and no diagram"),
    ("page-uses-reserved", "help", "a help page must leave reserved zero"),
    ("points-use-reserved", "score", "score() must leave reserved zero"),
    ("too-many-parts", "score", "more than 16 parts"),
    ("unexplained-score", "score", "points without a reason"),
    ("ranks-without-score", "score", "easy has ranks"),
    ("remark-past-capacity", "remarks", "past a capacity"),
    ("remark-off-the-board", "remarks", "cell 9, which is off the board"),
    ("remark-of-no-shape", "remarks", "a shape other than"),
    ("remark-without-text", "remarks", "no text"),
    ("remark-without-argument", "remarks", "no argument for {0}"),
    ("label-without-end", "remarks", "a label that is not"),
    ("remark-uses-reserved", "remarks", "must leave reserved zero"),
    ("clue-with-a-blank", "remarks", "has blanks"),
    ("forbids-a-legal-cell", "remarks", "one empty cell that is not legal"),
    ("lesson-that-praises", "lessons", "must give one warning"),
    ("proof-past-its-variation", "lessons", "no start of played or better"),
    ("never-stops", "stop", "choose() for easy did not return"),
    ("chooses-a1", "choose", "which is not legal"),
    ("opponent-uses-reserved", "choose", "an opponent must leave reserved zero"),
    ("ignores-the-seed", "seed", "with one seed"),
    ("seed-by-thread", "engines", "two engines at once"),
    ("leaves-out-a-move", "analysis", "are legal"),
    ("values-a-move-twice", "analysis", "twice"),
    ("wild-estimate", "analysis", "the estimate 1000"),
    ("too-many-plies", "analysis", "10 plies"),
    ("value-uses-reserved", "analysis", "analyze() must leave reserved zero"),
    ("gives-up", "analysis", "was not stopped"),
    ("calls-all-drawn", "proofs", "draws; by the rules it"),
    ("too-few-plies", "proofs", "on ply 1; by the rules it"),
    ("first-is-best", "proofs", "with best_only"),
    ("no-progress", "progress", "at least once"),
    ("progress-in-percent", "progress", "a fraction above 1"),
    ("always-can-win", "wins", "can_win() must say no"),
]

UNLOADABLE = [
    ("text-file", "can't be loaded"),
    ("other-library", "does not export parlor_plugin_get"),
    ("returns-null", "must return a ParlorPlugin"),
    ("no-size", "whose size is set"),
    ("newer-abi", "needs plugin ABI 2"),
    ("bad-id", "id must be"),
    ("no-columns", "columns and rows must be"),
    ("no-play", "must all be set"),
]


@pytest.fixture
def broken(session, build):
    """Makes a plugin with a fault, in the user's plugin folder."""
    def make(fault):
        path = session.data_home / "parlor/plugins/broken.so"
        path.parent.mkdir(parents=True, exist_ok=True)
        session.setenv(BROKEN_BASE=build.plugindir / "tic-tac-toe.so", BROKEN_FAULT=fault)
        if fault == "text-file":
            path.write_text("This is no plugin.\n" * 10)
        else:
            target = "no-entry-point" if fault == "other-library" else "broken"
            shutil.copy(build.file(f"tests/plugins/check/{target}.so"), path)
        return path
    return make


def check(session, *args):
    return session.run(["parlor-plugin-check", *args], check=False)


def test_each_law_has_a_fault_that_breaks_it(session):
    laws = {line.split()[0] for line in check(session, "--list").stdout.splitlines()}
    assert laws == {law for _, law, _ in FAULTS}


def test_each_fault_is_caught(session, broken):
    for fault, law, words in FAULTS:
        result = check(session, f"--law={law}", broken(fault))
        assert result.returncode == 1, fault
        assert result.stdout.splitlines()[1].split()[:2] == ["FAIL", law], fault
        assert words in result.stdout, fault


@pytest.mark.parametrize("fault", ["none", "shorter-struct", "longer-struct"])
def test_a_sound_plugin_passes_and_plays(session, broken, fault):
    result = check(session, "--rounds=20", broken(fault))
    assert result.returncode == 0, result.stdout
    verdicts = dict(line.split()[1::-1] for line in result.stdout.splitlines()[1:])
    lacking = {"blocks", "score", "wins"}
    lacking |= {"lines", "remarks", "lessons", "proofs"} if fault == "shorter-struct" else set()
    assert verdicts == {law: "skip" if law in lacking else "ok" for law in verdicts}

    table = session.connect().table("broken/normal")
    table.Play("a1")
    assert len(table["Moves"]) == 2


def test_a_fault_comes_with_its_moves_and_skips_what_relies_on_it(session, broken):
    lines = [line.split() for line in check(session, broken("crashes")).stdout.splitlines()]
    assert [line[:2] for line in lines[1:3]] == [["ok", "start"], ["FAIL", "moves"]]
    assert lines[3][:3] == ["after", "the", "moves"] and lines[3][-1] == "b2"
    assert {line[0] for line in lines[4:]} == {"skip"}


def test_one_bad_file_fails_the_run_but_the_rest_is_checked(session, build):
    result = check(session, "--law=start", "absent.so", build.plugindir / "tic-tac-toe.so")
    assert result.returncode == 1
    assert "absent.so" in result.stderr and "ok" in result.stdout


@pytest.mark.parametrize("args", [[], ["--law=gravity", "a.so"], ["--rounds=0", "a.so"], ["--x"]])
def test_wrong_usage(session, args):
    result = check(session, *args)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("parlor-plugin-check: ")


@pytest.mark.parametrize("fault, words", UNLOADABLE)
def test_the_service_refuses_a_bad_file_with_one_line(session, broken, fault, words):
    path = broken(fault)
    assert session.connect().table("tic-tac-toe/normal")["State"] == "playing"
    assert "broken" not in session.busctl("tree", "org.parlor.Games1").stdout

    lines = [line for line in session.log().splitlines() if path.name in line]
    assert len(lines) == 1 and words in lines[0]

    result = check(session, path)
    assert result.returncode == 1 and words in result.stderr

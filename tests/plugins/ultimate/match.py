#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Plays Ultimate tic-tac-toe between two UGI engines, and reports the first one's score.

Each random opening is played twice, once from either side. An engine that makes an illegal move,
goes silent or exits ends the match with an error: no point is ever won that way.
"""

import argparse
import contextlib
import math
import queue
import random
import shlex
import statistics
import subprocess
import sys
import threading
import time

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
CELLS = {
    f"{'abcdefghi'[block % 3 * 3 + spot % 3]}{block // 3 * 3 + spot // 3 + 1}": (block, spot)
    for block in range(9)
    for spot in range(9)
}
# A sequential test stops at this log-likelihood ratio, which makes both errors 5%.
SPRT_BOUND = math.log(0.95 / 0.05)
SPRT_MIN_PAIRS = 20


class MatchError(Exception):
    """An engine failed, so the match has no result."""


class Referee:
    """The rules, written apart from any engine's so that they check both."""

    def __init__(self) -> None:
        self.moves: list[str] = []
        self.winner: int | None = None
        self._marks: list[dict[int, int]] = [{} for _ in range(9)]
        self._won: dict[int, int] = {}

    def legal_moves(self) -> list[str]:
        if self.winner is not None:
            return []
        blocks = [b for b in range(9) if b not in self._won and len(self._marks[b]) < 9]
        if self.moves and (target := CELLS[self.moves[-1]][1]) in blocks:
            blocks = [target]
        return [
            name
            for name, (block, spot) in CELLS.items()
            if block in blocks and spot not in self._marks[block]
        ]

    def play(self, move: str) -> None:
        def has_line(owners: dict[int, int]) -> bool:
            return any(all(owners.get(place) == side for place in line) for line in LINES)

        side = len(self.moves) % 2
        block, spot = CELLS[move]
        self.moves.append(move)
        self._marks[block][spot] = side
        if has_line(self._marks[block]):
            self._won[block] = side
            if has_line(self._won):
                self.winner = side


class Engine:
    """A running UGI engine."""

    def __init__(self, command: str, patience: float) -> None:
        self.command = command
        self.seconds: list[float] = []
        self._patience = patience
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        try:
            self._process = subprocess.Popen(
                shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                errors="replace",
            )
        except (OSError, ValueError, IndexError) as error:
            raise MatchError(f"cannot start {command!r}: {error}") from error
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        for line in self._process.stdout or ():
            self._lines.put(line)
        self._lines.put(None)

    def _send(self, text: str) -> None:
        assert self._process.stdin
        # An engine that has exited is reported when its answer is missed.
        with contextlib.suppress(BrokenPipeError):
            self._process.stdin.write(text + "\n")
            self._process.stdin.flush()

    def ask(self, text: str, answer: str) -> list[str]:
        """Sends text, and returns the words that follow the answer's first."""
        self._send(text)
        deadline = time.monotonic() + self._patience
        while (left := deadline - time.monotonic()) > 0:
            with contextlib.suppress(queue.Empty):
                line = self._lines.get(timeout=left)
                if line is None:
                    raise MatchError(f"{self.command!r} exited before it said {answer}")
                if line.split()[:1] == [answer]:
                    return line.split()[1:]
        raise MatchError(f"{self.command!r} did not say {answer} in {self._patience:g} seconds")

    def choose(self, referee: Referee, limit: str) -> str:
        position = " ".join(["position startpos"] + ["moves"] * bool(referee.moves) + referee.moves)
        start = time.monotonic()
        words = self.ask(f"{position}\ngo {limit}", "bestmove")
        self.seconds.append(time.monotonic() - start)
        move = words[0] if words else ""
        if move not in referee.legal_moves():
            raise MatchError(f"{self.command!r} made the illegal move {move!r} in: {position}")
        return move

    def close(self) -> None:
        self._send("quit")
        try:
            self._process.wait(timeout=2)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()


def random_opening(generator: random.Random, plies: int) -> list[str]:
    referee = Referee()
    for _ in range(plies):
        referee.play(generator.choice(referee.legal_moves()))
    return referee.moves


def play_round(sides: list[Engine], opening: list[str], limit: str) -> float:
    """Returns the starter's points."""
    referee = Referee()
    for engine in sides:
        engine.ask("uginewgame\nisready", "readyok")
    for move in opening:
        referee.play(move)
    while referee.legal_moves():
        referee.play(sides[len(referee.moves) % 2].choose(referee, limit))
    return 0.5 if referee.winner is None else 1.0 - referee.winner


def pair_scores(points: list[float]) -> list[float]:
    """The two rounds of one opening are not independent, so the pair is the unit of chance."""
    return [(one + other) / 2 for one, other in zip(points[::2], points[1::2])]


def log_likelihood_ratio(points: list[float], elo0: float, elo1: float) -> float:
    """How much better a lead of elo1 explains the points than one of elo0 does."""
    pairs = pair_scores(points)
    low, high = (1 / (1 + 10 ** (-elo / 400)) for elo in (elo0, elo1))
    variance = max(statistics.pvariance(pairs), 1e-3)
    return len(pairs) * (high - low) * (2 * statistics.fmean(pairs) - low - high) / (2 * variance)


def summary(points: list[float]) -> str:
    pairs = pair_scores(points)
    score = statistics.fmean(pairs)
    text = f"{len(points)} rounds: +{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
    text += f", score {score:.1%}"
    if len(pairs) > 1:
        text += f" ± {1.96 * statistics.stdev(pairs) / math.sqrt(len(pairs)):.1%} (95%)"
    if 0 < score < 1:
        text += f", {400 * math.log10(score / (1 - score)):+.0f} Elo"
    return text


def play_match(first: Engine, second: Engine, options: argparse.Namespace) -> None:
    limit = f"nodes {options.nodes}" if options.nodes else f"movetime {options.movetime}"
    generator = random.Random(options.seed)
    points: list[float] = []
    verdict = "undecided"

    while len(points) < options.rounds and verdict == "undecided":
        opening = random_opening(generator, options.opening_plies)
        points.append(play_round([first, second], opening, limit))
        points.append(1 - play_round([second, first], opening, limit))
        if len(points) % 20 == 0:
            print(summary(points), file=sys.stderr)
        if options.sprt and len(points) >= 2 * SPRT_MIN_PAIRS:
            ratio = log_likelihood_ratio(points, *options.sprt)
            if abs(ratio) >= SPRT_BOUND:
                verdict = "passed" if ratio > 0 else "failed"

    print(summary(points))
    if options.sprt:
        print(f"sequential test: {verdict}")
    for engine in (first, second):
        print(f"{1000 * statistics.fmean(engine.seconds):.1f} ms a move: {engine.command}")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("first", help="the command of the engine whose score is reported")
    add("second", help="the command of its opponent")
    add("--rounds", type=positive, default=200, help="made even (default: 200)")
    add("--movetime", type=positive, default=100, help="milliseconds a move (default: 100)")
    add("--nodes", type=positive, help="nodes a move, for engines that take such a limit")
    add("--opening-plies", type=int, choices=range(17), default=4, metavar="N", help="(default: 4)")
    add("--seed", type=int, default=1, help="picks the openings (default: 1)")
    add("--patience", type=positive, default=30, help="seconds until an engine counts as silent")
    add(
        "--sprt",
        type=float,
        nargs=2,
        metavar=("ELO0", "ELO1"),
        help="stop once it is clear whether the first engine leads by ELO1 rather than ELO0",
    )
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    try:
        with contextlib.ExitStack() as stack:
            engines = []
            for command in (options.first, options.second):
                engine = Engine(command, options.patience + options.movetime / 1000)
                engines.append(stack.enter_context(contextlib.closing(engine)))
                engine.ask("ugi", "ugiok")
            play_match(engines[0], engines[1], options)
    except MatchError as error:
        print(f"match.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

# SPDX-License-Identifier: LGPL-2.1-or-later
"""A table on three by three as the manual describes it, to hold the daemon against."""

import copy

from checks import statistics

CELLS = [column + row for row in "123" for column in "abc"]
LINES = [{CELLS[int(digit)] for digit in line}
         for line in "012 345 678 036 147 258 048 246".split()]
OUTCOMES = {"player1-won": "wins", "player2-won": "losses", "drawn": "draws"}


class Refusal(Exception):
    pass


def add_up(rounds, is_solo):
    """The statistics that a history, oldest round first, comes to."""
    counts = statistics()
    for each in rounds:
        if each["Standing"] == "practice":
            continue
        outcome = OUTCOMES[each["State"]]
        if each["Standing"] == "assisted" and outcome != "losses":
            outcome = "assisted"
        counts["played"] += 1
        counts[outcome] += 1
        if is_solo:
            counts["streak"] = counts["streak"] + 1 if outcome == "wins" else 0
            counts["best-streak"] = max(counts["best-streak"], counts["streak"])
            counts["best-score"] = max(counts["best-score"], each["Score"])
            counts["total-score"] += each["Score"]
    return counts


def read_history(table):
    """Every finished round, oldest first, in the model's terms."""
    rounds = []
    while page := table.History(rounds[-1]["Id"] if rounds else 0, 1000):
        rounds += page
    return [{key: value for key, value in each.items() if key not in ("Id", "Ended")}
            for each in reversed(rounds)]


class Model:
    """Methods with a capital are the bus's, up to the computer's turn; answer() takes that."""

    def __init__(self, name):
        self.is_solo = not name.endswith("/two-player")
        self.history = []
        self.events = []
        self._start(1)
        self.events.clear()

    def copy(self):
        twin = copy.copy(self)
        for name in ("history", "events", "moves", "undone"):
            setattr(twin, name, list(getattr(self, name)))
        return twin

    def random_call(self, random):
        """A call that is mostly in order, as (method, *args)."""
        if self.state != "playing" and random.random() < 0.6:
            return ("NewRound",)
        if random.random() < 0.7:
            is_careless = random.random() < 0.1 or not self.legal_moves
            return ("Play", random.choice(CELLS if is_careless else self.legal_moves))
        return (random.choice(["Undo", "Undo", "Undo", "Redo", "Redo", "Resign", "NewRound"]),)

    def apply(self, method, *args):
        """The call and the computer's answer. Returns the name of the error, if any."""
        try:
            getattr(self, method)(*args)
        except Refusal as refusal:
            return str(refusal)
        if self.is_thinking:
            self.answer()
        return None

    def properties(self):
        return {"Moves": self.moves, "Starter": self.starter, "State": self.state,
                "ToMove": self.to_move, "Resigned": bool(self.resigner), "Score": self.score,
                "Standing": self.standing, "Statistics": add_up(self.history, self.is_solo),
                "CanRedo": bool(self.undone) and self.state == "playing"}

    def matches(self, properties):
        return self.properties().items() <= properties.items()

    @property
    def state(self):
        if self.resigner:
            return f"player{3 - self.resigner}-won"
        last_movers_cells = set(self.moves[::-2])
        if any(line <= last_movers_cells for line in LINES):
            return f"player{self._mover(len(self.moves) - 1)}-won"
        return "drawn" if len(self.moves) == len(CELLS) else "playing"

    @property
    def to_move(self):
        return self._mover(len(self.moves)) if self.state == "playing" else 0

    @property
    def legal_moves(self):
        return [cell for cell in CELLS if cell not in self.moves and self.state == "playing"]

    @property
    def is_thinking(self):
        return self.is_solo and self.to_move == 2

    @property
    def score(self):
        earns = self.is_solo and self.state == "player1-won" and self.standing == "counted"
        return 100 * (1 + len(CELLS) - len(self.moves)) if earns else 0

    def Play(self, move):
        self._refuse("GameOver", self.state != "playing")
        self._refuse("NotYourTurn", self.is_thinking)
        self._refuse("IllegalMove", move in self.moves)
        self.person_moved = True
        self.undone = []
        self._move(move)

    def answer(self):
        self.undone = []
        self._move(self.legal_moves[0])

    def NewRound(self):
        if self.is_solo and self.state == "playing" and self.standing != "practice":
            self.resigner = 1
            self._record()
        passes_on = not self.is_solo and self.person_moved
        self._start(3 - self.starter if passes_on else self.starter)

    def Resign(self):
        self._refuse("GameOver", self.state != "playing")
        self.resigner = 1 if self.is_solo else self.to_move
        self._end()

    def Undo(self):
        self._refuse("NothingToUndo", not self.moves and not self.resigner)
        if self.state != "playing":
            self.standing = "practice"
        elif self.is_solo and self.standing == "counted":
            self.standing = "assisted"
        if self.resigner:
            self.resigner = 0
        else:
            count = 2 if self.is_solo and len(self.moves) % 2 == 0 else 1
            self.undone.append(self.moves[-count:])
            self.moves = self.moves[:-count]
        self.events.append(("Undone", len(self.moves)))

    def Redo(self):
        self._refuse("GameOver", self.state != "playing")
        self._refuse("NotYourTurn", self.is_thinking)
        self._refuse("NothingToRedo", not self.undone)
        for move in self.undone.pop():
            self._move(move)

    def _refuse(self, name, condition):
        if condition:
            raise Refusal(name)

    def _mover(self, plies):
        return self.starter if plies % 2 == 0 else 3 - self.starter

    def _start(self, starter):
        self.starter = starter
        self.moves = []
        self.undone = []
        self.resigner = 0
        self.standing = "counted"
        self.person_moved = self.is_recorded = False
        self.events.append(("Started", starter))

    def _move(self, move):
        self.events.append(("Moved", len(self.moves) + 1, self.to_move, move))
        self.moves.append(move)
        if self.state != "playing":
            self._end()

    def _end(self):
        self._record()
        self.events.append(("Ended", self.state, self.score))

    def _record(self):
        if self.person_moved and not self.is_recorded:
            self.is_recorded = True
            self.history.append({"Starter": self.starter, "Moves": list(self.moves),
                                 "State": self.state, "Resigned": bool(self.resigner),
                                 "Standing": self.standing, "Score": self.score,
                                 "Start": 0, "Names": ["", ""], "Strength": 0})

# SPDX-License-Identifier: LGPL-2.1-or-later
"""A monkey at the window. It knows no page: it presses every key, clicks anywhere, and fires
whatever actions it finds."""

import collections
import contextlib
import itertools
import re
import signal
import sys

from gi.repository import GLib

from app import portal
from app.driver import APP_ID, APP_PATH, App
from app.hands import Hands
from harness import SOURCE_DIR, BusError, processes, wait_for
from harness.monkey import Monkey, pick

SHORT_RUN = 1_500
FULL_RUN = 100_000

# The monkey may leave a friend for good, so a full run has some to spare.
SPARE_FRIENDS = ["tic-tac-toe", "qubic", "ultimate", "omok", "four-in-a-row-5x4", "tic-tac-toe-4x4"]

# The tables that chance seldom opens, in the order of their visits. Renju never has a friend.
PLACES = ["four-in-a-row/puzzle", "renju/two-player", "four-in-a-row/remote", "renju/remote",
          "tic-tac-toe/rival", "four-in-a-row/easy"]

# Only the slow unwinder can tell which library made a leak.
LEAK_OPTIONS = (f'suppressions="{SOURCE_DIR}/tests/app/gtk-leaks.supp":print_suppressions=0'
                ":fast_unwind_on_malloc=0")

# Shift and Control together would open GTK's inspector.
MODIFIERS = {"": 80, "Shift_L+": 7, "Alt_L+": 9, "Control_L+": 4}

# Of a key or an action, against 1 for the rest. The first get about in any program, and after the
# last the app has to be started again.
WEIGHTS = {"Escape": 10, "Return": 10, "Tab": 10, "space": 4, "Up": 4, "Down": 4, "Left": 4,
           "Right": 4, "q": 0.05, "quit": 0.01, "window.close": 0.05}

# A walk over a whole window is slow, but one way down seldom comes to a part that lies deep.
WALK_SHARE = 0.1


def weigh(names):
    return {name: WEIGHTS.get(name, 3 if len(name) == 1 else 1) for name in names}


def way_down(node, dice):
    while node is not None:
        yield node
        children = node.children
        node = dice.choice(children) if children else None


class AppMonkey:
    def __init__(self, app, places):
        self.app = app
        self.launches = 0
        self._places = itertools.cycle(places)
        self._operated = collections.Counter()
        self._hands = Hands(app.session)
        self._keys = weigh(self._hands.keyboard())
        self._client = app.session.connect()
        assert all(self._client.table(name)["State"] for name in places)
        self._output = app.session.directory / "shown"
        self._tables = [f"{game['Id']}/{level}" for game in self._games()
                        for level in game["Levels"]]

    def _games(self):
        return [self._client.game(path.rpartition("/")[2])
                for path in self._client.manager["Games"]]

    def events(self):
        return {self.press: 600, self.click: 170, self.drag: 15, self.point: 40, self.scroll: 40,
                self.resize: 10, self.fire: 4, self.visit: 6,
                self.operate: 25 if self.app.accessible else 0}

    @contextlib.contextmanager
    def stopped_service(self):
        pid = self.app.session.start_daemon()
        processes.send(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            processes.send(pid, signal.SIGCONT)

    def launch(self):
        """Returns as soon as there is a window, whatever is in it."""
        wait_for(lambda: not self._hands.windows(), "the last window to go")
        with open(self._output, "a") as output:
            self.app.launch(env={"G_MESSAGES_DEBUG": "parlor-app", "LSAN_OPTIONS": LEAK_OPTIONS},
                            stdout=output)
        self._wait_for_window_or_exit()
        self.launches += 1
        self._actions = self._client.call(APP_PATH, "org.gtk.Actions", "DescribeAll", name=APP_ID)

    def check(self):
        self._hands.wait_until_handled()
        # An action that comes just as the last window closes opens a new one.
        self._wait_for_window_or_exit()
        if self.app.process.poll() is None:
            self._hands.keep_active()
        else:
            self._wait_for_exit()
            self.launch()

    def quit(self):
        self._activate("quit", [])
        self._wait_for_exit()

    def _wait_for_window_or_exit(self):
        wait_for(lambda: self._hands.windows() or self.app.process.poll() is not None,
                 "a window, or the app's end")

    def _wait_for_exit(self):
        wait_for(lambda: self.app.process.poll() is not None, "an app without a window to end")
        status = self.app.process.returncode
        assert status == 0, "the app crashed"

    def reached(self):
        return collections.Counter(re.findall("Showing the (.*)", self._output.read_text()))

    # Events

    def _choose_point(self, dice):
        """Mostly in the newest window, and otherwise anywhere."""
        windows = self._hands.windows()
        area = self._hands.screen
        if dice.random() < 0.9 and windows:
            area = self._hands.area(windows[-1])
        return (max(area.x + int(dice.random() * area.width), 0),
                max(area.y + int(dice.random() * area.height), 0))

    def press(self, dice):
        chords = [pick(dice, MODIFIERS) + pick(dice, self._keys)]
        chords *= pick(dice, {1: 92, 2: 5, 7: 3})
        self._hands.press(*chords)
        return f"press {' '.join(chords)}"

    def point(self, dice):
        place = self._choose_point(dice)
        self._hands.point(*place)
        return f"point at {place}"

    def click(self, dice):
        button, times = pick(dice, {1: 94, 2: 2, 3: 4}), pick(dice, {1: 90, 2: 8, 3: 2})
        pointing = self.point(dice)
        for _ in range(times):
            self._hands.click(button)
        return f"{pointing} and click button {button}, {times} times"

    def drag(self, dice):
        pointing, end = self.point(dice), self._choose_point(dice)
        self._hands.click(1, released_at=end)
        return f"{pointing} and drag to {end}"

    def scroll(self, dice):
        button, times = pick(dice, {4: 3, 5: 5, 6: 1, 7: 1}), dice.randint(1, 12)
        pointing = self.point(dice)
        for _ in range(times):
            self._hands.click(button)
        return f"{pointing} and turn the wheel's button {button}, {times} times"

    def resize(self, dice):
        screen = self._hands.screen
        area = screen._replace(width=dice.randint(200, screen.width),
                               height=dice.randint(200, screen.height))
        which = dice.choice([0, -1])
        if windows := self._hands.windows():
            self._hands.place(windows[which], area)
        return f"resize the {'newest' if which else 'main'} window to {area.width}x{area.height}"

    def _activate(self, action, arguments):
        # By its unique name, so that the bus starts no second app when this one has just quit.
        try:
            owner = self._client.call_bus("GetNameOwner", "s", APP_ID)
        except BusError:
            return
        self._client.begin(APP_PATH, "org.gtk.Actions", "Activate", "sava{sv}", action, arguments,
                           {}, name=owner)

    def fire(self, dice):
        """An action that the app exports on the bus. A string is a table's name, or nonsense."""
        action = pick(dice, weigh(sorted(self._actions)))
        _, signature, _ = self._actions[action]
        texts = [dice.choice([*self._tables, "", "<b>&", "x" * 999])] if signature else []
        self._activate(action, [GLib.Variant(signature, text) for text in texts])
        return f"fire {action} {texts!s:.60}"

    def visit(self, dice):
        table = next(self._places)
        self._activate("open-table", [GLib.Variant("s", table)])
        return f"visit {table}"

    def operate(self, dice):
        """An action that a screen reader is offered in the newest window. One that is seldom on
        offer, and so was seldom done, comes first."""
        window = self.app.active_window()
        nodes = window.walk() if window and dice.random() < WALK_SHARE else way_down(window, dice)
        # Every label offers actions for links, and in GTK 4.8 they crash one that has none.
        offers = {name: (node, index) for node in nodes for index, name in enumerate(node.actions)
                  if not name.startswith("link.")}
        if not offers:
            return "find nothing to operate"
        action = pick(dice, {name: weight / (1 + self._operated[name]) ** 2
                             for name, weight in weigh(offers).items()})
        self._operated[action] += 1
        node, index = offers[action]
        deed = f"do {action} on {node.role} {node.name!r:.60}"
        node.try_action(index)
        return deed


def everything_shown():
    """The pages, questions and windows in the app's source, as its debug messages name them."""
    folder = SOURCE_DIR / "frontends"
    sources = [path.read_text() for part in ("app", "common")
               for path in (folder / part).rglob("*.c")]
    pages = {path.stem.title().replace("-", "") for path in folder.rglob("app-*-page.*")}
    questions = [heading for text in sources if re.search(r"\wQuestion\b|_new_dialog", text)
                 for heading in re.findall(r'_ \("([^"]*\?)"\)', text)]
    windows = re.findall(r'present_over_window \(\w+, "(.*?)"', "".join(sources))
    assert pages and questions and windows
    return {*(f"page {name}" for name in pages), *(f"question {text}" for text in questions),
            *(f"window {name}" for name in windows)}


def test_the_app_survives_a_monkey(session, full):
    session.setenv(MALLOC_PERTURB_=165, G_SLICE="always-malloc")
    # On X11, GTK logs a critical for any menu whose widget is off the screen, as when it has been
    # scrolled away, or lies where it did before a resize. So a page's length lies all round the
    # window, and no drag moves the window.
    app = App(session, screen="5120x4992", margin=2048, animations=True, accessible=False)
    app.set_gtk_settings(dnd_drag_threshold=9999)
    session.spawn([sys.executable, portal.__file__, session.home / "round.pgn"])
    session.setenv(GDK_DEBUG=session.env["GDK_DEBUG"] + ",portals")
    friends_at = SPARE_FRIENDS if full else []
    player = AppMonkey(app, PLACES + [f"{game}/remote" for game in friends_at])
    monkey = Monkey(session, friends_at=friends_at)
    bus = session.connect()
    wait_for(lambda: bus.call_bus("NameHasOwner", "s", portal.NAME), "the portal")

    def play_half():
        monkey.run((FULL_RUN if full else SHORT_RUN) // 2, player.events(), player.check)
        player.quit()

    with player.stopped_service():
        player.launch()
    play_half()
    app.add_accessibility_bus()
    player.launch()
    play_half()

    reached = player.reached()
    print(f"\n{monkey.summary()}; {player.launches} launches; reached {dict(reached)}")
    assert set(reached) <= everything_shown()
    assert not full or everything_shown() - set(reached) == set()

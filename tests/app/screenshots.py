# SPDX-License-Identifier: LGPL-2.1-or-later
"""Takes pictures of the installed app: screenshots.py BUILD-DIR FOLDER [SCENE...]."""

import sys
import time
from pathlib import Path

from app.driver import App
from app.outside import folder as plugin_folder
from friends import pair
from harness import Build, Session, options
from harness.friends import find_free_address, forbid_link

FOUR = "4 4 4 4 4 4 5 6 2 3 3 3 3 2 1 6 2 1"
FOUR_LOST = "4 6 3 2 3 3 5 6 2 5 6 5 6 4 1 4 7 7"
QUBIC = "1a1 2b2 1d4 3c3 4a1 2c3 1b2 1c3 4d4"
RENJU = ("h8 i8 g6 i9 g5 g7 h6 i7 i6 f6 h5 h7 f7 e8 i10 j7 k7 g10 k6 j6 k5 k4 e5 i5 h9 e6 k8 k9 i4 "
         "j3 h3 j5 j4 j9 j8 h4 g3 i3 f4 h2 f3 f5")
PHONE = "(360, 640)"
DARK = "'dark'"
LARGE_FONT = "Cantarell 22"
SETTLING_SECONDS = 1.5


class Studio:
    def __init__(self, session, folder, scene, screen="1600x1200"):
        self.app = App(session, screen)
        self.client = session.connect()
        self.folder, self.scene = folder, scene
        self.app.set_gtk_settings(font_name="Cantarell 11", decoration_layout=":close")

    def play(self, name, moves):
        table = self.client.table(name)
        for move in moves.split():
            table.Play(move)

    def advise(self, name, plies, level="hard"):
        """Plays the game's own moves for the person, so that the round counts."""
        table, game = self.client.table(name), self.client.game(name.split("/")[0])
        while table["State"] == "playing" and len(table["Moves"]) < plies:
            table.Play(game.Choose(level, " ".join(table["Moves"]), options(seed=1)))
        return table

    def shoot(self, suffix="", *keys):
        if keys:
            self.app.press(*keys)
        time.sleep(SETTLING_SECONDS)
        self.app.screenshot(self.folder / f"{self.scene}{suffix}.png")


def tour(studio, env=None):
    """Every game in play, and every page."""
    app = studio.app
    for _ in range(7):
        studio.advise("four-in-a-row/easy", 42, "normal").NewRound()
    studio.advise("four-in-a-row/easy", 42)
    studio.play("four-in-a-row/two-player", FOUR)
    studio.advise("four-in-a-row/hard", 16, "normal")
    studio.play("tic-tac-toe/two-player", "b2 b3 a1 c3 a3 a2 c1")
    studio.advise("ultimate/normal", 34, "normal")
    studio.play("qubic/two-player", QUBIC)

    app.start("four-in-a-row/hard", env=env)
    studio.shoot("-four", "Right")
    studio.shoot("-toast", "ctrl+c")
    studio.shoot("-games", "g")
    studio.shoot("-help", "Escape", "question")
    studio.shoot("-strategy", "Right", "Right", "Right", "space")
    studio.shoot("-won", "Escape", "bracketleft", "bracketleft")
    studio.shoot("-record", "s")
    app.press("Escape", *["bracketright"] * 4, "e")
    app.wait_for_name("Best is")
    studio.shoot("-analysis")
    studio.shoot("-coach", "t")
    studio.client.table("four-in-a-row/two-player").NewRound()
    studio.play("four-in-a-row/two-player", FOUR_LOST)
    app.wait_for_speech("Player 1 won")
    app.press("v")
    app.wait_for_name(".*numbered 2")
    studio.shoot("-review")
    studio.shoot("-study", "4", "5")
    app.session.run(["parlor-app", "four-in-a-row/puzzle"])
    studio.shoot("-puzzle")
    studio.shoot("-progress", "p")
    for table in "tic-tac-toe/two-player", "ultimate/normal", "qubic/two-player":
        app.session.run(["parlor-app", table])
        studio.shoot("-" + table.split("/")[0], "Page_Down", "Left", "Up")
    studio.play("renju/two-player", RENJU)
    app.session.run(["parlor-app", "renju/two-player"])
    studio.shoot("-aiming", "e", "1", "0")
    studio.shoot("-renju", "Escape", "numbersign")


def newcomer(studio, env=None):
    """What the first launch shows, each tab from there, and what can lie over the pages."""
    studio.app.start(env=env)
    studio.shoot("-first")
    studio.shoot("-games", "g")
    studio.shoot("-study", "Escape", "y")
    studio.shoot("-puzzles", "Escape", "Escape", "z")
    studio.shoot("-lobby", "f")
    studio.shoot("-progress", "p")
    studio.shoot("-help", "Escape", "question")
    studio.shoot("-preferences", "Escape", "ctrl+comma")
    studio.shoot("-shortcuts", "Escape", "ctrl+question")
    studio.app.press("Escape")
    studio.app.session.run(["parlor-app", "four-in-a-row/normal"])
    studio.shoot("-question", "c")
    studio.shoot("-practice", "Return")
    (plugin_folder(studio.app.session) / "broken.so").write_text("not a library")
    studio.app.session.run(["parlor", "plugins", "--reload"], check=False)
    studio.shoot("-fault")


def korean(studio):
    studio.app.set_preferences(window_size=PHONE)
    session = studio.app.session
    session.run(["localedef", "-i", "ko_KR", "-f", "UTF-8", session.directory / "ko_KR.UTF-8"])
    newcomer(studio, {"LOCPATH": session.directory, "LANG": "ko_KR.UTF-8"})


def themed(theme):
    def shoot_boards(studio):
        studio.app.set_preferences(board_theme=f"'{theme}'")
        studio.play("four-in-a-row/two-player", FOUR_LOST)
        studio.play("renju/two-player", RENJU)
        studio.play("qubic/two-player", QUBIC)
        studio.advise("ultimate/normal", 34, "normal")
        studio.app.start("four-in-a-row/two-player")
        studio.shoot("-four")
        studio.shoot("-games", "g")
    return shoot_boards


def friend(studio):
    """Inviting, joining, and what can happen in a round with a friend."""
    app, game = studio.app, "four-in-a-row"
    with Session(app.session.build) as other:
        pair.remote(app.session, game).SetNames("Host", "")
        app.start(game)
        studio.shoot("-tabs")
        studio.shoot("-lobby", "f")
        app.press("Tab", "Tab")
        app.type_in(find_free_address())
        studio.shoot("-invited", "Return")
        app.session.parlor("leave", game)

        app.session.run(["parlor-app", pair.invite(other, game)])
        studio.shoot("-join")
        forbid_link(other)
        app.wait_for_name("Join$", "button").activate()
        studio.shoot("-unreachable")
        pair.allow_link(other)
        app.wait_for_name("Join$", "button").activate()

        tables = mine, theirs = pair.remote(app.session, game), pair.remote(other, game)
        pair.play(tables, FOUR_LOST)
        mine.NewRound()
        studio.shoot("-next")
        pair.play(tables, "4 4 3 5 5 3 4 2")
        studio.shoot("-playing")
        theirs.Undo()
        studio.shoot("-asked")
        forbid_link(other)
        studio.shoot("-away", "6")
        pair.allow_link(other)
        pair.settle(mine)
        theirs.Leave()
        studio.shoot("-left")


def staged(steps, font=None, env=None, **preferences):
    def shoot(studio):
        if font:
            studio.app.set_gtk_settings(font_name=font)
        studio.app.set_preferences(**preferences)
        steps(studio, env) if env else steps(studio)
    return shoot


SCENES = {
    "light": tour,
    "dark": staged(tour, style=DARK),
    "contrast": staged(tour, env={"ADW_DEBUG_HIGH_CONTRAST": 1}),
    "large-text": staged(tour, LARGE_FONT, window_size="(1200, 900)"),
    "4k": staged(tour, env={"GDK_SCALE": 2}, window_maximized=True),
    "phone": staged(tour, window_size=PHONE),
    "phone-dark": staged(tour, window_size=PHONE, style=DARK),
    "phone-large-text": staged(tour, LARGE_FONT, window_size=PHONE),
    "newcomer": newcomer,
    "newcomer-phone": staged(newcomer, window_size=PHONE),
    "korean": korean,
    **{theme: themed(theme) for theme in ("walnut", "meadow", "slate")},
    "friend": friend,
    "friend-dark": staged(friend, style=DARK),
    "friend-phone": staged(friend, window_size=PHONE),
    "friend-phone-dark": staged(friend, window_size=PHONE, style=DARK),
}

if __name__ == "__main__":
    build = Build(sys.argv[1])
    build.install()
    folder = Path(sys.argv[2]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    for scene in sys.argv[3:] or SCENES:
        with Session(build) as session:
            try:
                SCENES[scene](Studio(session, folder, scene,
                                     "3840x2160" if scene == "4k" else "1600x1200"))
            except AssertionError:
                print(session.log(), end="", file=sys.stderr)
                raise

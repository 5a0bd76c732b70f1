# SPDX-License-Identifier: LGPL-2.1-or-later
"""Two private sessions whose people play each other, over loopback and nothing else."""

from harness import wait_for
from harness.friends import LINK, Person, befriend, find_free_address

# A name that any front end would show wrongly if it took names for markup, a format or a mnemonic.
MARKUP = '<b>&"x_%s'


def remote(session, game):
    return session.connect().table(f"{game}/remote")


def invite(session, game, name="Guest"):
    return session.parlor("invite", game, "--address", find_free_address(),
                          "--name", name).stdout.strip()


def link(inviter, joiner, game, names=("Host", "Guest")):
    """Returns their tables. The inviter starts."""
    for session, name in zip((inviter, joiner), names):
        remote(session, game).SetNames(name, "")
    tables = befriend(Person(inviter), Person(joiner), game)
    wait_for(lambda: tables[0]["Names"] == list(names), "the friend's name")
    return tables


def settle(*tables):
    wait_for(lambda: all(table["Friend"]["Delivered"] for table in tables), "the delivery")


def play(tables, moves):
    """Each move is made by whoever is to move."""
    for move in moves.split():
        wait_for(lambda: next((table for table in tables if table["ToMove"] == 1), None),
                 "a turn").Play(move)
    settle(*tables)


def allow_link(session):
    session.add_service(LINK, session.build.libexecdir / "parlor-link")
    session.start_daemon(LINK)

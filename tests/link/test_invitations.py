# SPDX-License-Identifier: LGPL-2.1-or-later
"""Making a link, and each way in which that is refused."""

import re
import socket
import stat

import pytest

from harness import BusError, Session, wait_for
from harness.friends import LINK, LOOPBACK, Person, befriend
from link_checks import refusal

GAME = "tic-tac-toe"


def change(invitation, index, text):
    parts = invitation.split("/")
    parts[index] = text
    return "/".join(parts)


def test_an_invitation_works_once_and_only_whole(inviter, joiner, build):
    for person in inviter, joiner:
        person.session.setenv(G_MESSAGES_DEBUG="parlor-link parlord")
    replaced, invitation = inviter.invite(GAME), inviter.invite(GAME)
    assert re.fullmatch(rf"parlor:1/{GAME}/127\.0\.0\.1:\d+/\d+/[0-9a-f]{{64}}/[0-9a-f]{{32}}",
                        invitation)
    assert inviter.listening() == [invitation.split("/")[2]]
    assert inviter.table(GAME)["Friend"]["Expires"] == int(invitation.split("/")[3]) * 10**6

    assert joiner.link("Inspect", f"Join me! <{invitation}>.") == (GAME, inviter.listening())
    assert refusal(inviter.join, invitation) == "OwnInvitation"
    for text, error in [(change(replaced, 2, invitation.split("/")[2]), "Refused"),
                        (change(invitation, 5, "0" * 32), "Refused"),
                        (change(invitation, 4, "0" * 64), "Impostor"),
                        (change(invitation, 1, "qubic"), "Refused"),
                        (change(invitation, 1, "chess"), "NoGame"),
                        (change(invitation, 0, "parlor:2"), "OtherRelease"),
                        (invitation[:-1], "InvalidInvitation")]:
        assert refusal(joiner.join, text) == error
    assert joiner.listening() == []

    inviter.session.restart_daemon(name=LINK)
    wait_for(inviter.listening, "the invitation to be open again")
    assert joiner.join(invitation) == GAME
    assert refusal(joiner.join, invitation) == refusal(inviter.invite, GAME) == "NotAllowed"
    with Session(build) as third:
        assert refusal(Person(third).join, invitation) == "Refused"
    inviter.table(GAME).Play("b2")
    joiner.wait(GAME, Moves=["b2"])

    secret = invitation.split("/")[-1]
    for person in inviter, joiner:
        folder = person.session.saves.parent
        assert stat.S_IMODE((folder / "link-key.pem").stat().st_mode) == 0o600
        assert "parlor-link" in person.session.log() and secret not in person.session.log()
        assert not any(secret.encode() in path.read_bytes() for path in folder.glob("saves.db*"))


def test_an_invitation_expires(inviter, joiner):
    inviter.set_link_args("--invitation-lifetime", "1")
    invitation = inviter.invite(GAME)
    inviter.wait(GAME, Link="none", Expires=0)
    wait_for(lambda: not inviter.listening(), "the port to close")
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        assert refusal(joiner.join, invitation, "%s:%d" % closed.getsockname()) == "Expired"


def test_addresses_that_do_not_work_say_why(inviter, joiner):
    with socket.create_server((LOOPBACK, 0)) as taken, socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        invitation = inviter.invite(GAME)
        for address, error in [("%s:%d" % taken.getsockname(), "CannotListen"),
                               ("192.0.2.9", "CannotListen"), ("a b", "InvalidArgs"),
                               ("127.0.0.1:70000", "InvalidArgs"), ("http://x/", "InvalidArgs")]:
            assert refusal(inviter.link, "Invite", GAME, address) == error
        assert refusal(inviter.link, "Invite", "no such/game", LOOPBACK) == "NoGame"
        assert refusal(inviter.link, "Reach", GAME, LOOPBACK) == "NotAllowed"

        with pytest.raises(BusError, match="Unreachable: nobody answers at 127.0.0.1:.* firewall"):
            joiner.join(invitation, "%s:%d" % closed.getsockname())
    wait_for(inviter.listening, "the first invitation to be open still")
    assert joiner.join(invitation, " localhost ") == GAME


def test_a_friend_whose_game_has_gone_is_named(inviter, joiner, build):
    for person in inviter, joiner:
        person.session.add_plugins(build.file("tests/service/puppet.so"))
    befriend(inviter, joiner, GAME)
    befriend(inviter, joiner, "puppet")

    (inviter.session.directory / "plugins/puppet.so").unlink()
    joiner.wait("puppet", Link="away", Trouble="no-game")
    inviter.session.add_plugins(build.file("tests/service/puppet.so"))
    joiner.wait("puppet", Link="connected", Trouble="")


def test_a_name_with_several_addresses_listens_on_ipv4(inviter):
    port = inviter.address.split(":")[1]
    assert f"/localhost:{port}/" in inviter.link("Invite", GAME, f"localhost:{port}")
    assert inviter.listening() == [inviter.address]
    assert refusal(inviter.link, "Invite", GAME, "here.localhost") == "CannotListen"

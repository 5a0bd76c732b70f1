# SPDX-License-Identifier: LGPL-2.1-or-later
"""Against a second implementation of docs/developer/link-protocol.md, which does not keep to it."""

import configparser
import contextlib
import hashlib
import select
import socket
import ssl
import struct

import pytest

from harness import DEADLINE, Session, wait_for
from harness.friends import LOOPBACK, Person, befriend

GAME = "tic-tac-toe"


@pytest.fixture(scope="module")
def keys(build, tmp_path_factory):
    """Two keys, as parlor-link makes them."""
    paths = [tmp_path_factory.mktemp("key") / "key.pem" for _ in range(2)]
    for path in paths:
        with Session(build) as session:
            Person(session).invite(GAME)
            path.write_bytes((session.saves.parent / "link-key.pem").read_bytes())
    return paths


class Caller:
    def __init__(self, invitation, key):
        _, self.game, address, _, fingerprint, self.secret = invitation.split("/")
        self.pairing = hashlib.sha256(self.secret.encode()).hexdigest()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        if key:
            context.load_cert_chain(key)
        self.socket = context.wrap_socket(connect(address))
        assert hashlib.sha256(self.socket.getpeercert(True)).hexdigest() == fingerprint
        self.stream = self.socket.makefile("rb")

    def send(self, kind, **keys):
        body = "\n".join([f"[{kind}]", *(f"{key}={value}" for key, value in keys.items())]).encode()
        self.socket.sendall(struct.pack(">I", len(body)) + body)

    def receive(self):
        """The next message as (kind, keys), or None once the connection is closed."""
        with contextlib.suppress(ssl.SSLError, ConnectionError, struct.error):
            message = configparser.ConfigParser(interpolation=None)
            length, = struct.unpack(">I", self.stream.read(4))
            message.read_string(self.stream.read(length).decode())
            return message.sections()[0], dict(message[message.sections()[0]])

    def hello(self, **changes):
        self.send("hello", **{"version": 1, "game": self.game, "pairing": self.pairing, **changes})
        kind, keys = self.receive() or ("closed", {})
        return keys.get("reason", kind)

    def state(self, acts, seen, **changes):
        self.send("table", **{"round": 1, "name": "Caller", "acts": acts, "seen": seen,
                              "left": "false", "port": 0, **changes})

    def last_word(self):
        while (message := self.receive()) and message[0] == "table":
            pass
        return message[1]["reason"] if message else "closed"


def connect(address, source=LOOPBACK):
    host, port = address.split(":")
    return socket.create_connection((host, int(port)), DEADLINE, (source, 0))


def test_a_stranger_gets_nowhere(inviter, keys):
    invitation = inviter.invite(GAME)
    secret = invitation.split("/")[-1]
    assert Caller(invitation, keys[0]).hello() == "unknown"
    assert Caller(invitation, keys[0]).hello(secret="0" * 32) == "unknown"
    assert Caller(invitation, keys[0]).hello(secret=secret, version=2) == "release"
    assert Caller(invitation, keys[0]).hello(secret=secret, game="chess") == "no-game"
    with contextlib.suppress(ssl.SSLError, ConnectionError):
        assert Caller(invitation, None).hello(secret=secret) == "closed"
    caller = Caller(invitation, keys[0])
    caller.state("0:b2", 0)
    assert caller.last_word() == "closed"
    assert inviter.table(GAME)["Friend"]["Link"] == "invited"

    # The secret is spent once the friend has been heard from.
    assert Caller(invitation, keys[0]).hello(secret=secret) == "welcome"
    assert Caller(invitation, keys[1]).hello(secret=secret) == "unknown"
    friend = Caller(invitation, keys[0])
    assert friend.hello(secret=secret) == "welcome"
    friend.state("", 0)
    assert friend.receive()[0] == "table"
    assert Caller(invitation, keys[0]).hello(secret=secret) == "unknown"
    assert Caller(invitation, keys[1]).hello() == "unknown"
    assert Caller(invitation, keys[0]).hello(game="qubic") == "unknown"
    inviter.wait(GAME, Link="connected")


def test_a_friend_who_cheats_changes_nothing(inviter, keys):
    invitation = inviter.invite(GAME)
    table = inviter.table(GAME)
    friend = Caller(invitation, keys[0])
    assert friend.hello(secret=friend.secret) == "welcome"
    table.Play("a1")
    friend.state("1:b1", 1, name="\\s\x1b[31m\u202eRed\\n")
    inviter.wait(GAME, Moves=["a1", "b1"])
    table.Play("a2")
    assert table["Names"][1] == "[31mRed"
    revision = table["Revision"]

    for acts, seen, changes in [
            ("1:b1 2:a1", 2, {}), ("1:b1 2:b1", 2, {}), ("1:b1 2:z9", 2, {}),
            ("1:b1 2:b2 2:b3", 2, {}), ("1:b1 1:b2", 2, {}), ("1:b1 0:resign", 2, {}),
            ("1:b2", 2, {}), ("", 2, {}), ("1:b1", 0, {}), ("1:b1", 3, {}), ("1:b1 3:b2", 2, {}),
            ("1:b1 2:consent", 2, {}), ("1:b1 2:resign 2:b2", 2, {}), ("1:b1 b2", 2, {}),
            ("1:b1" + " 2:ask 2:decline" * 51, 2, {}), ("1:b1", 2, {"name": "\ufffe"}),
            ("", 0, {"round": 2}), ("", 0, {"round": 2**32 - 1})]:
        friend = Caller(invitation, keys[0])
        assert friend.hello() == "welcome"
        friend.state(acts, seen, **changes)
        assert friend.last_word() == "mismatch", acts
    inviter.wait(GAME, Link="away", Trouble="mismatch")

    for data in [struct.pack(">I", 8193), struct.pack(">I", 2**32 - 1), struct.pack(">I", 0),
                 struct.pack(">I", 4) + b"\xff\0\n[", struct.pack(">I", 7) + b"[table]"]:
        friend = Caller(invitation, keys[0])
        assert friend.hello() == "welcome"
        friend.socket.sendall(data)
        assert friend.last_word() == "closed"
    assert table["Revision"] == revision

    friend = Caller(invitation, keys[0])
    assert friend.hello() == "welcome"
    for _ in range(3):
        friend.state("1:b1 2:b2", 2, later="a key of a later release")
    inviter.wait(GAME, Link="connected", Trouble="", Moves=["a1", "b1", "a2", "b2"])
    table.Play("a3")
    friend.state("1:b1 2:b2", 3)
    inviter.wait(GAME, Delivered=True, Revision=revision + 2)
    assert table["Statistics"]["wins"] == 1


def test_a_friend_cannot_keep_the_disk_busy_with_names(inviter, keys):
    friend = Caller(inviter.invite(GAME), keys[0])
    assert friend.hello(secret=friend.secret) == "welcome"
    for number in range(1, 111):
        friend.state("", 0, name=number)
    friend.state("0:resign", 0)
    inviter.wait(GAME, Resigned=True)
    assert inviter.table(GAME)["Names"][1] == "100"


def test_a_flood_crowds_out_only_itself(inviter, joiner, full):
    invitation = inviter.invite(GAME)
    address = invitation.split("/")[2]

    def open_ones():
        poll = select.poll()
        for each in flood:
            poll.register(each, select.POLLRDHUP)
        return len(flood) - len(poll.poll(0))

    with contextlib.ExitStack() as stack:
        bystander = stack.enter_context(connect(address, source="127.0.0.2"))
        flood = [stack.enter_context(connect(address)) for _ in range(300)]
        for each in flood[::2]:
            with contextlib.suppress(ConnectionError):
                each.send(b"\x16")
        wait_for(lambda: open_ones() <= 64 + 8, "the flood to be cut down")
        assert select.select([bystander], [], [], 0)[0] == []

        joiner.join(invitation)
        flood += [stack.enter_context(connect(address)) for _ in range(200)]
        inviter.table(GAME).Play("b2")
        joiner.wait(GAME, Moves=["b2"], Link="connected")
        befriend(inviter, joiner, "qubic")
        if full:
            wait_for(lambda: open_ones() == 0, "the idle to be closed", timeout=20)

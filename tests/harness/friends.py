# SPDX-License-Identifier: LGPL-2.1-or-later
"""People at separate machines: each a session, linked over loopback or between namespaces."""

import os
import socket
import subprocess

from .waiting import wait_for

LINK = "org.parlor.Link1"
LINK_PATH = "/org/parlor/Link1"
LOOPBACK = "127.0.0.1"


def find_free_address():
    """Tests that run side by side would take the default port from each other."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        return "%s:%d" % probe.getsockname()


class Person:
    """With a host, its parlor-link runs in that namespace. Otherwise it invites on loopback."""

    def __init__(self, session, host=None):
        self.session = session
        self.client = session.connect()
        self.host = host
        self.address = "" if host else find_free_address()
        self.set_link_args()

    def set_link_args(self, *args):
        enter = self.host.enter if self.host else []
        self.session.add_service(LINK, *enter, self.session.build.libexecdir / "parlor-link", *args)

    def link(self, method, *args):
        return self.client.call(LINK_PATH, LINK, method, "s" * len(args), *args, name=LINK)

    def invite(self, game):
        return self.link("Invite", game, self.address)

    def join(self, invitation, address=""):
        return self.link("Join", invitation, address)

    def table(self, game):
        return self.client.table(f"{game}/remote")

    def wait(self, game, **wanted):
        """Until the table's properties, or the keys of its Friend, have these values."""
        def look():
            friend = table["Friend"]
            found.update({key: friend[key] if key in friend else table[key] for key in wanted})
            return all(found[key] == value for key, value in wanted.items())

        table, found = self.table(game), {}
        try:
            wait_for(look, wanted)
        except AssertionError as error:
            raise AssertionError(f"{error}; found {found}") from None

    def listening(self):
        """Where its parlor-link listens, as HOST:PORT."""
        pid = self.session.daemon_pid(LINK)
        rows = self.session.run([*(self.host.enter if self.host else []), "ss", "-HltnpO"]).stdout
        return [row.split()[3] for row in rows.splitlines() if f"pid={pid}," in row]


def befriend(inviter, joiner, game):
    """Links the two, and returns their tables. The inviter is to move."""
    assert joiner.join(inviter.invite(game)) == game
    return inviter.table(game), joiner.table(game)


def forbid_link(session):
    """From now on parlor-link can't start, so nothing in the session reaches a network."""
    session.add_service(LINK, "/bin/false")
    if session.daemon_pid(LINK):
        session.kill_daemon(name=LINK)


class Host:
    """A network namespace, which lasts as long as the process that holds it."""

    def __init__(self):
        self._holder = subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; exec cat"],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._holder.stdout.readline()
        self.pid = self._holder.pid
        self.enter = ["/usr/bin/nsenter", f"--net=/proc/{self.pid}/ns/net"]
        self.address = None
        self.run("ip link set lo up")

    def run(self, script):
        subprocess.run([*self.enter, "sh", "-ec", script], check=True,
                       env={**os.environ, "PATH": "/usr/sbin:/usr/bin:/sbin:/bin"})

    def move_to(self, address):
        self.run(f"ip -4 address flush dev wire; ip address add {address}/24 dev wire")
        self.address = address

    def drop(self, percent):
        """Loses that share of the packets that arrive."""
        rule = {0: "", 100: "drop"}.get(percent, f"numgen random mod 100 < {percent} drop")
        self.run("nft 'flush ruleset; table inet loss { chain in {"
                 f" type filter hook input priority 0; {rule}; }}; }}'")

    def close(self):
        self._holder.communicate()


class Network:
    """Two hosts on one wire, with addresses that are reserved for documentation."""

    @staticmethod
    def is_possible():
        return subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode == 0

    def __enter__(self):
        self.hosts = first, second = Host(), Host()
        first.run(f"ip link add wire type veth peer name wire netns {second.pid}")
        for number, host in enumerate(self.hosts, 1):
            host.move_to(f"192.0.2.{number}")
            host.run("ip link set wire up")
        return self

    def __exit__(self, *exception):
        for host in self.hosts:
            host.close()

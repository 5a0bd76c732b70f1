# SPDX-License-Identifier: LGPL-2.1-or-later
"""The harness notices what it promises to notice."""

import pytest

from harness import BusError, Session, processes, run_page

CRITICAL = "from gi.repository import GLib; GLib.Source.remove(12345)"


def test_a_critical_in_a_program_fails_the_session(build):
    with pytest.raises(AssertionError, match="CRITICAL"):
        with Session(build) as session:
            session.run(["python3", "-c", CRITICAL], check=False)


def test_a_critical_in_an_activated_service_fails_the_session(build):
    with pytest.raises(AssertionError, match="CRITICAL"):
        with Session(build) as session:
            session.add_service("org.example.Faulty", "/usr/bin/python3", "-c", CRITICAL)
            with pytest.raises(BusError):
                session.start_daemon("org.example.Faulty")


def test_nothing_outlives_the_session(build):
    with Session(build) as session:
        orphan = int(session.run(["sh", "-c", "sleep 600 >&- 2>&- & echo $!"]).stdout)
        assert processes.is_running(orphan)
    assert not processes.is_running(orphan)
    assert not session.directory.exists()


def test_the_display_is_the_sessions(session, display):
    assert session.run(["sh", "-c", "echo $DISPLAY"]).stdout.strip() == display.name


def test_a_pages_examples_share_a_shell(session, tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```sh\nword=tea\n```\n"
                    "<!-- run by another test -->\n```sh\nfalse\n```\n"
                    "```console\n$ echo $word for \\\n two\ntea ... two\n"
                    "$ ls absent\nls: ...\n$ echo $?\n2\n```\n")
    run_page(session, page)


@pytest.mark.parametrize("block", ["sh\nfalse\ntrue", "console\n$ false", "console\n$ echo a\nb"])
def test_a_wrong_example_fails(session, tmp_path, block):
    page = tmp_path / "page.md"
    page.write_text(f"```{block}\n```\n")
    with pytest.raises(AssertionError, match="page.md"):
        run_page(session, page)

# SPDX-License-Identifier: LGPL-2.1-or-later
"""parlor load. The reader's own test has the many spellings."""

from cli_helpers import DUO, refusal, table_with

UNTIDY = "Anna against Ben\r\n\r\n1. D1\t４ # the centre\r\n2. e1; c\r\n"


def test_an_untidy_file_loads_like_a_clean_one(session):
    path = session.home / "기보 (copy 2).TXT"
    path.write_bytes(UNTIDY.encode("utf-16"))
    result = session.parlor("load", path, "-t", DUO, "--starter", "2")
    assert "Line 1 was skipped as a title: “Anna against Ben”" in result.stderr

    table = table_with(session, DUO)
    assert (table["Moves"], table["Starter"], table["Standing"]) == (list("4453"), 2, "practice")


def test_a_bad_file_names_the_line_the_move_and_the_cause_and_changes_nothing(session):
    table = table_with(session, DUO, "1")
    for text, message in (
            ("3 3\n0 1\n", "Line 2, move 3: There is no column 0"),
            ("444\n\n444\n# full\n54", "Line 5, move 8: Column 4 is full. Play 1, 2, 3, 5, 6 or 7"),
            ("d1\nd3", "Line 2, move 2: A disc in column 4 lands on d2, not on d3"),
            ("121212\n1", "This round is finished. Review it with"),
            ("121212\n1\n3", "Line 3, move 8: “3” comes after the end"),
            ("# nothing\n", "It holds no moves")):
        assert f"Standard input: {message}" in refusal(session, "load", "-t", DUO, "-", input=text)
    assert table["Moves"] == ["1"]


def test_what_is_no_move_file_is_refused_at_once(session):
    assert "The limit is 64 KiB" in refusal(session, "load", "/dev/zero")
    assert "Is a directory" in refusal(session, "load", session.home)
    assert "a\\x1b[2J\\xff: No such file" in refusal(session, "load", "a\033[2J\udcff")

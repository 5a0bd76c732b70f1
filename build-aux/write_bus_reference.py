#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Prints docs/developer/bus-reference.md, from the comments in the interface XML.

gdbus-codegen's own reStructuredText loses what is said of the arguments.
"""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser, parse

XML_DIR = Path(__file__).resolve().parents[1] / "introspection/dbus"
INTERFACES = ["Games1.Manager", "Games1.Game", "Games1.Table", "Link1"]
HEADER = """\
<!-- Generated from introspection/dbus/*.xml by build-aux/write_bus_reference.py. -->

# D-Bus reference

This page lists every property, method and signal of Parlor's four D-Bus interfaces. For a tour
with examples, read [Scripting](scripting.md). Words such as table, round and ply are explained in
[the architecture](architecture.md#parlors-own-words).

Every property is read-only, and `PropertiesChanged` announces each change with the new value."""


def documented_children(parent: Element) -> Iterator[tuple[Element, str]]:
    """Each element, with the comment before it, less the name that the comment starts with."""
    comment = ""
    for child in parent:
        if callable(child.tag):  # a comment's tag is the function that makes one
            comment = textwrap.dedent(child.text or "").strip().partition(":")[2]
        else:
            yield child, comment
            comment = ""


def split_comment(comment: str) -> tuple[dict[str, str], str]:
    """The '@name: text' entries, and the rest."""
    entry = re.compile(r"^@(\w+): (.*(?:\n  .*)*)", re.MULTILINE)
    notes = {name: " ".join(text.split()) for name, text in entry.findall(comment)}
    return notes, entry.sub("", comment).strip()


def list_arguments(member: Element, *directions: str | None) -> str:
    return ", ".join(f"{argument.get('type')} {argument.get('name')}"
                     for argument in member.iter("arg") if argument.get("direction") in directions)


def describe_properties(properties: list[tuple[Element, str]]) -> Iterator[str]:
    """A table of the first paragraphs, and a section for each property that has more to say."""
    rows = ["| Property | Type | Meaning |", "|---|---|---|"]
    sections = []
    for member, text in properties:
        name = member.get("name", "")
        summary, _, details = text.partition("\n\n")
        if details:
            summary += f" See [below](#{name.lower()}-property)."
            sections += [f"### {name} (property)", text]
        rows.append(f"| `{name}` | `{member.get('type')}` | {' '.join(summary.split())} |")
    yield "\n".join(rows)
    yield from sections


def describe_interface(interface: Element, comment: str) -> Iterator[str]:
    yield f"## {interface.get('name')}"
    yield split_comment(comment)[1]

    members = [(member, *split_comment(text)) for member, text in documented_children(interface)]
    properties = [(member, text) for member, _, text in members if member.tag == "property"]
    if properties:
        yield from describe_properties(properties)

    for member, notes, text in members:
        if member.tag == "property":
            continue
        results = list_arguments(member, "out")
        yield f"### {member.get('name')}" + (" (signal)" if member.tag == "signal" else "")
        yield (f"`{member.get('name')}({list_arguments(member, 'in', None)})"
               + (f" → ({results})`" if results else "`"))
        yield text
        if notes:
            yield "\n".join(f"- `{name}`: {note}" for name, note in notes.items())


def main() -> None:
    paragraphs = [HEADER]
    for name in INTERFACES:
        parser = XMLParser(target=TreeBuilder(insert_comments=True))
        node = parse(XML_DIR / f"org.parlor.{name}.xml", parser).getroot()
        for interface, comment in documented_children(node):
            paragraphs += describe_interface(interface, comment)
    print(*paragraphs, sep="\n\n")


if __name__ == "__main__":
    main()

# SPDX-License-Identifier: LGPL-2.1-or-later
"""libparlor from C, Python and GJS, and what it installs."""

import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from harness import NAME, SOURCE_DIR, run_page
from harness.examples import blocks

HERE = Path(__file__).parent
MANUAL = "docs/developer/library.md"
GIR = "{http://www.gtk.org/introspection/core/1.0}"
C_IDENTIFIER = "{http://www.gtk.org/introspection/c/1.0}identifier"

TRANSLATIONS = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"

msgctxt "game"
msgid "Mock"
msgstr "Attrappe"

msgctxt "board"
msgid "{n} piece on {0}"
msgid_plural "{n} pieces on {0}"
msgstr[0] "{n} Stein auf {0}"
msgstr[1] "{n} Steine auf {0}"
"""


def names_in(file, pattern):
    return re.findall(pattern, (HERE / file).read_text())


@pytest.fixture
def typelib(build):
    if not (build.libdir / "girepository-1.0/Parlor-1.0.typelib").exists():
        pytest.skip("built without introspection")


def run_python(session, scenario, **env):
    result = session.run(["python3", HERE / "scenarios.py", scenario], env=env)
    assert result.stdout == "done\n" and "Traceback" not in result.stderr


@pytest.mark.parametrize("path", names_in("library-scenarios.c", r'add_func \("(.*?)"'))
def test_c(session, build, path):
    program = build.file("tests/library/library-scenarios")
    assert f"\nok 1 {path}\n" in session.run([program, "--tap", "-p", path]).stdout


@pytest.mark.parametrize("name", names_in("scenarios.py", r"def scenario_(\w+)"))
def test_python(session, build, typelib, name):
    session.add_service(NAME, "/bin/sh", "-c",
                        'if [ -e ~/attempts ]; then echo >> ~/attempts; exit 1; fi; exec "$0"',
                        build.daemon)
    run_python(session, f"scenario_{name}",
               EXAMPLE_PLUGIN=build.file("plugins/example/tic-tac-toe-4x3.so"))


@pytest.mark.parametrize("name", names_in("scenarios.py", r"def mock_(\w+)"))
def test_python_against_a_mock(session, typelib, name):
    catalogue = session.home / "de/LC_MESSAGES/mock.mo"
    catalogue.parent.mkdir(parents=True)
    session.run(["msgfmt", "-o", catalogue, "-"], input=TRANSLATIONS)
    session.add_service(NAME, "/usr/bin/python3", HERE / "mock_service.py", session.home)
    session.run(["localedef", "-i", "C", "-f", "UTF-8", session.home / "de_DE.UTF-8"], check=False)
    run_python(session, f"mock_{name}", LANG="de_DE.UTF-8", LOCPATH=session.home)


def test_gjs(session, typelib):
    result = session.run(["gjs", "-m", HERE / "scenarios.js"])
    assert result.stdout == "done\n" and "WARNING" not in result.stderr


def exported(session):
    lines = session.run(["nm", "-D", "--defined-only", session.build.libdir / "libparlor.so"])
    return set(re.findall(r" [^A] (\w+)", lines.stdout))


def read_headers(build):
    return "".join(map(Path.read_text, (build.prefix / "include/parlor-1.0/parlor").iterdir()))


def test_exports_exactly_what_the_headers_declare(session, build):
    headers = read_headers(build)
    declared = set(re.findall(r"\b(parlor_\w+) \(", headers))
    declared |= {f"{name}_get_type" for name in re.findall(r"_TYPE \(\w+, (parlor_\w+)", headers)}
    assert exported(session) == declared


def test_only_the_main_header_can_be_included(session, build):
    flags = shlex.split(session.run(["pkg-config", "--cflags", "parlor"]).stdout)
    headers = list((SOURCE_DIR / "introspection/libparlor/parlor").glob("parlor-*.h"))
    assert headers
    for header in headers:
        result = session.run(["cc", "-E", "-Wfatal-errors", "-xc", "-", *flags], check=False,
                             input=f"#include <parlor/{header.name}>\n")
        assert f"{header.name}:" in result.stderr and "Only <parlor/parlor.h>" in result.stderr


def test_every_function_is_introspectable(session, build, typelib):
    gir = ElementTree.parse(build.datadir / "gir-1.0/Parlor-1.0.gir")
    functions = {each.get(C_IDENTIFIER): each for each in gir.iter()}
    for name in exported(session):
        assert name.endswith("_get_type") or functions[name].get("introspectable") != "0"
    assert all(each.find(f"{GIR}doc") is not None for each in gir.iter(f"{GIR}property"))


def test_every_member_of_the_interfaces_is_used():
    folder = SOURCE_DIR / "introspection"
    code = "".join(path.read_text() for path in folder.glob("libparlor/*/*.c"))
    members = {member.get("name") for path in folder.glob("dbus/*.xml")
               for member in ElementTree.parse(path).findall("interface/*")}
    # DescribeRound and SetUp stand in for the first two; a table's id holds the third.
    assert {name for name in members if f'"{name}"' not in code} == \
        {"Describe", "NewRound", "Game"}


def test_c_example_of_the_manual(session, build):
    source, = (block.text for block in blocks(MANUAL) if block.language == "c")
    flags = shlex.split(session.run(["pkg-config", "--cflags", "--libs", "parlor"]).stdout)
    sanitizers = [f"-fsanitize={name}" for name in build.sanitizers]
    session.run(["cc", "-Wall", "-Werror", "-xc", "-", *build.options["c_link_args"], *flags,
                 *sanitizers], input=source)
    result = session.run([session.home / "a.out"], env={"LD_LIBRARY_PATH": build.libdir})
    assert result.stdout == "The computer answers b2.\n"


def test_other_examples_of_the_manual(session, typelib):
    run_page(session, MANUAL)


def test_the_headers_document_every_function(session, build):
    """What it does, who owns a result, and the release of each that the first one lacked."""
    headers = read_headers(build)
    first_release = (SOURCE_DIR / "tests/promises/baseline/library.txt").read_text()
    for name in exported(session):
        if name.endswith("_get_type"):
            continue
        found = re.search(rf"/\*\*\n \* {name}:(.*?)\*/\n([^(]*?){name} \(", headers, re.S)
        assert found, name
        comment, result = found.groups()
        assert "*" not in result or re.search(r"Returns:.*\(transfer \w+\)", comment), name
        assert re.search(rf"\b{name}\b", first_release) or "Since: " in comment, name

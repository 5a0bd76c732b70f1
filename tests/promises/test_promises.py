# SPDX-License-Identifier: LGPL-2.1-or-later
"""The bus API, libparlor and the plugin ABI only ever grow."""

import shutil

import pytest

from promises import (SOURCE_DIR, bus_facts, compiler_flags, current_facts, macro_facts,
                      plugin_facts, promised_facts)


@pytest.mark.parametrize("name, least", [("bus", 50), ("plugin", 50), ("library", 50),
                                         ("typelib", 50), ("plugin-macros", 10),
                                         ("library-macros", 40)])
def test_every_promise_is_kept(build, name, least):
    promised = promised_facts(name)
    assert len(promised) >= least
    assert sorted(promised - current_facts(name, build.directory)) == []


def edited(source, folder, old, new):
    text = source.read_text()
    assert old in text
    (folder / source.name).write_text(text.replace(old, new, 1))
    return folder / source.name


@pytest.mark.parametrize("old, new, is_addition", [
    ("};\n\n/* The one symbol", "int more; };\n\n/* The one symbol", True),
    ("*more_games;", "*more_games; int more;", False),
    ("} ParlorResult;", "PARLOR_MORE } ParlorResult;", True),
    ("  uint16_t rows;", "  uint16_t more; uint16_t rows;", False),
    ("ParlorMessage clue;", "ParlorMessage clue; void *more[4];", True),
    ("ParlorMessage clue;", "ParlorMessage clue; void *more[5];", False),
    ("} ParlorValue;", "int more; } ParlorValue;", False),
    ("  PARLOR_DRAWN,", "  PARLOR_MORE, PARLOR_DRAWN,", False),
    ("typedef uint16_t ParlorMove;", "typedef uint32_t ParlorMove;", False),
    ("(*start) (void *position)", "(*start) (void *position, int more)", False),
    ("#define PARLOR_MAX_SIDE_LENGTH 19", "#define PARLOR_MAX_SIDE_LENGTH 20", False),
])
def test_a_change_to_the_plugin_header_is_judged(tmp_path, old, new, is_addition):
    header = edited(SOURCE_DIR / "plugins/kit/parlor-plugin.h", tmp_path, old, new)
    assert (promised_facts("plugin") <= set(plugin_facts(header))) == is_addition


@pytest.mark.parametrize("old, new, lost", [
    ("#define PARLOR_MAX_CELLS", "#define PARLOR_MORE 1\n#define PARLOR_MAX_CELLS", []),
    ("PARLOR_PLUGIN_ABI 1", "PARLOR_PLUGIN_ABI 2", []),
    ("PARLOR_PLUGIN_ABI 1", "PARLOR_PLUGIN_ABI 0", ["PARLOR_PLUGIN_ABI"]),
    ("PARLOR_MAX_CELLS 361", "PARLOR_MAX_CELLS 400", ["PARLOR_MAX_CELLS"]),
    ("MAX_POSITION_SIZE 1024", "MAX_POSITION_SIZE 512", ["PARLOR_MAX_POSITION_SIZE"]),
    ("#define PARLOR_MAX_SCORE_PARTS 16", "", ["PARLOR_MAX_SCORE_PARTS"]),
    ("{ NULL, (id), (plural) }", "{ NULL, (plural), (id) }", ["PARLOR_PLURAL(id,plural)"]),
])
def test_a_change_to_a_plugin_macro_is_judged(tmp_path, old, new, lost):
    edited(SOURCE_DIR / "plugins/kit/parlor-plugin.h", tmp_path, old, new)
    facts = set(macro_facts("parlor-plugin.h", [f"-I{tmp_path}"]))
    assert [fact.split()[1] for fact in promised_facts("plugin-macros") - facts] == lost


@pytest.mark.parametrize("header, old, new, lost", [
    ("table", "#define PARLOR_TYPE_TABLE", "#define PARLOR_MORE\n#define PARLOR_TYPE_TABLE", []),
    ("table", "PARLOR_REVISION_ANY (-1)", "PARLOR_REVISION_ANY (0)", ["PARLOR_REVISION_ANY"]),
    ("table", "PARLOR, TABLE,", "PARLOR, DESK,", ["PARLOR_IS_TABLE", "PARLOR_TABLE"]),
    ("error", "#define PARLOR_ERROR ", "#define PARLOR_FAULT ", ["PARLOR_ERROR"]),
    ("round", "G_DEFINE_AUTOPTR_CLEANUP_FUNC", "// ", ["ParlorRound"]),
])
def test_a_change_to_a_library_macro_is_judged(build, tmp_path, header, old, new, lost):
    installed = build.prefix / build.options["includedir"] / "parlor-1.0/parlor"
    copy = shutil.copytree(installed, tmp_path / "parlor")
    edited(copy / f"parlor-{header}.h", copy, old, new)
    flags = [f"-I{tmp_path}", *compiler_flags("gio-2.0", build.directory)]
    facts = set(macro_facts("parlor/parlor.h", flags))
    assert sorted(fact.split()[1] for fact in promised_facts("library-macros") - facts) == lost


@pytest.mark.parametrize("old, new, is_addition", [
    ('<method name="Undo"/>', '<method name="Undo"/><method name="More"/>', True),
    ('<method name="Undo"/>', "", False),
    ('name="Score" type="u"', 'name="Score" type="t"', False),
    ('<arg name="plies" type="u"/>', '<arg name="plies" type="u"/><arg name="more" type="u"/>',
     False),
])
def test_a_change_to_the_bus_api_is_judged(tmp_path, old, new, is_addition):
    for path in (SOURCE_DIR / "introspection/dbus").glob("*.xml"):
        shutil.copy(path, tmp_path)
    edited(SOURCE_DIR / "introspection/dbus/org.parlor.Games1.Table.xml", tmp_path, old, new)
    assert (promised_facts("bus") <= set(bus_facts(tmp_path))) == is_addition

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The bus API, libparlor and the plugin ABI only ever grow."""

import shutil

import pytest

from promises import SOURCE_DIR, bus_facts, current_facts, plugin_facts, promised_facts


@pytest.mark.parametrize("name", ["bus", "plugin", "library", "typelib"])
def test_every_promise_is_kept(build, name):
    promised = promised_facts(name)
    assert len(promised) > 50
    assert sorted(promised - current_facts(name, build.directory)) == []


def edited(source, folder, old, new):
    text = source.read_text()
    assert old in text
    (folder / source.name).write_text(text.replace(old, new, 1))
    return folder / source.name


@pytest.mark.parametrize("old, new, is_addition", [
    ("} ParlorPlugin;", "int more; } ParlorPlugin;", True),
    ("} ParlorResult;", "PARLOR_MORE } ParlorResult;", True),
    ("  uint16_t rows;", "  uint16_t more; uint16_t rows;", False),
    ("} ParlorValue;", "int more; } ParlorValue;", False),
    ("  PARLOR_DRAWN,", "  PARLOR_MORE, PARLOR_DRAWN,", False),
    ("typedef uint16_t ParlorMove;", "typedef uint32_t ParlorMove;", False),
    ("(*start) (void *position)", "(*start) (void *position, int more)", False),
    ("#define PARLOR_MAX_SIDE_LENGTH 19", "#define PARLOR_MAX_SIDE_LENGTH 20", False),
])
def test_a_change_to_the_plugin_header_is_judged(tmp_path, old, new, is_addition):
    header = edited(SOURCE_DIR / "plugins/kit/parlor-plugin.h", tmp_path, old, new)
    assert (promised_facts("plugin") <= set(plugin_facts(header))) == is_addition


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

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The objects on the bus, the manager, and where games come from."""

import json
import re
import shutil
from xml.etree import ElementTree

import pytest
from gi.repository import GLib

from checks import raises
from harness import GAME, MANAGER, NAME, ROOT, SOURCE_DIR, TABLE, BusError, object_path
from harness.bus import PROPERTIES

OBJECT_MANAGER = "org.freedesktop.DBus.ObjectManager"
LEVELS = {
    "four-in-a-row": ["easy", "normal", "hard", "perfect", "two-player"],
    "four-in-a-row-5x4": ["easy", "normal", "hard", "perfect", "two-player"],
    "four-in-a-row-6x5": ["easy", "normal", "hard", "perfect", "two-player"],
    "four-in-a-row-8x7": ["easy", "normal", "hard", "two-player"],
    "tic-tac-toe": ["easy", "normal", "perfect", "two-player"],
    "tic-tac-toe-4x4": ["easy", "normal", "perfect", "two-player"],
    "tic-tac-toe-5x5": ["easy", "normal", "perfect", "two-player"],
    "ultimate": ["easy", "normal", "hard", "two-player"],
    "qubic": ["easy", "normal", "hard", "two-player"],
    "gomoku": ["easy", "normal", "hard", "two-player"],
    "omok": ["easy", "normal", "hard", "two-player"],
    "renju": ["easy", "normal", "hard", "two-player"],
}
FAMILIES = {"omok": "gomoku", "renju": "gomoku"}


def members(node, interface):
    """An interface's members, with all that a caller depends on."""
    def arguments(member):
        is_method = member.tag == "method"
        return [(each.get("name"), each.get("type"), is_method and each.get("direction"))
                for each in member.iter("arg")]

    return {(member.tag, member.get("name")):
            (member.get("type"), member.get("access"), arguments(member))
            for member in node.find(f"interface[@name='{interface}']")
            if member.tag != "annotation"}


def introspect(client, path):
    return ElementTree.fromstring(
        client.call(path, "org.freedesktop.DBus.Introspectable", "Introspect"))


def test_live_introspection_is_the_interface_xml(client):
    for interface, path in [(MANAGER, ROOT), (GAME, object_path("four-in-a-row")),
                            (TABLE, object_path("four-in-a-row/two-player"))]:
        stated = ElementTree.parse(SOURCE_DIR / "introspection/dbus" / f"{interface}.xml").getroot()
        live = introspect(client, path)
        assert members(live, interface) == members(stated, interface)
        assert [each.get("name") for each in live.iter("interface")
                if each.get("name").startswith(NAME)] == [interface]
        assert {each.get("access") for each in live.iter("property")} == {"read"}
        assert {each.get("value") for each in live.iter("annotation")
                if each.get("name").endswith("EmitsChangedSignal")} <= {"true", "const"}


def test_the_object_manager_lists_every_game_and_table(session):
    client = session.connect()
    objects = client.call(ROOT, OBJECT_MANAGER, "GetManagedObjects")
    objects.pop(ROOT, None)
    for game, fixed in LEVELS.items():
        levels = ["rival", *fixed]
        tables = levels + ["puzzle"] * (session.build.plugindir / f"{game}.puzzles").exists()
        tables.append("remote")
        properties = objects.pop(object_path(game))[GAME]
        assert (properties["Id"], properties["Levels"]) == (game, levels)
        assert properties["Family"] == FAMILIES.get(game, re.sub(r"-\dx\d$", "", game))
        assert properties["DefaultLevel"] in fixed
        assert properties["Tables"] == [object_path(f"{game}/{level}") for level in tables]
        for level in tables:
            properties = objects.pop(object_path(f"{game}/{level}"))[TABLE]
            is_fixed = level not in ("rival", "two-player", "puzzle", "remote")
            assert (properties["Game"], properties["Level"]) == (game, level)
            assert (properties["Description"][1] != "") == is_fixed
            assert (properties["Puzzle"] != {}) == (level == "puzzle")
            assert properties["Rating"] == ((1500, 500) if level in ("rival", "puzzle") else (0, 0))
            assert [properties[key] for key in ("Kind", "Seats", "KeepsStreak", "KeepsScore")] == (
                ["two-player", ["person", "person"], False, False] if level == "two-player" else
                ["remote", ["person", "friend"], False, False] if level == "remote" else
                ["puzzle" if level == "puzzle" else "computer", ["person", "computer"], True,
                 is_fixed and game == "four-in-a-row"])
    assert objects == {}
    assert client.manager["Games"] == [object_path(game) for game in LEVELS]


def test_the_packed_listing_holds_every_object(session):
    client = session.connect()
    client.table("qubic/two-player").Play("1a1")
    packed = GLib.Bytes(bytes(client.call(ROOT, "org.parlor.Games1.Listing", "Read")))
    listing = GLib.Variant.new_from_bytes(GLib.VariantType("a{oa{sa{sv}}}"), packed, False)
    assert listing.is_normal_form()

    objects = client.call(ROOT, OBJECT_MANAGER, "GetManagedObjects")
    objects[ROOT] = {MANAGER: client.manager.properties()}
    assert listing.unpack() == {
        path: {name: properties for name, properties in interfaces.items() if properties}
        for path, interfaces in objects.items()}


def test_properties_are_read_only(client):
    with pytest.raises(BusError, match="PropertyReadOnly"):
        client.call(ROOT, PROPERTIES, "Set", "ssv", MANAGER, "Current",
                    GLib.Variant("o", object_path("puppet/easy")))


def test_the_version_is_the_release(build, client):
    project = json.loads((build.directory / "meson-info/intro-projectinfo.json").read_text())
    assert client.manager.properties().items() >= {
        "Version": project["version"], "Saves": "open", "Notices": []}.items()


def test_only_select_changes_the_current_table_and_it_is_saved(session, client, solo):
    watcher = client.manager.watch()
    solo.Play("b2")
    assert client.manager["Current"] == f"{ROOT}/four_in_a_row/normal"

    client.manager.Select(solo.path)
    assert [each.args for each in watcher.take()] == [(MANAGER, {"Current": solo.path}, [])]
    session.kill_daemon()
    assert client.manager["Current"] == solo.path


def test_only_a_table_can_be_selected(client):
    for path in ("/", ROOT, object_path("puppet"), object_path("puppet/perfect"), "/other"):
        with raises("InvalidArgs"):
            client.manager.Select(path)
    assert client.manager["Current"] == object_path("four-in-a-row/normal")


def test_a_game_describes_its_board(client):
    for name in LEVELS:
        game = client.game(name).properties()
        columns, rows, layers = game["Size"]
        board = client.game(name).Describe("")["Board"]
        assert board == ["." * columns] * rows * layers
        assert len(set(game["Cells"])) == columns * rows * layers
        assert len(game["CellTitles"]) in (0, len(game["Cells"]))
        assert {cell for line in game["Lines"] for cell in line} == set(game["Cells"])
        assert game["Name"][1] and game["Help"]
        assert {page["Topic"] for page in game["Help"]} <= {"rules", "scoring", "strategy",
                                                            "questions"}
    assert [len(client.game(name)["Lines"]) for name in LEVELS] == [
        69, 17, 39, 107, 8, 10, 28, 72, 76, 572, 572, 572]
    assert [client.game(name)["Cells"][0] for name in LEVELS] == [
        "a6", "a4", "a5", "a7", "a3", "a4", "a5", "a9", "1a4", "a15", "a15", "a15"]


def test_the_first_plugin_with_an_id_wins(build, session):
    """The impostor is the puppet under the id of an installed game."""
    def name_of_game():
        name = session.connect().game("tic-tac-toe")["Name"][1]
        session.stop_daemon()
        return name

    real_name = name_of_game()
    own_folder = session.data_home / "parlor/plugins"
    own_folder.mkdir(parents=True)
    session.setenv(PUPPET_DIR=session.directory)
    shutil.copy(build.file("tests/service/impostor.so"), own_folder)
    assert name_of_game() == "Impostor" != real_name

    session.add_plugins(build.plugindir)
    assert name_of_game() == real_name

    session.setenv(PARLOR_PLUGIN_PATH=f"{session.home}/absent::{own_folder}:{build.plugindir}")
    assert name_of_game() == "Impostor"


def test_a_missing_plugins_saves_return_with_it(session, client, solo, duo):
    solo.Play("b2")
    client.manager.Select(solo.path)
    before = solo.properties()
    plugin_path = session.env["PARLOR_PLUGIN_PATH"]

    session.setenv(PARLOR_PLUGIN_PATH="")
    session.stop_daemon()
    assert object_path("puppet") not in client.manager["Games"]
    assert client.manager["Current"] == object_path("four-in-a-row/normal")
    duo.Play("a1")

    session.setenv(PARLOR_PLUGIN_PATH=plugin_path)
    session.stop_daemon()
    assert solo.properties() == before

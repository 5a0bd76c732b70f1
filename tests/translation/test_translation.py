# SPDX-License-Identifier: LGPL-2.1-or-later
"""Every text is extracted and translated, and a translation changes nothing for scripts."""

import gettext
import re
import subprocess

import pytest

from app.driver import App
from cli.pty_terminal import Terminal
from harness.build import SOURCE_DIR

PO_DIR = SOURCE_DIR / "po"
LANGUAGES = (PO_DIR / "LINGUAS").read_text().split()
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3",
            "PARLOR_MESSAGE", "PARLOR_MESSAGE_IN:1c,2", "PARLOR_PLURAL:1,2"]
TABLE = "four-in-a-row/two-player"


def extract(files):
    return subprocess.run(
        ["xgettext", "--from-code=UTF-8", "--output=-", *(f"--keyword={each}" for each in KEYWORDS),
         *files], cwd=SOURCE_DIR, check=True, stdout=subprocess.PIPE, text=True).stdout


def test_every_file_with_texts_is_listed():
    listed = set((PO_DIR / "POTFILES").read_text().split())
    others = [path.relative_to(SOURCE_DIR).as_posix()
              for folder in ("daemon", "data", "frontends", "introspection", "plugins")
              for pattern in ("*.[ch]", "*.ui", "*.desktop.in", "*.gschema.xml")
              for path in (SOURCE_DIR / folder).rglob(pattern) if path.parent.name != "example"]
    assert re.findall(r"^#: .*", extract(sorted(set(others) - listed)), re.MULTILINE) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_translation_is_complete(build, tmp_path, language):
    template = tmp_path / "parlor.pot"
    template.write_text(extract(["--files-from=po/POTFILES"]))
    subprocess.run(["msgcmp", PO_DIR / f"{language}.po", template], check=True)
    subprocess.run(["msgfmt", "--check", "--output=/dev/null", PO_DIR / f"{language}.po"],
                   check=True)

    # msgfmt knows nothing of the blanks in a plugin's texts.
    catalog = gettext.translation("parlor", build.datadir / "locale", [language])._catalog
    for key, text in catalog.items():
        source, count = (key[0], {"{n}"}) if isinstance(key, tuple) else (key, set())
        # The catalog has only the singular of a text with a plural, which may leave out its count.
        blanks = [set(re.findall(r"{\w}", words)) | count for words in (text, source)]
        assert blanks[0] == blanks[1], text


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    subprocess.run(["localedef", "-i", "ko_KR", "-f", "UTF-8", folder / "ko_KR.UTF-8"], check=True)
    return folder


@pytest.fixture
def korean(session, locales):
    session.setenv(LOCPATH=locales, LANG="ko_KR.UTF-8")
    session.parlor("select", TABLE)
    for move in "1212121":
        session.parlor("move", move)
    return session


def test_output_for_scripts_is_the_same(korean):
    assert "사목, 2인 대전" in korean.parlor("status").stdout
    for command in (["list"], ["show"], ["status"], ["stats"], ["history"], ["rules"],
                    ["analyze", "--time-limit=0", "1212124"]):
        assert (korean.parlor(*command, "--json").stdout
                == korean.parlor(*command, "--json", env={"LANG": "C.UTF-8"}).stdout), command


def test_the_terminal_game_speaks_it(korean):
    terminal = Terminal(korean, [korean.build.bindir / "parlor"])
    for text in ("쉬움", "보통", "어려움", "2인 대전", "플레이어 1 승리", "끝내기"):
        terminal.wait(text)


def test_the_app_speaks_it(korean):
    app = App(korean).start()
    for text in (".*2인 대전", "1열, 아래부터: 플레이어 1의 말"):
        app.wait_for_name(text)

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The tests on real desktops are seldom run. This notices when what they build on has changed."""

import importlib
import inspect
from pathlib import Path

import pytest

from app.driver import App
from desktops.conftest import DESKTOPS


@pytest.mark.parametrize("name", sorted(path.stem for path in Path(__file__).parent.glob("real_*")))
def test_each_file_finds_what_it_imports(name):
    module = importlib.import_module(f"desktops.{name}")
    assert any(each.startswith("test_") for each in dir(module))


def required_arguments(function):
    return [each.name for each in inspect.signature(function).parameters.values()
            if each.default is each.empty and each.kind is each.POSITIONAL_OR_KEYWORD]


@pytest.mark.parametrize("name", DESKTOPS)
def test_a_desktop_takes_the_calls_that_the_driver_makes(name):
    desktop = DESKTOPS[name]
    assert desktop._start_window_manager is not App._start_window_manager
    for method, function in inspect.getmembers(App, inspect.isfunction):
        assert required_arguments(getattr(desktop, method)) == required_arguments(function), method

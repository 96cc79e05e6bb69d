"""The commands, options, assets and Python names that the manual of 0.3.0 shows."""

import argparse
import importlib
import inspect
import json
from pathlib import Path
from unittest import mock

import pytest

import locum_assets
from locum.cli import main

FIXTURES = Path(__file__).parents[1] / "fixtures" / "0.3.0"
COMMANDS = json.loads((FIXTURES / "commands.json").read_bytes())
SIGNATURES = json.loads((FIXTURES / "signatures.json").read_bytes())


def capture_parser(command):
    """The argparse parser of `command`, such as "elderly run"."""
    with mock.patch.object(argparse.ArgumentParser, "parse_known_args", autospec=True) as parse:
        parse.side_effect = SystemExit
        with pytest.raises(SystemExit):
            main(command.split())
    parser = parse.call_args.args[0]
    for name in command.split():
        parser = next(a for a in parser._actions if isinstance(a.choices, dict)).choices[name]
    return parser


def describe_arguments(parser):
    """The arity and choices of each option by its flag, and of each positional by its index."""
    positionals = [action for action in parser._actions if not action.option_strings]
    actions = {str(index): action for index, action in enumerate(positionals)}
    actions |= {flag: action for action in parser._actions for flag in action.option_strings}
    return {
        key: [action.nargs, *map(str, action.choices or ())]
        for key, action in actions.items()
        if action.dest != "help"
    }


def get_parameter_names(qualified_name):
    """The parameters of a function, or the fields of a record, given as "module:attribute"."""
    module_name, _, attributes = qualified_name.partition(":")
    target = importlib.import_module(module_name)
    for name in attributes.split("."):
        target = getattr(target, name)
    if inspect.isclass(target) and issubclass(target, Exception):
        return []
    return list(getattr(target, "model_fields", None) or inspect.signature(target).parameters)


@pytest.mark.parametrize("command", COMMANDS)
def test_command_accepts_its_released_arguments(command):
    arguments = describe_arguments(capture_parser(command))
    for key, (arity, *choices) in COMMANDS[command].items():
        assert arguments[key][0] == arity, key
        assert set(arguments[key][1:]) >= set(choices), key


@pytest.mark.parametrize("qualified_name", SIGNATURES)
def test_documented_name_keeps_its_parameters(qualified_name):
    expected = SIGNATURES[qualified_name]
    actual = get_parameter_names(qualified_name)
    assert [name for name in actual if name in expected] == expected


@pytest.mark.parametrize("name", ["locum.visits.editing", "locum.scene.layers", "locum.checks"])
def test_documented_module_exists(name):
    assert importlib.import_module(name).__name__ == name


def test_built_in_assets_keep_their_paths():
    root = Path(locum_assets.__file__).parent
    names = (FIXTURES / "assets.txt").read_text(encoding="utf-8").split()
    assert [name for name in names if not (root / name).is_file()] == []

"""Sub-commands, and options built from a record's fields so that the record validates them."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace, _ActionsContainer
from collections.abc import Callable, Collection
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import ValidationError

from locum.errors import InputError, describe_error
from locum.records.base import Record
from locum.records.room import Channel, Codec, RenderOptions

R = TypeVar("R", bound=Record)
Action = Callable[[Namespace], int | None]

_METAVARS = {
    "column": "COLUMN=HEADING",
    "declined": "ID",
    "files": "DIR",
    "general_column": "COLUMN=HEADING",
    "patient": "ID",
    "patient_id": "ID",
    "reason": "TEXT",
    "speaker": "ID",
}
"""For the fields whose type would suggest a misleading metavar."""


def create_actions(
    parser: ArgumentParser, default: Action | None = None
) -> Callable[[str, Action, str], ArgumentParser]:
    """Give `parser` sub-commands, and return a function that adds one by name, action and help."""
    parser.set_defaults(action=default)
    subparsers = parser.add_subparsers(metavar="ACTION", required=default is None)

    def add_action(name: str, action: Action, summary: str) -> ArgumentParser:
        subparser = subparsers.add_parser(name, help=summary)
        subparser.set_defaults(action=action)
        return subparser

    return add_action


def add_options(
    parser: _ActionsContainer, record_type: type[Record], skip: Collection[str] = ()
) -> None:
    """Add an option for each scalar or tuple field of `record_type` that is not in `skip`."""
    for name, field in record_type.model_fields.items():
        annotation = field.annotation
        if get_origin(annotation) in (Union, UnionType):
            annotation = next(arg for arg in get_args(annotation) if arg is not NoneType)
        kwargs: dict[str, Any]
        if annotation is bool:
            kwargs = {"action": BooleanOptionalAction}
        elif get_origin(annotation) is Literal:
            kwargs = {"choices": get_args(annotation), "type": str.lower}
        elif get_origin(annotation) is tuple:
            kwargs = {"action": "append", "metavar": _choose_metavar(name, get_args(annotation)[0])}
        elif annotation in (int, float, str, Path):
            kwargs = {"metavar": _choose_metavar(name, annotation)}
        else:
            continue
        if name in skip:
            continue
        summary = " ".join((field.description or "").split()).replace("%", "%%")
        if not field.is_required() and field.default not in (None, (), ""):
            default = field.default[0] if isinstance(field.default, tuple) else field.default
            summary += f" [{default}]"
        parser.add_argument(_to_flag(name), help=summary, required=field.is_required(), **kwargs)


def parse_options(args: Namespace, record_type: type[R], base: R | None = None) -> R:
    """Apply `args` to `base`, or to the defaults of `record_type`. Raise `InputError` if
    invalid."""
    fields = record_type.model_fields
    values = {k: v for k, v in vars(args).items() if k in fields and v is not None}
    try:
        return base.replace(**values) if base else record_type(**values)
    except ValidationError as error:
        name, colon, cause = describe_error(error).partition(": ")
        raise InputError(f"{_to_flag(name) if name in values else name}{colon}{cause}.") from None


def _choose_metavar(name: str, annotation: Any) -> str:
    if get_origin(annotation) is Annotated:
        annotation = get_args(annotation)[0]
    by_type = "N" if annotation in (int, float) else "FILE" if annotation is Path else "NAME"
    return _METAVARS.get(name, by_type)


def _to_flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def add_audio_options(parser: ArgumentParser) -> None:
    """Add the options of every command that renders audio to `parser`."""
    add_options(parser, RenderOptions)
    parser.add_argument("--codec", choices=get_args(Codec), help="In place of the room's own.")
    parser.add_argument("--opus-kbps", metavar="N", help="Opus at this bit rate.")


def parse_audio_options(args: Namespace, base: RenderOptions | None = None) -> RenderOptions:
    """Apply the audio options in `args` to `base`, or to the defaults."""
    options = parse_options(args, RenderOptions, base)
    if args.codec or args.opus_kbps:
        channel = parse_options(args, Channel, Channel(codec="opus"))
        return options.model_copy(update={"channel": channel})  # other fields stay unset
    return options

"""`locum models`: the catalogue and the store."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from locum.cli.options import create_actions
from locum.cli.progress import run_job
from locum.errors import InputError
from locum_models import store, tuned
from locum_models.catalogue import Gender, ModelEntry, Role, list_set_names, load_catalogue
from locum_models.errors import InvalidModelError, ModelError
from locum_models.hardware import detection
from locum_models.install import local, packs


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum models` to `parser`."""
    add_action = create_actions(parser)
    add_action("list", _list_models, "show every model")

    get = add_action("get", _download_models, "download models: the only use of the network")
    get.add_argument("names", nargs="+", help=f"models, or the sets {', '.join(list_set_names())}")
    text = "leave out a model when another is the default"
    get.add_argument("--if-needed", action="store_true", help=text)

    add = add_action("add", _add_models, "install a pack, or a model from your own files")
    add.add_argument("path", type=Path, help="a pack, a model's folder, a .gguf or a Piper .onnx")
    add.add_argument("--name", help="what to call it (default: from the file's name)")
    add.add_argument("--gender", choices=get_args(Gender), help="of a Piper voice")
    add.add_argument("--languages", nargs="+", default=(), metavar="CODE", help="default: en")
    add.add_argument("--licence", default="not stated", help="kept with the model")
    add.add_argument("--quantization", default="Q4_K_M", help="of a language model's checkpoint")

    pack = add_action("pack", _pack_models, "copy models to a USB stick, for `add` elsewhere")
    pack.add_argument("names", nargs="*", help="models or sets (default: all that are installed)")
    pack.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder")

    remove = add_action("remove", _remove_model, "delete an installed model")
    remove.add_argument("name")

    verify = add_action("verify", _verify_models, "compare installed models with their checksums")
    verify.add_argument("names", nargs="*", help="models or sets (default: all that are installed)")


def run(args: Namespace) -> int:
    """Run the chosen action. Invalid model files count as bad input."""
    try:
        return int(args.action(args) or 0)
    except InvalidModelError as error:
        raise InputError(str(error)) from None


def _list_models(args: Namespace) -> None:
    catalogue, roles = load_catalogue(), get_args(Role)
    custom = [name for name in store.list_installed_names() if name not in catalogue]
    entries = [*catalogue.values(), *(store.load_receipt(name).entry for name in custom)]
    rows = [("NAME", "ROLE", "STATE", "MB", "LANGUAGES", "SETS", "LICENCE")]
    for entry in sorted(entries, key=lambda entry: roles.index(entry.role)):
        state, size, languages = _format_state(entry), str(entry.size_mb), " ".join(entry.languages)
        sets = " ".join(entry.sets) + ("*" if entry.sources and not entry.run else "")
        rows.append((entry.name, entry.role, state, size, languages, sets, entry.licence))
    for model in tuned.list_models():
        state = "patient-derived" if model.is_present else "gone"
        rows.append((model.name, "recognition", state, "", model.language, "", ""))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print(f"\n* Locum has not been run with it.\nModels are kept in {store.get_root()}")
    advice = detection.recommend_models(detection.detect_hardware())
    if advice.missing:
        names = " ".join(entry.name for entry in advice.missing)
        print(f"\nFor this machine: {advice.reason}")
        print(f"To get the missing {advice.missing_mb} MB: locum models get {names}")


def _format_state(entry: ModelEntry) -> str:
    if not store.is_installed(entry.name):
        return "-"
    if store.find_damage(store.get_root() / entry.name):
        return "damaged"
    is_default = entry.role != "voice" and store.get_default_name(entry.role) == entry.name
    return "default" if is_default else "installed"


def _download_models(args: Namespace) -> None:
    from locum_models.install import download  # importing its HTTP client opens a socket

    names = _expand_sets(args.names, [*load_catalogue()])
    if args.if_needed:
        names = [required for name in names if (required := store.find_required_model(name))]
    for name in names:
        # A model requested by name is checksummed, so that this repairs what `verify` finds.
        run_job(download.download_model(load_catalogue()[name], checksums=name in args.names))
    print(f"Installed: {', '.join(names) or 'nothing more'}")
    if "kokoro" in names and not store.load_receipt("kokoro").entry.speakers:
        print("Kokoro's voice files were not to be had: `locum models add FOLDER` supplies them.")


def _add_models(args: Namespace) -> None:
    if packs.is_pack(args.path):
        print(f"Installed: {_format_entries(run_job(packs.install_pack(args.path)))}")
        return
    options = {name: getattr(args, name) for name in ("gender", "licence", "quantization")}
    job = local.install_model(args.path, args.name, languages=tuple(args.languages), **options)
    entry = run_job(job)
    print(f"Installed {entry.name} ({entry.role}, {entry.size_mb} MB).")
    if entry.role != "voice" and store.get_default_name(entry.role) != entry.name:
        print(f"To make it the default, set LOCUM_{entry.role.upper()}_MODEL={entry.name}.")


def _pack_models(args: Namespace) -> None:
    installed = store.list_installed_names()
    trained = [model.name for model in tuned.list_models()]
    names = _expand_sets(args.names, [*load_catalogue(), *installed, *trained]) or installed
    print(f"Packed: {_format_entries(run_job(packs.write_pack(names, args.out)))}")
    if trained and not args.names:
        print(f"Left out, because they were trained on patients: {', '.join(trained)}")
    print(f"On the other machine, give the folder {args.out} to `locum models add`.")


def _format_entries(entries: list[ModelEntry]) -> str:
    return f"{', '.join(e.name for e in entries)} ({sum(e.size_mb for e in entries)} MB)"


def _remove_model(args: Namespace) -> None:
    local.remove_model(args.name)
    print(f"Removed {args.name}.")


def _verify_models(args: Namespace) -> None:
    installed = store.list_installed_names()
    names = _expand_sets(args.names, [*load_catalogue(), *installed]) or installed
    if not names:
        raise ModelError("No model is installed: run `locum models get starter`.")
    error_count = 0
    for name in names:
        try:
            store.verify_model(name)
            print(f"{name}: sound")
        except ModelError as error:
            print(error)
            error_count += 1
    if error_count:
        raise ModelError(f"{error_count} of {len(names)} models cannot be used.")


def _expand_sets(requested: list[str], known: list[str]) -> list[str]:
    names = []
    for name in requested:
        members = [entry.name for entry in load_catalogue().values() if name in entry.sets]
        if not members and name not in known:
            raise InputError(f'There is no model or set "{name}": see `locum models list`.')
        names += members or [name]
    return list(dict.fromkeys(names))

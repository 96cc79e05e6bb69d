"""Entry points of the Welcome and Models pages."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from pydantic import Field

from locum.records.base import Record
from locum.running.events import Job
from locum_models import store, tuned
from locum_models.catalogue import Gender, ModelEntry, Role, load_catalogue
from locum_models.errors import ModelError
from locum_models.hardware import detection, readiness
from locum_models.hardware.readiness import Runtime, probe_runtimes
from locum_models.progress import Progress


@dataclass(frozen=True)
class ModelStatus:
    """One row of the model table."""

    name: str
    role: str
    state: str
    """Default, Installed, Damaged, Not installed or, for a tuned one, Patient data or Gone."""
    size_mb: int | None
    languages: tuple[str, ...]
    licence: str

    @property
    def installed(self) -> bool:
        return self.state in ("Default", "Installed", "Damaged")

    @property
    def needs_download(self) -> bool:
        """Whether a download would install or repair the model."""
        return self.state in ("Not installed", "Damaged") and self.name in load_catalogue()


@dataclass(frozen=True)
class Inventory:
    """The hardware, all models, and those `proposed` for this hardware with the `reason`."""

    hardware: detection.Hardware
    models: list[ModelStatus]
    proposed: list[ModelStatus]
    reason: str

    @property
    def can_make_visit(self) -> bool:
        usable = {model.role for model in self.models if model.state in ("Default", "Installed")}
        return usable.issuperset(readiness.VISIT_ROLES)


def load_inventory() -> Inventory:
    """List the catalogue's, custom and tuned models. It loads no runtime, so a thread suffices."""
    hardware, catalogue = detection.detect_hardware(), load_catalogue()
    proposal = detection.recommend_models(hardware)
    models = [_get_model_status(entry) for entry in catalogue.values()]
    models += [_get_custom_status(n) for n in store.list_installed_names() if n not in catalogue]
    for model in tuned.list_models():
        state = "Patient data" if model.is_present else "Gone"
        models.append(ModelStatus(model.name, "recognition", state, None, (model.language,), ""))
    roles = (*get_args(Role), "")
    models.sort(key=lambda model: roles.index(model.role))
    names = {entry.name for entry in proposal.models}
    proposed = [model for model in models if model.name in names]
    return Inventory(hardware, models, proposed, proposal.reason)


def _get_custom_status(name: str) -> ModelStatus:
    try:
        return _get_model_status(store.load_receipt(name).entry)
    except ModelError:
        return ModelStatus(name, "", "Damaged", None, (), "")


def _get_model_status(entry: ModelEntry) -> ModelStatus:
    state = "Installed"
    if not store.is_installed(entry.name):
        state = "Not installed"
    elif store.find_damage(store.get_root() / entry.name):
        state = "Damaged"
    elif entry.role != "voice":
        with suppress(ModelError):  # another model's receipt is damaged, as its own row shows
            state = "Default" if store.get_default_name(entry.role) == entry.name else state
    return ModelStatus(entry.name, entry.role, state, entry.size_mb, entry.languages, entry.licence)


def probe_devices() -> Job[list[Runtime]]:
    """Return each runtime with the device that it uses."""
    yield Progress("Looking for a GPU", 0, 1)
    return probe_runtimes()


def check_readiness() -> Job[str]:
    """Return the text that `locum check` prints."""
    yield Progress("Starting each runtime", 0, 1)
    report = readiness.check_readiness()
    return f"{report.verdict}\n\n{report}"


def download_models(names: Sequence[str]) -> Job[Sequence[str]]:
    """Download and return `names`. The only job that uses the network; it gets no other data."""
    from locum_models.install.download import download_model

    for name in names:
        yield from download_model(load_catalogue()[name], checksums=True)
    return names


class ModelMetadata(Record):
    """The user's description of a custom model. Attribute docstrings are the form's tooltips."""

    name: str | None = None
    """What to call it. Left out, it comes from the file's name."""
    languages: tuple[str, ...] = ("en",)
    """Codes with commas between them: en, ja, ko."""
    licence: str = "not stated"
    gender: Gender | None = Field(None, title="Gender of a voice")
    quantization: str = "Q4_K_M"
    """Used only when a language model's checkpoint has to be converted."""


def add_custom_model(path: Path, metadata: ModelMetadata) -> Job[list[str]]:
    """Install the model at `path`, and return a list of its name."""
    from locum_models.install.local import install_model

    return [(yield from install_model(path, **metadata.model_dump())).name]


def install_model_pack(directory: Path) -> Job[list[str]]:
    """Install the pack in `directory`, and return the names of its models."""
    from locum_models.install.packs import install_pack

    return [entry.name for entry in (yield from install_pack(directory))]


def create_model_pack(names: Sequence[str], output_directory: Path) -> Job[int]:
    """Pack the models `names` into `output_directory`, and return how many were packed."""
    from locum_models.install.packs import write_pack

    return len((yield from write_pack(names, output_directory)))


def find_damaged_models(names: Sequence[str]) -> Job[list[str]]:
    """Return the models among `names` that fail their checksums."""
    damaged = []
    for index, name in enumerate(names):
        yield Progress("Comparing checksums", index, len(names))
        try:
            store.verify_model(name)
        except ModelError:
            damaged.append(name)
    return damaged


def remove_models(names: Sequence[str]) -> Job[Sequence[str]]:
    """Delete and return the models `names`."""
    from locum_models.install.local import remove_model

    for index, name in enumerate(names):
        yield Progress(f"Removing {name}", index, len(names))
        remove_model(name)
    return names

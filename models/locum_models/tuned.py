"""The registry of models trained on patients, which stay in the user's directory.

They are never a default and never packed, because the store does not count them as installed.
"""

import hashlib
import os
from pathlib import Path

from pydantic import ValidationError

from locum_assets import get_home_directory
from locum_models.catalogue import FrozenModel
from locum_models.errors import ModelError


class TunedModel(FrozenModel):
    """The location of a model that was fine-tuned from the model `base`."""

    name: str
    folder: Path
    base: str
    language: str

    @property
    def is_present(self) -> bool:
        return (self.folder / "model.bin").is_file()

    def require_directory(self) -> Path:
        """Return the model's directory, or raise `ModelError` if its weights are gone."""
        if not self.is_present:
            raise ModelError(
                f"The tuned model {self.name} is no longer in {self.folder}: the folder was moved, "
                "or a patient that it was trained on was forgotten."
            )
        return self.folder


def register_model(directory: Path, base: str, language: str) -> TunedModel:
    """Register the faster-whisper model in `directory` under a name that reveals no patient."""
    directory = directory.resolve()
    size = base if base.startswith("whisper-") and Path(base).name == base else "whisper"
    name = f"{size}-tuned-{hashlib.sha256(os.fsencode(directory)).hexdigest()[:6]}"
    model = TunedModel(name=name, folder=directory, base=base, language=language)
    _get_root().mkdir(mode=0o700, parents=True, exist_ok=True)
    temporary_path = _get_root() / f"{name}.{os.getpid()}"
    temporary_path.write_text(model.model_dump_json(indent=1), encoding="utf-8")
    temporary_path.replace(_get_root() / f"{name}.json")
    return model


def list_models(*, skip_corrupt: bool = False) -> list[TunedModel]:
    """Return every registered model, including those deleted or on an unmounted drive.

    A corrupt entry raises `ModelError` unless `skip_corrupt`.
    """
    models = []
    for path in sorted(_get_root().glob("*.json")):
        try:
            models.append(TunedModel.model_validate_json(path.read_bytes()))
        except ValidationError:
            if not skip_corrupt:
                raise ModelError(f"{path} is damaged: delete it, which deletes no model.") from None
    return models


def find_model(name: str) -> TunedModel | None:
    """Return the registered model called `name`, or None."""
    return next((m for m in list_models() if m.name == name), None) if "-tuned-" in name else None


def unregister_models(directory: Path) -> int:
    """Unregister the models under `directory`, and return their count."""
    root = directory.resolve()
    models = [p for p in list_models(skip_corrupt=True) if p.folder.is_relative_to(root)]
    for model in models:
        (_get_root() / f"{model.name}.json").unlink(missing_ok=True)
    return len(models)


def _get_root() -> Path:
    return get_home_directory() / "tuned"

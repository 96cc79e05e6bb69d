"""The data behind `locum check`. It starts every runtime, so the window runs it in a child."""

import platform
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from typing import get_args

from locum_models import store
from locum_models.catalogue import Role
from locum_models.errors import ModelError
from locum_models.hardware import detection, devices
from locum_models.hardware.devices import Device

_ROLE_PURPOSES = {
    "language": "writing visits and notes",
    "voice": "speaking",
    "recognition": "hearing",
    "checkpoint": "fine-tuning",
    "embedding": "judging notes and comparing texts",
    "entailment": "checking turns and notes",
}
VISIT_ROLES = ("language", "voice", "entailment")


@dataclass(frozen=True)
class Runtime:
    """An inference library with its `device`, or None and the `error` that stops it starting."""

    name: str
    purpose: str
    device: Device | None
    error: str = ""


def probe_runtimes(*, include_torch: bool = False) -> list[Runtime]:
    """Start each runtime, and torch if `include_torch`. Native code may abort the process."""
    probes = [
        ("llama.cpp", "writing", _probe_llama),
        ("onnxruntime", "voices", _probe_onnxruntime),
        ("CTranslate2", "recognition", _probe_ctranslate2),
    ]
    if include_torch:
        probes.append(("torch", "judging", devices.select_torch_device))
    return [_probe_runtime(*probe) for probe in probes]


def _probe_runtime(name: str, purpose: str, probe: Callable[[], Device]) -> Runtime:
    try:
        return Runtime(name, purpose, probe())
    except (ImportError, OSError, RuntimeError, ModelError) as error:
        return Runtime(name, purpose, None, str(error))


def _probe_llama() -> Device:
    from locum_models.llama import LanguageModel, initialize_backend

    device = initialize_backend()
    if device.kind == "cpu" or not store.list_installed("language"):
        return device
    with LanguageModel() as model:  # whether it fits on the GPU is known only after loading
        return model.device


def _probe_onnxruntime() -> Device:
    from onnx import TensorProto, helper

    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [1]) for name in "xy")
    graph = helper.make_graph([helper.make_node("Relu", ["x"], ["y"])], "probe", [x], [y])
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)])
    return devices.create_onnx_session(model.SerializeToString())[1]


def _probe_ctranslate2() -> Device:
    from locum_models.whisper import Recogniser, select_device

    devices.load_cublas(12)  # exposes a broken GPU build even without a GPU
    device = select_device()
    whispers = [entry for entry in store.list_installed("recognition") if entry.engine == "whisper"]
    if device.kind == "cpu" or not whispers:
        return device
    return Recogniser(whispers[-1].name).device


@dataclass(frozen=True)
class RoleState:
    """A role's usable `models`, the default first, or none and the `error`."""

    role: str
    purpose: str
    models: tuple[str, ...]
    error: str = ""


@dataclass(frozen=True)
class Readiness:
    """The state of the installation. `errors` lists what is damaged or prevents making a visit."""

    software: str
    hardware: detection.Hardware
    runtimes: tuple[Runtime, ...]
    roles: tuple[RoleState, ...]
    errors: tuple[str, ...]

    @property
    def verdict(self) -> str:
        return "\n  ".join(["To fix", *self.errors]) if self.errors else "Ready to make visits."

    def __str__(self) -> str:
        lines = [self.software, str(self.hardware), "", "Runtimes"]
        for runtime in self.runtimes:
            device = runtime.device or "does not start"
            lines.append(f"  {runtime.purpose:<12} {runtime.name}: {device}")
        lines += ["", f"Models in {store.get_root()}"]
        for state in self.roles:
            if state.models:
                default, *others = state.models
                also = f" (also {', '.join(others)})" if others else ""
                lines.append(f"  {state.role:<12} {default}{also}")
            else:
                lines.append(f"  {state.role:<12} Not ready for {state.purpose}. {state.error}")
        return "\n".join(lines)


def check_readiness() -> Readiness:
    """Probe every runtime, and locate every installed model."""
    probed = probe_runtimes(include_torch=True)
    errors = [f"{item.name} does not start: {item.error}" for item in probed if item.device is None]
    roles = []
    for role in get_args(Role):
        present = False
        try:
            name = store.get_default_name(role)
            present = store.is_installed(name)
            names = dict.fromkeys([name, *(entry.name for entry in store.list_installed(role))])
            for item in names:
                store.locate_model(item)
            roles.append(RoleState(role, _ROLE_PURPOSES[role], tuple(names)))
        except ModelError as error:
            roles.append(RoleState(role, _ROLE_PURPOSES[role], (), str(error)))
            if present or role in VISIT_ROLES:
                errors.append(str(error))
    python, hardware = platform.python_version(), detection.detect_hardware()
    software = f"Locum {version('locum')}, Python {python}, {platform.platform()}"
    return Readiness(software, hardware, tuple(probed), tuple(roles), tuple(errors))

"""A bundle's list of components with their licences, and its system requirements."""

import csv
import json
import re
import shutil
import zipfile
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import Path, PurePosixPath
from typing import NamedTuple

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_MAX_LICENCE_NAME_LENGTH = 100
"""Some packages put a licence's whole text where its name belongs."""


class Component(NamedTuple):
    """One row of COMPONENTS.csv."""

    kind: str
    name: str
    version: str
    licence: str
    source: str


def write_components(conda_prefixes: list[Path], bundle: Path) -> None:
    """Write COMPONENTS.csv and the licence texts of `bundle` and of its `conda_prefixes`."""
    licence_directory = bundle / "licences"
    rows = [read_wheel_component(wheel, licence_directory) for wheel in bundle.glob("wheels/*.whl")]
    for prefix in conda_prefixes:
        rows += _read_conda_components(prefix, licence_directory)
    for receipt in bundle.glob("models/*/locum-model.json"):
        record = json.loads(receipt.read_bytes())
        source, _, revision = record["origin"].partition("@")
        entry = record["entry"]
        rows.append(Component("model", entry["name"], revision, entry["licence"], source))
    rows.sort(key=lambda row: (row.kind, row.name.lower()))
    with (bundle / "COMPONENTS.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([Component._fields, *rows])


def read_wheel_component(wheel: Path, licence_directory: Path) -> Component:
    """Describe `wheel`, and copy its licence texts to `licence_directory`."""
    with zipfile.ZipFile(wheel) as archive:
        paths = [PurePosixPath(name) for name in archive.namelist() if not name.endswith("/")]
        metadata = next(p for p in paths if p.match("*.dist-info/METADATA") and len(p.parts) == 2)
        fields = message_from_bytes(archive.read(str(metadata)))
        licences = [
            path
            for path in paths
            if path.is_relative_to(metadata.parent / "licenses")  # PEP 639: under any name
            or (_LICENCE_FILE.search(path.name) and path.suffix != ".py")
        ]
        if licences:
            licence_directory.mkdir(exist_ok=True)
            texts = [f"===== {p}\n\n".encode() + archive.read(str(p)) + b"\n" for p in licences]
            (licence_directory / f"{fields['Name']}.txt").write_bytes(b"".join(texts))
    classifiers = [c for c in fields.get_all("Classifier", []) if c.startswith("License ::")]
    declared = str(fields.get("License", ""))
    licence = (
        fields["License-Expression"]
        or (declared if len(declared) < _MAX_LICENCE_NAME_LENGTH and declared != "UNKNOWN" else "")
        or "; ".join(name.split(" :: ")[-1] for name in classifiers)
        or (f"see licences/{fields['Name']}.txt" if licences else "not stated")
    )
    links = [link.split(", ")[-1] for link in fields.get_all("Project-URL", [])]
    source = fields["Home-page"] or next(iter(links), "")
    return Component("Python package", fields["Name"], fields["Version"], licence, source)


def _read_conda_components(prefix: Path, licence_directory: Path) -> Iterator[Component]:
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        licences = Path(record["extracted_package_dir"], "info", "licenses")
        if licences.is_dir():
            shutil.copytree(licences, licence_directory / record["name"], dirs_exist_ok=True)
        licence = record.get("license") or "not stated"
        yield Component("runtime", record["name"], record["version"], licence, "conda-forge")


def compute_system_requirements(bundle: Path) -> dict[str, int]:
    """Return the installed size of `bundle` in bytes, and N in the minimum glibc 2.N."""
    size, glibc = (bundle / "python.tar").stat().st_size, 0
    for wheel in bundle.glob("wheels/*.whl"):
        glibc = max(glibc, min(map(int, re.findall(r"manylinux_2_(\d+)", wheel.name)), default=0))
        with zipfile.ZipFile(wheel) as archive:
            size += sum(member.file_size for member in archive.infolist())
            if wheel.name.endswith("-linux_x86_64.whl"):  # compiled here, so its name says nothing
                libraries = (archive.read(n) for n in archive.namelist() if n.endswith(".so"))
                versions = re.findall(rb"GLIBC_2\.(\d+)", b"".join(libraries))
                glibc = max(glibc, *map(int, versions), 0)
    return {"bytes": size, "glibc": glibc}

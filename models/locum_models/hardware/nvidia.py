"""The NVIDIA GPU as its driver reports it. The installer imports this: standard library only."""

import csv
import os
import shutil
import subprocess
from dataclasses import dataclass

MIN_DRIVER = 580
"""The first driver of CUDA 13, which the pinned torch and onnxruntime-gpu are built with."""
MIN_CAPABILITY = 7.5
"""CUDA 13 has no code for cards older than Turing."""

_FIELDS = "index,uuid,name,memory.total,memory.free,driver_version,compute_cap"


@dataclass(frozen=True)
class Gpu:
    """A GPU with its memory in MB, its driver version and its compute capability."""

    name: str
    total_mb: int
    free_mb: int
    driver: str
    capability: float

    @property
    def incompatibility(self) -> str | None:
        """Why Locum's GPU build cannot use this GPU, or None."""
        if self.capability < MIN_CAPABILITY:
            return f"the {self.name} is too old: Locum needs a GeForce 16 or RTX card, or later"
        if int(self.driver.split(".")[0]) < MIN_DRIVER:
            return f"NVIDIA's driver {self.driver} is too old: install {MIN_DRIVER} or later"
        return None


def detect_gpu() -> Gpu | None:
    """Return CUDA's first GPU, or None. This loads nothing into the process or the GPU."""
    program = shutil.which("nvidia-smi")
    if program is None:
        return None
    first = os.environ.get("CUDA_VISIBLE_DEVICES", "0").split(",")[0].strip()
    try:
        listing = subprocess.check_output(
            [program, f"--query-gpu={_FIELDS}", "--format=csv,noheader,nounits"],
            text=True,
            timeout=20,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        for row in csv.reader(listing.splitlines(), skipinitialspace=True):
            index, uuid, name, total, free, driver, capability = row
            if first and (first == index or uuid.startswith(first)):
                return Gpu(
                    name, _convert_to_mb(total), _convert_to_mb(free), driver, float(capability)
                )
    except (OSError, subprocess.SubprocessError, ValueError):  # no driver, or "[N/A]"
        pass
    return None


def _convert_to_mb(mebibytes: str) -> int:
    return int(mebibytes) * 2**20 // 10**6

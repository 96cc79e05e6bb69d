"""Synthesis CPU time, dropped clips, and the duration, level and SNR of synthetic and real clips.

Run `locum elderly import` and `locum elderly rewrite` on the study first.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from locum.elderly.directory import Study
from locum.elderly.environment import measure_environment
from locum.elderly.settings import PoolOptions, SynthesisOptions
from locum.elderly.synthesis import load_dropped_clips, synthesize_clips
from locum.elderly.voice_pool import build_voice_pool, describe_voice_pool
from locum.running.events import finish


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("study", type=Path)
    directory = parser.parse_args().study
    start_time = time.process_time()
    pool = finish(
        build_voice_pool(directory, PoolOptions(consent=True, consent_by="the benchmark"))
    )
    pool_end_time = time.process_time()
    print(f"{describe_voice_pool(pool)} {pool_end_time - start_time:.0f} core-seconds.", flush=True)
    clips = finish(synthesize_clips(directory, "rewrites", SynthesisOptions()))
    dropped_count = len(load_dropped_clips(directory, "rewrites"))
    print(f"{len(clips)} clips kept and {dropped_count} dropped.", end=" ")
    print(f"{time.process_time() - pool_end_time:.0f} core-seconds.")

    study = Study(directory)
    print("| Quartiles | Seconds | Speech level (dBFS) | Speech over noise (dB) |")
    for name, speech in (("Real", study.load_split("train")), ("Synthetic", clips)):
        environments = [measure_environment(study.load_samples(clip)) for clip in speech]
        rms = [(item.speech_rms, item.noise_rms + 1e-6) for item in environments]
        level, noise = 20 * np.log10(rms).T
        columns = ([clip.seconds for clip in speech], level, level - noise)
        cells = (" / ".join(f"{q:.1f}" for q in np.percentile(c, [25, 50, 75])) for c in columns)
        print(f"| {name} |", *(f"{cell} |" for cell in cells))


if __name__ == "__main__":
    main()

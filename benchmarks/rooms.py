"""Every preset's RT60 against the requested one, as pyroomacoustics measures it."""

import argparse
import time
from pathlib import Path

import numpy as np
from pyroomacoustics.experimental import measure_rt60

from locum.records.voice import SAMPLE_RATE
from locum.scene import rir
from locum.scene.rir import compute_patient_rir, compute_rir
from locum.scene.rooms import list_rooms, load_room
from locum.storage.audio_io import read_audio
from locum.storage.tables import read_table


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    args = parser.parse_args()

    print("| Room | Asked (s) | T30, median (s) | Worst T30 | Worst T20 | Points | Preview (s) |")
    for name in list_rooms():
        room = load_room(name)
        started = time.process_time()
        compute_patient_rir(room)
        seconds = time.process_time() - started
        points = [*room.seats.values(), *room.places.values()]
        responses = [compute_rir(room, point).samples[0] for point in points]
        t30, t20 = (
            np.array([measure_rt60(response, SAMPLE_RATE, decay_db) for response in responses])
            for decay_db in (30, 20)
        )
        worst = [max(times / room.rt60_s - 1, key=abs) for times in (t30, t20)]
        print(
            f"| {name} | {room.rt60_s:.2f} | {np.median(t30):.2f} | {worst[0]:+.0%} "
            f"| {worst[1]:+.0%} | {len(points)} | {seconds:.2f} |"
        )

    print("\n| Measured room | T20 as listed, at 48 kHz (s) | Locum's meter, at 16 kHz (s) |")
    directory = args.data / "measured-rooms"
    for row in read_table(directory / "manifest.csv", ["path", "rt60_t20"]):
        measured = rir.measure_rt60(read_audio(directory / row["path"]))
        print(f"| {row['path'].split('_')[1]} | {row['rt60_t20']} | {measured:.2f} |")


if __name__ == "__main__":
    main()

"""Gaps and overlaps of Locum's timelines, beside those of real talk that it was not fitted to."""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np

from locum.corpus.annotations import read_annotations
from locum.corpus.folder import list_visit_directories
from locum.scene.rooms import DEFAULT_ROOM, load_room
from locum.scene.timeline import arrange_visit
from locum.scene.turn_timing import measure_turn_taking
from primock_clips import (
    list_held_out_consultations,
    load_visit_with_clips,
    synthesize_consultation,
)


def print_row(name, conversations, sounds="-"):
    gaps = np.array(measure_turn_taking(conversations).gaps_s)
    low, median, high = np.percentile(gaps, [5, 50, 95])
    figures = f"{np.mean(gaps < 0):.0%} | {median:.2f} | {low:.2f} | {high:.2f}"
    print(f"| {name} | {len(gaps)} | {figures} | {sounds} |")


def print_generated_row(name, voiced_visits, seeds):
    room = load_room(DEFAULT_ROOM)
    conversations, segments, sounds, minutes = [], [], 0, 0
    for number, (visit, clips) in enumerate(voiced_visits):
        for seed in range(number * seeds, (number + 1) * seeds):
            scene = arrange_visit(visit.replace(seed=seed), clips, room)
            conversations.append([(t.start, t.end, t.speaker) for t in scene.visit.turns])
            silences = [i for i, turn in enumerate(visit.turns) if turn.entry == "after-silence"]
            segments += [conversations[-1][a:b] for a, b in pairwise([0, *silences, None])]
            sounds, minutes = sounds + len(scene.sounds), minutes + scene.length / 16000 / 60
    print_row(name, conversations, f"{sounds / minutes * 9:.0f}")
    if len(segments) > len(conversations):
        print_row("The same, without the silences of examinations", segments)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, default=Path("out/voiced"))
    parser.add_argument("--count", type=int, default=4, help="consultations to voice")
    parser.add_argument("--seeds", type=int, default=3, help="timelines of each")
    parser.add_argument("--corpus", type=Path, help="also visits made by `locum visits`")
    args = parser.parse_args()

    pairs = list_held_out_consultations(args.data)
    print("| Talk | Changes | Overlap | Median (s) | 5th (s) | 95th (s) | Sounds in 9 min |")
    everything = sorted(pairs[0][0].parent.glob("*.TextGrid"))
    for name, days in (("Real, fitted to", ("day1", "day2")), ("Real, held out", ("day3",))):
        recordings = read_annotations([path for path in everything if path.name.startswith(days)])
        print_row(
            name,
            [
                [(interval.start, interval.end, interval.speaker) for interval in recording]
                for recording in recordings
            ],
        )
    transcripts = (synthesize_consultation(paths, args.work) for paths in pairs[: args.count])
    print_generated_row("Locum, voicing held-out transcripts", transcripts, args.seeds)
    if args.corpus:
        visits = map(load_visit_with_clips, list_visit_directories(args.corpus))
        print_generated_row("Locum, generated visits", visits, args.seeds)


if __name__ == "__main__":
    main()

"""The accuracy on synthetic sounds of a classifier that was trained only on real ones."""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve

from locum.records.seeds import create_rng
from locum.scene.rir import compute_rir
from locum.scene.rooms import load_room
from locum.scene.sound_classes import classify_directory, load_sound_classes
from locum.scene.sound_synthesis import synthesize_sound
from locum.storage.audio_io import read_audio
from sound_classifier import extract_features, score_leave_one_out, train_classifier


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--count", type=int, default=50, help="sounds of each class")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    classes = load_sound_classes()
    paths = sorted((args.data / "office-sounds").glob("*/*.flac"))
    rows = [extract_features(read_audio(path)) for path in paths]
    labels = [classify_directory(path.parent.name, classes) for path in paths]
    print(f"Real clips, leaving one out: {score_leave_one_out(rows, labels):.0%} of {len(rows)}")
    classify = train_classifier(rows, labels)

    room = load_room("examination")
    points = {**room.places, **room.seats, "mouth": room.seats["patient"]}
    print("| Class | Dry | In the examination room | Dry, most often taken for |")
    scores = []
    for label in sorted(set(labels)):
        dry = [
            synthesize_sound(classes[label], create_rng(args.seed, label, n), female=n % 2 == 1)
            for n in range(args.count)
        ]
        response = compute_rir(room, points[classes[label].at]).samples[0]
        predicted_dry = classify([extract_features(sound) for sound in dry])
        predicted_wet = classify([extract_features(fftconvolve(sound, response)) for sound in dry])
        scores.append([np.mean(predicted_dry == label), np.mean(predicted_wet == label)])
        confusions = Counter(predicted_dry[predicted_dry != label].tolist()).most_common(1)
        mistake = confusions[0][0] if confusions else ""
        print(f"| {label} | {scores[-1][0]:.0%} | {scores[-1][1]:.0%} | {mistake} |")
    print("| All | {:.0%} | {:.0%} | |".format(*np.mean(scores, axis=0)))


if __name__ == "__main__":
    main()

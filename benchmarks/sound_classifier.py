"""A classifier of short sounds, for training on real recordings and testing on synthetic ones.

Its features are the usual bag of frames (cepstra and their changes) with a few measures of the
envelope, and its model is linear discriminant analysis with shrinkage. Level does not matter.
"""

import numpy as np
from scipy.fft import dct
from scipy.signal import stft

RATE = 16_000
BANDS = 40
RANGE_DB = 50  # real clips have a noise floor and synthetic ones have none: hide both
ACTIVE_DB = 25
SHRINKAGE = 0.5


def extract_features(samples):
    frequencies, _, spectrum = stft(np.pad(samples, 800), RATE, nperseg=512, noverlap=352)
    power = np.abs(spectrum) ** 2
    mel = 2595 * np.log10(1 + frequencies / 700)
    edges = np.linspace(mel[2], mel[-8], BANDS + 2)
    bank = np.maximum(0, 1 - np.abs(mel - edges[1:-1, None]) / (edges[1] - edges[0]))
    bands = bank @ power
    decibels = 10 * np.log10(bands / bands.max() + 10 ** (-RANGE_DB / 10))
    level = 10 * np.log10(bands.sum(0) / bands.sum(0).max() + 10 ** (-RANGE_DB / 10))
    active = level > -ACTIVE_DB
    first, last = np.flatnonzero(active)[[0, -1]]

    cepstra = dct(decibels, axis=0, norm="ortho")[1:13]
    changes = np.gradient(cepstra, axis=1)
    active_power = power[2:-8, active] + 1e-6 * power.max()
    flatness = np.log(active_power).mean(0) - np.log(active_power.mean(0))
    envelope = 10 ** (level[first : last + 1] / 20)
    pulse = np.abs(np.fft.rfft(envelope, 1024)) ** 2  # frames are 10 ms apart
    rates = np.fft.rfftfreq(1024, 0.01)
    octaves = [pulse[(rates >= low) & (rates < 2 * low)].sum() for low in (1.5, 3, 6, 12, 24)]
    return np.concatenate(
        [
            cepstra[:, active].mean(1),
            cepstra[:, active].std(1),
            changes[:6, active].std(1),
            np.log(np.array(octaves) / pulse.sum()),
            [flatness.mean(), flatness.std(), np.log(last - first + 1)],
            [active[first : last + 1].mean(), level[active].std()],
        ]
    )


def train_classifier(rows, labels):
    """Returns a function from rows of features to labels."""
    rows, labels = np.array(rows), np.array(labels)
    center, spread = rows.mean(0), rows.std(0)
    scaled = (rows - center) / spread
    names = np.unique(labels)
    means = np.array([scaled[labels == name].mean(0) for name in names])
    within = np.cov((scaled - means[np.searchsorted(names, labels)]).T)
    inverse = np.linalg.inv((1 - SHRINKAGE) * within + SHRINKAGE * np.diag(np.diag(within)))

    def classify_rows(unseen):
        offsets = ((np.array(unseen) - center) / spread)[:, None] - means
        return names[np.einsum("ncf,fg,ncg->nc", offsets, inverse, offsets).argmin(1)]

    return classify_rows


def score_leave_one_out(rows, labels):
    """Return the leave-one-out accuracy on the training clips."""
    correct = [
        train_classifier(rows[:i] + rows[i + 1 :], labels[:i] + labels[i + 1 :])([rows[i]])[0]
        == labels[i]
        for i in range(len(rows))
    ]
    return float(np.mean(correct))

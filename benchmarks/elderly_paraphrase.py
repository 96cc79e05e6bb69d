"""The fraction of paraphrases about later life, with and without a topic cue, and CPU time.

An entailment model classifies them. It is independent of the generator and is not given the topics.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

from locum.elderly.directory import Study
from locum.elderly.ingest.pipeline import import_speech
from locum.elderly.paraphrase import paraphrase_texts
from locum.elderly.settings import ImportOptions, ParaphraseOptions
from locum.running.events import finish
from locum_models.encoders.entailment import Entailer

HYPOTHESES = ("This is about an older person.", "This is about life in old age.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument(
        "--out", type=Path, required=True, help="output directory, reused to resume"
    )
    parser.add_argument("--uncued", type=int, default=50, help="how many to write without a cue")
    args = parser.parse_args()

    texts = {}
    for name, cued in (("cued", True), ("uncued", False)):
        study = Study(args.out / name)
        finish(import_speech(args.data / "accented-read-speech", study.directory, ImportOptions()))
        if not cued:
            training = study.load_split("train")
            excluded = set(sorted(training, key=lambda clip: clip.id)[args.uncued :])
            study.save_utterances(
                [item for item in study.load_utterances() if item not in excluded]
            )
        start_time = time.process_time()
        paraphrases = finish(paraphrase_texts(study.directory, ParaphraseOptions(cued=cued)))
        rejected = Counter(item.rejected for item in paraphrases if item.rejected)
        seconds = time.process_time() - start_time
        print(
            f"{name}: {len(paraphrases)} in {seconds:.0f} core-seconds, rejected {dict(rejected)}"
        )
        texts[name] = [item.text for item in paraphrases if not item.rejected]
    texts["originals"] = [item.original for item in paraphrases]

    judge = Entailer()
    print(f"| Texts | n | About later life, by {judge.name} |")
    for name, group in texts.items():
        verdicts = [judge.classify_pairs([(text, claim) for text in group]) for claim in HYPOTHESES]
        match_count = sum(
            any(v.entailed > 0.5 for v in item) for item in zip(*verdicts, strict=True)
        )
        print(f"| {name} | {len(group)} | {match_count / len(group):.0%} |")


if __name__ == "__main__":
    main()

import pytest

from locum.cli import main
from locum.cognition.directory import CohortDirectory, load_default_styles
from locum.cognition.options import ParaphraseOptions
from locum.cognition.paraphrase import generate_paraphrases, paraphrase_narratives
from locum.cognition.paraphraser import Paraphraser, ParaphraseRequest
from locum.cognition.review import save_styles
from locum.records.narrative import Narrative, Paraphrase, Style
from locum.running.events import finish
from locum.storage.files import read_records
from locum_models.chat import Reply
from locum_models.encoders.embedding import Embedder
from locum_models.errors import ModelError
from locum_models.progress import Progress
from support.cohorts import build_cohort_rows, write_cohort_table

WRITTEN = "My grandson came to stay and we built a kite in the garden shed."
VALID_TEXT = "I had my grandson over, and we made a kite down in the shed."
NARRATIVE = Narrative(id="a", patients=("P1",), score=23, spoken="Um, a kite.", written=WRITTEN)
STYLE = Style(name="plain", manner="plainly", opening="So,")
PARAPHRASER = Paraphraser("en", ParaphraseOptions())


def run_task(*replies, request=ParaphraseRequest(NARRATIVE, STYLE, "slow")):  # noqa: B008
    task = PARAPHRASER.paraphrase_narrative(request, lambda first, second: 0.8)
    model_requests = [next(task)]
    try:
        for reply in replies:
            model_requests.append(task.send(reply))
    except StopIteration as end:
        return end.value, model_requests
    return None, model_requests


@pytest.mark.parametrize(
    ("text", "similarity", "expected"),
    [
        (VALID_TEXT, 0.8, None),
        ("Um, we, we... we made a, uh, a kite. My grandson. In the shed.", 0.8, None),
        ("A kite.", 0.8, "length"),
        (" ".join(f"word{n}" for n in range(300)), 0.8, "length"),
        (
            "孫が泊まりに来たので、庭の物置で一緒に凧を作って、それから公園へ揚げに行きました。",
            0.8,
            "language",
        ),
        ("We made a kite in the shed. " * 4, 0.8, "repetition"),
        ("We made a kite, kite, kite, kite, kite with my grandson.", 0.8, "repetition"),
        (WRITTEN, 1, "copy"),
        (VALID_TEXT, 0.3, "drift"),
        (VALID_TEXT + " Then the plumber came.", 0.8, "drift"),
    ],
)
def test_validation_checks_length_language_repetition_and_drift(text, similarity, expected):
    assert (
        PARAPHRASER.find_rejection_reason(text, WRITTEN, lambda first, second: similarity)
        == expected
    )


def test_validation_applies_same_checks_to_japanese():
    def find_reason(text):
        return Paraphraser("ja", ParaphraseOptions()).find_rejection_reason(
            text, build_cohort_rows("ja")[1][3], lambda *_: 1
        )

    assert find_reason("あのね、孫が来たからね、えーと、庭で凧をこしらえたのよ。") is None
    assert find_reason("孙子来家里住了几天，我们在院子里一起做了风筝。") == "language"
    assert find_reason("孫と凧を作りました。" * 5) == "repetition"
    assert find_reason("孫と図書館へ行ってから、庭で凧をこしらえたのよ。") == "drift"


def test_task_retries_rejected_text_and_gives_up_after_three_attempts():
    paraphrase, model_requests = run_task(
        Reply(" no.", True), Reply(f" {VALID_TEXT} And then we", False)
    )
    assert (paraphrase.text, paraphrase.faults) == (f"So, {VALID_TEXT}", ("length",))
    assert model_requests[0].seed != model_requests[1].seed
    paraphrase, _ = run_task(*[Reply(" no.", True)] * 3)
    assert (paraphrase.text, paraphrase.usable) == ("", False)


def test_task_reports_narrative_that_exceeds_context():
    task = PARAPHRASER.paraphrase_narrative(ParaphraseRequest(NARRATIVE, STYLE, "slow"), min)
    next(task)
    with pytest.raises(StopIteration) as end:
        task.throw(ModelError())
    assert end.value.value.faults == ("too long",)


def test_prompt_contains_fluency_but_not_score_or_speech():
    def build_prompt(fluency, **changes):
        _, (model_request,) = run_task(
            request=ParaphraseRequest(NARRATIVE.replace(**changes), STYLE, fluency)
        )
        return model_request.messages[0].content + model_request.prefill

    assert (
        build_prompt("slow")
        == build_prompt("slow", score=22, spoken="Other words.")
        != build_prompt("fluent")
    )
    assert "The speaker is" not in build_prompt(None)
    assert build_prompt("slow", written="").endswith("Written: a kite.\nSpoken (plainly): So,")


def test_generate_paraphrases_keeps_valid_output_of_real_model(tmp_path):
    requests = [
        ParaphraseRequest(NARRATIVE, style, "fluent") for style in load_default_styles("en")[:4]
    ]
    finish(generate_paraphrases(requests, "en", ParaphraseOptions(), tmp_path / "rewrites.jsonl"))
    paraphrases = read_records(tmp_path / "rewrites.jsonl", Paraphrase)
    assert {paraphrase.key for paraphrase in paraphrases} == {
        PARAPHRASER.compute_key(request) for request in requests
    }
    kept = [paraphrase.text for paraphrase in paraphrases if paraphrase.text]
    assert kept
    narrative, *vectors = Embedder(half=False).embed_texts([NARRATIVE.written, *kept])
    assert min(vector @ narrative for vector in vectors) > 0.499


def test_edited_style_is_regenerated_and_removes_report(cohort, fake_paraphraser):
    def count_generated():
        events = []
        finish(
            paraphrase_narratives(cohort.directory, ParaphraseOptions(unscored=True)), events.append
        )
        return sum(isinstance(event, Progress) for event in events)

    styles = cohort.load_styles()
    assert (len(styles), count_generated(), cohort.report_file.exists()) == (7, 0, True)
    save_styles(cohort.directory, [styles[0].replace(opening="Now then,"), *styles[1:]])
    assert not cohort.report_file.exists()
    assert count_generated() == 2 * 10
    assert cohort.load_paraphrases()[0].text.startswith("Now then,")
    save_styles(cohort.directory, styles)
    assert count_generated() == 0


def test_cancelled_step_resumes_and_blocks_evaluation(tmp_path, fake_paraphraser, capsys):
    directory = tmp_path / "out"
    assert (
        main(["cognition", "import", str(write_cohort_table(tmp_path)), "--out", str(directory)])
        == 0
    )
    job = paraphrase_narratives(directory, ParaphraseOptions())
    for _ in range(30):
        next(job)
    job.close()
    assert main(["cognition", "study", str(directory)]) == 2
    assert "lacks 40 rewrites" in capsys.readouterr().err
    assert main(["cognition", "rewrite", str(directory)]) == 0
    assert len(CohortDirectory(directory).load_cached_paraphrases()) == 70


def test_run_rejects_english_only_model_for_japanese_without_writing(tmp_path, capsys):
    table = write_cohort_table(tmp_path, build_cohort_rows("ja"))
    assert main(["cognition", "run", str(table), "--out", str(tmp_path / "out")]) == 1
    assert 'does not know the language "ja"' in capsys.readouterr().err
    assert not (tmp_path / "out").exists()

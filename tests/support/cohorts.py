"""Invented patients with more fillers at lower scores, and a fake paraphrase generator."""

from locum.cognition.lexicon import load_lexicon
from locum.cognition.paraphraser import Paraphraser, get_source_text
from locum.records.narrative import Paraphrase
from locum.storage.files import append_record
from locum.storage.table_writer import write_table
from locum_models.progress import Progress

SCORES = (30, 22, 29, 28, 23, 30, 26, 29, 28, 25)
STORIES = {
    "en": (
        "I walked to the market with my sister and we bought apples for a pie.",
        "My grandson came to stay and we built a kite in the garden shed.",
        "Last spring I took the train to the coast and watched the fishing boats.",
        "We had a party for my wife and all the old friends sang together.",
        "I planted tomatoes behind the house and the birds ate most of them.",
        "When I was young I worked at the mill and cycled there every morning.",
        "The choir meets on Fridays and afterwards we have tea in the hall.",
        "My dog ran off in the park and a kind boy brought him back.",
        "I knitted a blue scarf for my daughter and posted it before winter.",
        "It snowed all night and I cleared the path so the postman could come.",
    ),
    "ja": (
        "妹と市場へ歩いて行って、りんごを買いました。",
        "孫が泊まりに来て、庭で一緒に凧を作りました。",
        "去年の春は電車で海へ行って、漁船を眺めました。",
        "妻のお祝いをして、昔の友達とみんなで歌いました。",
        "家の裏にトマトを植えたら、鳥に食べられました。",
        "若い頃は工場で働いて、毎朝自転車で通いました。",
        "金曜日は合唱の練習で、その後お茶を飲みます。",
        "公園で犬が逃げて、親切な男の子が連れて来ました。",
        "娘に青いマフラーを編んで、冬の前に送りました。",
        "一晩中雪が降って、朝から玄関の雪かきをしました。",
    ),
}
FILLERS = {"en": "Um... uh, ", "ja": "えーと…あのー、"}
COLUMNS = ("id", "score", "spoken", "written")


def build_cohort_rows(language="en"):
    return [
        [f"P{n:02}", score, FILLERS[language] * ((30 - score) // 2) + story, story]
        for n, (score, story) in enumerate(zip(SCORES, STORIES[language], strict=True), 1)
    ]


def write_cohort_table(directory, rows=None, columns=COLUMNS):
    write_table(directory / "scores.csv", columns, build_cohort_rows() if rows is None else rows)
    return directory / "scores.csv"


def generate_fake_paraphrases(requests, language, options, path):
    """Replace `generate_paraphrases` with the opening, fillers by fluency and the source text."""
    compute_key = Paraphraser(language, options).compute_key
    for done, request in enumerate(requests, 1):
        fillers = FILLERS[language] * {"hesitant": 2, "slow": 4}.get(request.fluency, 0)
        source = get_source_text(request.narrative, load_lexicon(language))
        paraphrase = Paraphrase(
            key=compute_key(request),
            narrative=request.narrative.id,
            patients=request.narrative.patients,
            style=request.style.name,
            fluency=request.fluency,
            text=f"{request.style.opening} {fillers}{source}",
        )
        append_record(path, paraphrase)
        yield Progress("Rewriting", done, len(requests))

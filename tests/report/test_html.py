from html.parser import HTMLParser

from locum.report.charts import IntervalMark, IntervalPlot, format_percent
from locum.report.html import Details, Heading, Summary, Table, write_html
from locum.report.statistics import RateDifference, RateEstimate

RATE = RateEstimate(value=0.25, interval=(0.1, 0.48), count=5, total=20, units=4)
DIFFERENCE = RateDifference(
    value=-0.012, interval=(-0.02, -0.0001), p=0.01, units=9, verdict="lower"
)


class ParsedPage(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)


def test_write_html_escapes_text_and_loads_no_resources(tmp_path):
    text = '</td><img src="x"> BP <120 & {{ 7 * 7 }} 咳'
    inner = [text, Table([text], [[text]]), IntervalPlot(text, [IntervalMark(text, RATE)])]
    write_html(tmp_path / "p.html", text, [Heading(text), Summary([text]), Details(text, inner)])
    page = ParsedPage(tmp_path / "p.html")
    assert page.texts.count(text) == 10
    assert not [tag for tag, attrs in page.tags if tag == "script" or {"src", "href"} & set(attrs)]


def test_interval_plot_positions_value_on_axis_from_zero(tmp_path):
    plot = IntervalPlot("Lost", [IntervalMark("a", RATE)])
    write_html(tmp_path / "p.html", "", [plot])
    assert plot.ticks == [0, 0.1, 0.2, 0.3, 0.4, 0.5]
    assert dict(ParsedPage(tmp_path / "p.html").tags)["circle"]["cx"] == "50.00%"


def test_format_percent_matches_precision_to_interval():
    assert format_percent(RATE) == "25% (10 to 48)"
    assert format_percent(DIFFERENCE) == "−1.2 points (−2.0 to +0.0)"

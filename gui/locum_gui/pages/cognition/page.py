"""The Cognition page and its commands."""

from locum_gui.pages.cognition.dialogs import RunDialog
from locum_gui.pages.cognition.import_tab import ImportTab
from locum_gui.pages.cognition.paraphrases_tab import ParaphrasesTab
from locum_gui.pages.cognition.prediction_tab import PredictionTab
from locum_gui.pages.cognition.results_tab import ResultsTab
from locum_gui.pages.cognition.speech_tab import SpeechTab
from locum_gui.pages.cognition.styles_tab import StylesTab
from locum_gui.pages.study import StudyPage
from locum_gui.state.app_context import AppContext
from locum_gui.state.cohort_session import CohortSession
from locum_gui.widgets.controls import set_primary
from locum_gui.widgets.labels import format_count

_PURPOSE = "Test whether spoken-style rewrites help to predict your patients' scores."


class CognitionPage(StudyPage):
    """Runs a cognition study, with a tab for each step."""

    def __init__(self, context: AppContext) -> None:
        session = CohortSession(context)
        super().__init__(session, "Cognition", _PURPOSE, "cohort")
        self.session = session
        self.add_open_button()
        self.run_button = self.add_command("Run…", self._open_run_dialog, "Ctrl+R")
        self.import_tab = ImportTab(session)
        self.speech = SpeechTab(session)
        self.styles = StylesTab(session)
        self.paraphrases = ParaphrasesTab(session)
        self.results = ResultsTab(session)
        self.prediction = PredictionTab(session)
        steps = {
            "Table": self.import_tab,
            "Speech": self.speech,
            "Styles": self.styles,
            "Rewrites": self.paraphrases,
            "Results": self.results,
            "Predict": self.prediction,
        }
        self.add_steps(steps)
        self.persist_splitter("cognition/speech", self.speech.panes)
        self.persist_splitter("cognition/rewrites", self.paraphrases.panes)
        self.persist_splitter("cognition/results", self.results.panes)
        self.persist_splitter("cognition/predicting", self.prediction.panes)

        self.import_tab.imported.connect(lambda: self.show_tab("Speech"))
        self.tabs.currentChanged.connect(self._stop_playback)

    def update_header(self) -> None:
        snapshot = self.session.snapshot
        self.run_button.setEnabled(self.session.ready)
        set_primary(self.run_button, snapshot is not None)
        if snapshot:
            narratives = snapshot.narratives.values()
            patients = format_count(len({narrative.patient for narrative in narratives}), "patient")
            details = f"{patients}  ·  {snapshot.design.scale.name}"
            unchecked_count = sum(narrative.draft for narrative in narratives)
            first_tab = "Results" if snapshot.report else "Speech"
            self.show_summary(details, unchecked_count, snapshot.cohort.directory, first_tab)

    def clear_sources(self) -> None:
        self.import_tab.clear_source()
        self.prediction.clear_source()

    def _open_run_dialog(self) -> None:
        RunDialog(self, self.session, on_report=lambda: self.show_tab("Results")).open()

    def _stop_playback(self) -> None:
        for tab in (self.speech, self.paraphrases):
            tab.player.stop_playback()

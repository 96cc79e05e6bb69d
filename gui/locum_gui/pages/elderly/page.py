"""The Elderly page and its commands."""

from locum_gui.pages.elderly.comparison_tab import ComparisonTab
from locum_gui.pages.elderly.recordings_tab import RecordingsTab
from locum_gui.pages.elderly.results_tab import ResultsTab
from locum_gui.pages.elderly.review_tabs import ParaphrasesTab, TranscriptsTab
from locum_gui.pages.elderly.training_tab import TrainingTab
from locum_gui.pages.study import StudyPage
from locum_gui.state.app_context import AppContext
from locum_gui.state.study_session import StudySession
from locum_gui.widgets.labels import format_count
from locum_gui.workers.entry_points.elderly import load_study_snapshot

_PURPOSE = "Fine-tune Whisper on your older patients' speech, and measure whether it helped."


class ElderlyPage(StudyPage):
    """Runs a fine-tuning study, with a tab for each step."""

    def __init__(self, context: AppContext) -> None:
        session = StudySession(context, "elderly", load_study_snapshot)
        super().__init__(session, "Elderly", _PURPOSE, "study")
        self.session = session
        self.new_button = self.add_command("New study", self._create_study, "Ctrl+N")
        self.add_open_button()
        self.recordings = RecordingsTab(session)
        self.transcripts = TranscriptsTab(session)
        self.paraphrases = ParaphrasesTab(session)
        self.training = TrainingTab(session)
        self.results = ResultsTab(session)
        self.comparison = ComparisonTab(session)
        steps = {
            "Recordings": self.recordings,
            "Transcripts": self.transcripts,
            "Rewrites": self.paraphrases,
            "Training": self.training,
            "Results": self.results,
            "Try it": self.comparison,
        }
        self.add_steps(steps)

        self.recordings.tab_requested.connect(self.show_tab)
        self.training.finished.connect(lambda: self.show_tab("Results"))
        self.tabs.currentChanged.connect(self._on_tab_changed)

    def update_header(self) -> None:
        self.new_button.setEnabled(not self.session.locked and self.session.directory is not None)
        if snapshot := self.session.snapshot:
            speakers = format_count(len({clip.speaker for clip in snapshot.utterances}), "speaker")
            unchecked_count = sum(clip.draft for clip in snapshot.utterances)
            first_tab = "Results" if snapshot.report else "Recordings"
            self.show_summary(speakers, unchecked_count, snapshot.study.directory, first_tab)

    def clear_sources(self) -> None:
        self.recordings.form.clear_source()
        self.comparison.clear_source()

    def _create_study(self) -> None:
        self.session.open_directory(None)
        self.recordings.form.clear_source()
        self.show_tab("Recordings")

    def _on_tab_changed(self) -> None:
        self.session.save_requested.emit()
        self.comparison.player.stop_playback()

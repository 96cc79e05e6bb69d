"""The open cohort and the edits that the tabs make to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from locum.cognition.review import correct_transcript, reject_paraphrases, save_styles
from locum.records.narrative import Paraphrase, Style
from locum_gui.state.app_context import AppContext
from locum_gui.state.study_session import StudySession
from locum_gui.workers.entry_points.cognition import CohortSnapshot, load_cohort_snapshot


class CohortSession(StudySession[CohortSnapshot]):
    """A study session in which every edit invalidates the report."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context, "cognition", load_cohort_snapshot)

    def edit_transcript(self, narrative_id: str, text: str, checked: bool) -> None:
        """Set a narrative's transcript to `text`. An ASR draft stays one unless `checked`."""
        if self.snapshot and (old := self.snapshot.narratives.get(narrative_id)):
            checked = checked or not old.draft
            new = old.replace(spoken=text, draft=not checked)
            save = partial(correct_transcript, narrative_id=new.id, text=text, checked=checked)
            self._edit_cohort(save, narratives=self.snapshot.narratives | {new.id: new})

    def toggle_rejection(self, paraphrase: Paraphrase) -> None:
        """Reject `paraphrase`, or restore it if it is rejected."""
        if self.snapshot:
            new = paraphrase.replace(rejected=not paraphrase.rejected)
            paraphrases = [new if old.key == new.key else old for old in self.snapshot.paraphrases]
            save = partial(reject_paraphrases, keys=[new.key], rejected=new.rejected)
            self._edit_cohort(save, paraphrases=paraphrases)

    def set_styles(self, styles: Sequence[Style]) -> None:
        """Replace the cohort's styles with `styles`."""
        self._edit_cohort(partial(save_styles, styles=styles), styles=tuple(styles))

    def _edit_cohort(self, save: Callable[[Path], object], **expected: Any) -> None:
        if self.snapshot:
            self.apply_edit(save, replace(self.snapshot, report=None, **expected))

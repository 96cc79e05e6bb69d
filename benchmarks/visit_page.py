"""Visit page responsiveness with the longest visit, and latency from a room edit to its audio.

xvfb-run python benchmarks/visit_page.py VISIT

VISIT is a visit with audio, which is repeated to 47 minutes. Output goes to ALSA's null device.
"""

import argparse
import multiprocessing
import shutil
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import soundfile
from PySide6.QtCore import QTimer

from event_loop import create_delay, open_main_window, print_timing, time_action, wait_until
from locum.corpus.folder import load_visit, save_visit
from locum_gui.state.spectrogram import PEAK_S

MAX_VISIT_S = 47 * 60


def repeat_visit(source: Path, directory: Path) -> None:
    """Repeat the visit in `source`, with its facts and dry clips, into `directory`."""
    from locum.scene import codecs  # deferred: it starts PortAudio before the null device is set
    from locum.speech.voicing import build_clip_requests

    short = load_visit(source)
    length, count = short.audio.duration, len(short.turns)
    repeats = range(round(MAX_VISIT_S / length))

    def shift_times(item, offset_s: float):
        return item.replace(start=item.start + offset_s, end=item.end + offset_s)

    facts = [f.replace(turn=f.turn + n * count) for n in repeats for f in short.case.facts]
    visit = short.replace(
        turns=[
            shift_times(turn, n * length).replace(
                words=[shift_times(w, n * length) for w in turn.words]
            )
            for n in repeats
            for turn in short.turns
        ],
        events=[shift_times(event, n * length) for n in repeats for event in short.events],
        case=short.case.replace(facts=facts),
        audio=short.audio.replace(duration=length * len(repeats)),
    )
    save_visit(visit, directory)
    (directory / "clips").mkdir()
    stored = build_clip_requests(short, source)
    for index, request in enumerate(build_clip_requests(visit, directory)):
        shutil.copy(stored[index % count].path, request.path)
    samples = soundfile.read(source / visit.audio.file, dtype="float32")[0][None]
    codecs.encode_blocks(
        directory / visit.audio.file, [samples] * len(repeats), 1, visit.room.channel
    )


def measure_long_visit(page, directory: Path) -> None:
    session, player, waveform = page.session, page.session.player, page.playback.waveform
    time_action("Shown", lambda: page.open_directory(directory), lambda: player.visit)
    print(f"  {player.duration / 60:.0f} minutes, {len(session.visit.turns)} turns")
    print_timing("Then its spectrogram", waveform.image.isVisible)
    print_timing(
        "Then its whole waveform", lambda: len(player.peaks) * PEAK_S > player.duration - 1
    )
    for seconds in 600, 60, 8:
        image, span = waveform.image.image, (1400, 1400 + seconds)
        time_action(
            f"Zoom to {seconds} s",
            lambda span=span: waveform.show_span(span),
            lambda image=image: waveform.image.image is not image,
        )
    row = session.visit.case.facts[len(session.visit.case.facts) // 2].turn
    edit = partial(session.edits.enter_turn, row, "patient", "I have no idea.", insert=False)
    time_action("An edit, and the second after it", edit, create_delay(1))
    time_action("Undo, and the second after it", session.edits.undo_edit, create_delay(1))
    for speaker in "doctor", "patient":
        solo = partial(session.set_solo_speaker, speaker)
        time_action(
            f"Solo, {speaker}",
            solo,
            lambda expected=speaker: session.solo_speaker == expected and player.source,
        )
        wait_until(lambda: len(player.peaks) * PEAK_S > player.duration - 1)


def measure_room_latency(page) -> None:
    """Print the latency from each room edit to the first audio block sent to the device."""
    form, room, positions = page.session.form, page.room, []
    page.session.preview_player.position_changed.connect(positions.append)

    def measure_delay(change) -> tuple[float, float]:
        page.session.preview_player.stop_playback()
        positions.clear()
        QTimer.singleShot(0, change)
        result = wait_until(lambda: positions)
        wait_until(lambda: room.preview.decay and not page.session.preview_player.playing)
        return result

    page.show_tab(room)
    room.auto_play.setChecked(True)
    print(f"First sound, with the voices to load: {measure_delay(room.wet_button.click)[0]:.2f} s")
    for name, preset in form.library.rooms.items():
        x, y, _ = preset.seats["patient"]
        changes = [
            partial(form.set_room, name),
            partial(room.floor_plan.moved.emit, "patient", x + 0.4, y + 0.3),
            partial(room.editor.rt60.setValue, round(preset.rt60_s * 1.5, 2)),
            room.editor.snr.stepUp if preset.noise else room.editor.level.stepUp,
        ]
        seconds, stalls = zip(*map(measure_delay, changes), strict=True)
        formatted = " ".join(f"{value:.2f}" for value in seconds)
        print(
            f"{name:14} preset, seat, RT60, noise: {formatted} s; stall {max(stalls) * 1000:.0f} ms"
        )
    form.set_room("waiting-room")
    wait_until(lambda: room.preview.decay)
    for title, change in (
        ("RT60 4 s", partial(room.editor.rt60.setValue, 4)),
        ("then cardioid", partial(room.editor.pattern.setCurrentText, "Cardioid")),
    ):
        print(f"waiting-room, {title}: {measure_delay(change)[0]:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("visit", type=Path)
    parser.add_argument("--only", choices=("visit", "rooms"))
    args = parser.parse_args()
    with open_main_window() as window:
        directory = args.visit
        if args.only != "rooms" and load_visit(directory).audio.duration < 0.9 * MAX_VISIT_S:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
                directory = window.context.output_directory / "long"
                executor.submit(repeat_visit, args.visit, directory).result()
        page = window.show_page("visit")
        wait_until(lambda: page.session.form.is_ready)
        if args.only != "visit":
            measure_room_latency(page)
        if args.only != "rooms":
            page.show_tab(page.personas)
            measure_long_visit(page, directory)


if __name__ == "__main__":
    main()

"""From dry clips to a finished recording: arrange, spatialize, mix and encode."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from locum.corpus import folder
from locum.corpus.folder import get_audio_name, get_track_name
from locum.records.room import Audio, Channel, RenderOptions, Room, Track
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE, Clip
from locum.scene import codecs
from locum.scene.mixing import Spatializer, generate_room_noise, mix_streams
from locum.scene.sound_classes import load_sound_classes, require_known
from locum.scene.timeline import arrange_visit


def require_renderable(visit: Visit, room: Room, directory: Path, options: RenderOptions) -> None:
    """Raise `InputError` if rendering would replace a foreign or edited file in `directory`."""
    names = [get_audio_name((options.channel or room.channel).codec), folder.RTTM_FILE]
    for number in range(1, len(visit.speakers) + 1) if options.tracks else ():
        names += [get_track_name(number, "dry"), get_track_name(number, "wet")]
    ledger = folder.load_ledger(directory)
    for name in names:
        ledger.require_replaceable(directory / name)


def render_visit(
    visit: Visit,
    clips: Sequence[Clip],
    room: Room,
    directory: Path,
    options: RenderOptions | None = None,
) -> Visit:
    """Write the audio to `directory`, and return `visit` with its times, events, room and audio.

    The output is deterministic in the arguments. Unedited audio of an earlier rendering is removed.
    """
    options = options or RenderOptions()
    room = room.replace(channel=options.channel or room.channel)
    for label in room.sounds:
        require_known(label, load_sound_classes(), "class of sound")
    scene = arrange_visit(visit, clips, room, options.sounds)
    spatializer = Spatializer(visit, clips, room, options.stereo)
    shape = (2 if options.stereo else 1, scene.length)

    streams = [spatializer.render_speech(*item) for item in scene.speech.items()]
    streams += spatializer.render_sounds(scene.sounds)
    streams.append(generate_room_noise(room, shape, visit.seed))

    name = get_audio_name(room.channel.codec)
    tracks = []
    directory.mkdir(parents=True, exist_ok=True)
    ledger = folder.load_ledger(directory)
    with ExitStack() as files:  # no file is renamed into position until all are written
        path = files.enter_context(ledger.write_file(directory / name))
        gain = codecs.encode_limited(path, mix_streams(streams, *shape), shape, room.channel)
        for number, speaker in enumerate(scene.speech if options.tracks else (), 1):
            dry = Track(speaker=speaker, kind="dry", file=get_track_name(number, "dry"))
            wet = Track(speaker=speaker, kind="wet", file=get_track_name(number, "wet"))
            chunks = scene.speech[speaker]
            blocks = mix_streams([chunks], 1, scene.length)
            path = files.enter_context(ledger.write_file(directory / dry.file))
            codecs.encode_limited(path, blocks, (1, scene.length), Channel())
            blocks = mix_streams([spatializer.render_speech(speaker, chunks)], *shape)
            path = files.enter_context(ledger.write_file(directory / wet.file))
            codecs.encode_blocks(path, (block * gain for block in blocks), shape[0], Channel())
            tracks += [dry, wet]
        folder.clear_stored_recording(directory)
    for path in folder.list_audio_files(directory):
        if path.name not in {name, *(track.file for track in tracks)}:
            ledger.remove_file(path)

    audio = Audio(
        file=name,
        sample_rate=codecs.get_sample_rate(room.channel),
        duration=scene.length / SAMPLE_RATE,
        channels=shape[0],
        tracks=tuple(tracks) or None,
    )
    return scene.visit.replace(room=room, audio=audio, render_options=options, hearing=None)

"""Recordings that are wired oddly, unfinished, damaged or of a format that can't be read."""

import numpy as np
import pytest
import soundfile

from voice.hearing.audio.recording import BadRecording, read_recording

RATE = 16_000
TONE = (0.3 * np.sin(np.arange(RATE) * 0.2)).astype(np.float32)


@pytest.mark.parametrize("wiring", [(1, 1), (1, -1), (0, 1), (1, 0), (0, 0, -1, 1)], ids=str)
def test_the_voice_keeps_its_level_however_the_channels_are_wired(wiring, tmp_path):
    soundfile.write(tmp_path / "a.wav", TONE[:, None] * wiring, RATE)
    assert np.abs(read_recording(tmp_path / "a.wav")) == pytest.approx(np.abs(TONE), abs=1e-3)


@pytest.mark.parametrize("subtype", ["PCM_16", "PCM_24", "FLOAT"])
def test_a_wav_whose_recorder_never_wrote_the_length_is_read_whole(subtype, tmp_path):
    path = tmp_path / "a.wav"
    soundfile.write(path, TONE, RATE, subtype)
    head, _, rest = path.read_bytes().partition(b"data")
    path.write_bytes(b"RIFF\x24\0\0\0" + head[8:] + b"data\0\0\0\0" + rest[4:])
    assert read_recording(path) == pytest.approx(TONE, abs=1e-3)


def damaged(path):
    soundfile.write(path, np.tile(TONE, 3), RATE)
    whole = path.read_bytes()
    return whole[: len(whole) // 2] + bytes(4000)


def soundless(path):
    soundfile.write(path, TONE[:0], RATE)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        ("memo.m4a", lambda _: b"\0\0\0\x1cftypM4A " + bytes(200), "MPEG-4.*Convert"),
        ("memo.wav", lambda _: b"\x1a\x45\xdf\xa3" + bytes(200), "WebM.*Convert"),
        ("memo.amr", lambda _: b"#!AMR\n" + bytes(200), "AMR.*Convert"),
        ("cut.mp3", damaged, "cut short.*again"),
        ("cut.flac", damaged, "cut short.*again"),
        ("header.wav", soundless, "no sound.*again"),
        ("empty.wav", lambda _: b"", "empty.*again"),
    ],
)
def test_a_bad_file_gets_its_own_cause_and_cure_and_no_more(name, make, words, tmp_path, capfd):
    path = tmp_path / name
    path.write_bytes(make(path))
    with pytest.raises(BadRecording, match=f"{name} .*{words}"):
        read_recording(path)
    assert capfd.readouterr().err == ""

"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice.hearing.audio.samples import RATE, Samples

BANDS = 80
WINDOW = 400
HOP = 160


def log_mel(samples: Samples) -> NDArray[np.float32]:
    """One column for each 10 ms."""
    padded = np.pad(samples, WINDOW // 2, mode="reflect")
    windows = sliding_window_view(padded, WINDOW)[::HOP][:-1] * np.hanning(WINDOW + 1)[:-1]
    power = np.abs(np.fft.rfft(windows)).astype(np.float32) ** 2
    # Not `@`: that wakes BLAS threads, which then spin against the network's own.
    mel = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(), power), 1e-10))
    return np.asarray((np.maximum(mel, mel.max() - 8) + 4) / 4, np.float32)


@cache
def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale: linear to 1 kHz (15 mel), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    shape = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(shape, 0) * 2 / (high - low), np.float32)

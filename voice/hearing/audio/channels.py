"""Mixes the channels of a microphone or a recording into one."""

import numpy as np

from voice.hearing.audio.samples import Samples

_MEMORY_SECONDS = 30.0  # Shorter follows a moved plug sooner; longer keeps the echo steadier.
_OPPOSED = -0.7  # Channels that correlate below this are one signal, wired both ways round.


class Downmixer:
    """An average of channels that a silent one does not weaken, nor an inverted one cancel."""

    def __init__(self, rate: int) -> None:
        self._memory = _MEMORY_SECONDS * rate
        self._products = np.zeros((1, 1))

    def mono(self, block: Samples) -> Samples:
        """A new array, from the stream's next block. Each column is a channel."""
        if block.shape[1] == 1 or not len(block):
            return block[:, 0].copy()
        centred = np.nan_to_num(block - block.mean(axis=0, dtype=np.float64), posinf=0, neginf=0)
        self._products = self._products * np.exp(-len(block) / self._memory) + centred.T @ centred
        sizes = np.sqrt(self._products.diagonal()) + 1e-12
        lead = int(np.argmax(sizes > sizes.max() / 2))
        signs = np.where(self._products[lead] < _OPPOSED * sizes * sizes[lead], -1, 1)
        return np.asarray(block @ (signs * sizes.max() / sizes.sum()), np.float32)

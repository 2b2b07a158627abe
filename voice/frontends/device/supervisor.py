"""Keeps the sound device running, and gets the same one back when it is lost."""

import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

from voice.child import ChildLost
from voice.frontends.device import Block, Device, NoDevice, Opened, has_microphone
from voice.frontends.inbox import Inbox

_FIRST_RETRY, _SLOWEST_RETRY = 0.25, 4.0  # Each try starts a process, so they thin out.
_LOOK_SECONDS = 15.0  # So does each look for a microphone, which a kiosk may go on with for days.
_SETTLING_SECONDS = 0.3  # A headset that has just come back swallows what it is first sent.


class DeviceSupervisor:
    """A thread that reads the device. `on_block` runs there, and `on_change` on the main one."""

    def __init__(
        self,
        inbox: Inbox,
        on_block: Callable[[Opened, Block], None],
        on_change: Callable[[Device | None], None],
    ) -> None:
        self._inbox, self._on_block, self._on_change = inbox, on_block, on_change
        self._closed = threading.Event()
        self._device: Device | None = None
        self._seek_microphone = False

    def keep(self, device: Device | None, seek_microphone: bool) -> None:
        """Take over a device. With none, wait for any that can be had."""
        self._device, self._seek_microphone = device, seek_microphone
        self._inbox.spawn(self._run)

    def close(self) -> None:
        self._closed.set()
        if device := self._device:
            device.close()

    def _run(self) -> None:
        device = self._device or self._reopen(None)
        while device:
            with closing(device), suppress(ChildLost):
                self._pass_blocks(device)
            self._inbox.post(partial(self._on_change, None))
            device = self._reopen(device.opened)

    def _pass_blocks(self, device: Device) -> None:
        """Returns once a microphone that was missing has been plugged in."""
        seeking = self._seek_microphone and not device.opened.microphone
        found = threading.Event()
        next_look = time.monotonic() + _LOOK_SECONDS
        while not self._closed.is_set() and not found.is_set():
            block = device.read()
            self._on_block(device.opened, block)
            if seeking and block.at > next_look:
                next_look = block.at + _LOOK_SECONDS
                self._inbox.spawn(lambda: found.set() if has_microphone() else None)

    def _reopen(self, before: Opened | None) -> Device | None:
        """Each try is a new process, because PortAudio lists the devices only once."""
        wait = _FIRST_RETRY
        while not self._closed.wait(wait):
            try:
                device = self._device = Device(before=before)
                settled = time.monotonic() + _SETTLING_SECONDS
                while time.monotonic() < settled:
                    device.read()
            except (NoDevice, ChildLost, OSError):
                if self._device:
                    self._device.close()
                wait = min(wait * 1.5, _SLOWEST_RETRY)
            else:
                self._inbox.post(partial(self._on_change, device))
                return device
        return None

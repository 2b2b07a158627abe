"""The sound device. Its stream lives in a child process, because a frozen one can't be closed."""

from voice.frontends.device.link import Device, has_microphone, play
from voice.frontends.device.messages import Block, NoDevice, Opened

__all__ = ["Block", "Device", "NoDevice", "Opened", "has_microphone", "play"]

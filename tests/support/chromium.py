"""Real Chromium, driven by Playwright, with a file for its microphone."""

import base64
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
import soundfile

from tests.support.command import PATIENCE

_OFF_THE_NETWORK = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_HEADLESS = (
    "--headless",
    "--remote-debugging-port=0",
    "--mute-audio",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--disable-default-apps",
    "--disable-background-timer-throttling",
    "--disable-renderer-backgrounding",
    "--password-store=basic",
)
# Keeps all that the page plays, and lets a test speak into the microphone at a moment of its own.
_TAPS = """
window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when = 0) {
  if (!this.fromTest) {
    const { currentTime, baseLatency } = this.context;
    const wait = Math.max(0, when - currentTime) + baseLatency;
    const left = this.buffer.getChannelData(0);
    played.push({ at: performance.now() + 1000 * wait, rate: this.buffer.sampleRate, left });
    if (played.length > 3000) played.shift();
  }
  return start.call(this, when);
};
"""
_TAKE_PLAYED = """() => new Promise((done) => {
  const reader = new FileReader();
  reader.onload = () => done(reader.result.split(",")[1] ?? "");
  const blocks = played.splice(0).filter((b) => b.rate == 48000);
  reader.readAsDataURL(new Blob(blocks.map((b) => b.left)));
})"""
_MOUTH = """
const mouth = new AudioContext({ sampleRate: 48000 });
const air = mouth.createMediaStreamDestination();
const hum = new ConstantSourceNode(mouth, { offset: 0 });
hum.connect(air);
hum.start();
navigator.mediaDevices.getUserMedia = async () => (mouth.resume(), air.stream.clone());
window.speak = (samples) => new Promise((done) => {
  const buffer = mouth.createBuffer(1, samples.length, 48000);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(mouth, { buffer });
  source.fromTest = true;
  source.onended = () => done(performance.now());
  source.connect(air);
  source.start();
});
"""


@contextmanager
def chromium(microphone=None):
    """A browser. `microphone` is a WAV file, which it plays once each time that a page opens it."""
    names = ("chromium", "chromium-browser", "google-chrome")
    program = os.environ.get("LANTERNLESS_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), 0
    )
    if not program:
        pytest.skip("this needs Chromium, on the path or in LANTERNLESS_CHROMIUM")
    flags = [*_OFF_THE_NETWORK, "--use-fake-ui-for-media-stream"]
    flags += ["--use-fake-device-for-media-stream"]
    flags += [f"--use-file-for-fake-audio-capture={microphone}%noloop"] if microphone else []
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    driver = pytest.importorskip("playwright.sync_api").sync_playwright()
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile, driver as playwright:
        # A plain child shares the test's priority and its Ctrl-C. One that Playwright starts won't.
        command = [program, *_HEADLESS, *flags, f"--user-data-dir={profile}", "about:blank"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                note, deadline = Path(profile, "DevToolsActivePort"), time.monotonic() + PATIENCE
                while not (note.exists() and note.read_text().count("\n")):
                    assert process.poll() is None and time.monotonic() < deadline, "no Chromium"
                    time.sleep(0.05)
                port = note.read_text().split()[0]
                yield playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}")
            finally:
                process.terminate()


def open_page(browser, url, *, by_voice=False, mouth=False, script="", **options):
    """A page in a profile of its own. Its `faults` are its errors, and any request elsewhere."""
    page = browser.new_context(**options).new_page()
    page.set_default_timeout(PATIENCE * 1000)
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on("console", lambda m: "Security Policy" in m.text and page.faults.append(m.text))
    page.on("request", lambda r: r.url.startswith(url.split("#")[0]) or page.faults.append(r.url))
    voice = f"localStorage.setItem('by-voice', '{str(by_voice or mouth).lower()}');"
    page.add_init_script(_TAPS + _MOUTH * mouth + voice + script)
    page.goto(url)
    return page


def type_line(page, line):
    page.fill("#line", line)
    page.press("#line", "Enter")


def told(page, text):
    page.locator("#transcript", has_text=text).wait_for()


def speak(page, samples):
    """Into a page that was opened with `mouth`. Returns the page's time when the sound ended."""
    return page.evaluate("(samples) => speak(samples)", np.round(samples, 4).astype(float).tolist())


def played(page):
    """The Keeper's left channel, at 48 kHz, since the last call."""
    return np.frombuffer(base64.b64decode(page.evaluate(_TAKE_PLAYED)), np.float32)


def write_microphone(path, samples, after=0.0):
    soundfile.write(path, np.pad(samples, (round(48_000 * after), 48_000)), 48_000, "PCM_16")

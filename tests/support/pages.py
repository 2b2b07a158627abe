"""`lanternless serve` on loopback, and pages for it that are scripts and not browsers."""

import asyncio
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from random import Random

import aiohttp
import numpy as np

from tests.support.command import PATIENCE
from tests.support.room import FileRoom
from tests.support.session import TODAY
from voice.app.interpreter import Interpreter
from voice.app.loop import MainLoop
from voice.app.phones import ServerSwitch
from voice.dialogue.keeper import Keeper
from voice.dialogue.protocol import Closing
from voice.dialogue.seats.seated_keeper import SeatedKeeper
from voice.dialogue.start import Start
from voice.frontends.inbox import Inbox
from voice.frontends.protocol import Frontend, Playback
from voice.frontends.web.site import Site
from voice.storage import DiskStore

ALL_ROLES = Site(("lead", "seat", "screen"), port=0)


@contextmanager
def serving(folder, *words, env=None):
    """The running command, with its address as `url`. Its own sound card is made of files."""
    with FileRoom(folder) as room:
        game = room.run("serve", "--port", 0, *words, env=env)
        game.url, game.room = game.wait("serving")["url"], room
        yield game


@contextmanager
def hosting(dialogue=None, site=ALL_ROLES):
    """A server in this process, with a Keeper whose speech takes no time.

    The result has `url`, `events` and `inbox`, and `server` once there is one.
    """
    dialogue = dialogue or SeatedKeeper(Keeper(DiskStore(), Start(), Random(0), TODAY))
    inbox, host = Inbox(), _Host()
    frontends = [playback := Playback(inbox), host]
    with closing(ServerSwitch(inbox, dialogue, playback, frontends)) as switch:
        frontends.append(switch)
        host.inbox, host.frontends = inbox, frontends
        loop = MainLoop(Interpreter(dialogue, frontends), inbox, frozen=False)
        if site:
            switch.serve(site)
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(loop.run, playback.open(), None)
            try:
                yield host
            finally:
                inbox.post(Closing())
                running.result()


class _Host(Frontend):
    def __init__(self):
        self.events, self.transcript = [], []

    @property
    def server(self):
        return self.frontends[-1].server

    @property
    def url(self):
        return self.server.url

    def of(self, kind):
        return [event.fields for event in self.events if event.type == kind]

    def log(self, event):
        self.events.append(event)

    def show(self, text):
        self.transcript.append(text)


class Browsers:
    """A thread for `ScriptedPage`s, so that they answer pings while a test waits."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self._pages = []
        self.session = self.call(self._session())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for page in self._pages:
            page.drop()
        self.call(self.session.close())
        self.loop.call_soon_threadsafe(self.loop.stop)

    def call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(PATIENCE)

    def request(self, url, body=None, **options):
        """The status, the text and the headers of the answer. With a `body`, it is a POST."""

        async def ask():
            method = "GET" if body is None else "POST"
            data = json.dumps(body) if isinstance(body, dict) else body
            async with self.session.request(method, url, data=data, **options) as answer:
                return answer.status, await answer.text(errors="replace"), answer.headers

        return self.call(ask())

    def join(self, url, role="seat", *, delay=lambda: 0, connect=True, **wish):
        status, text, _ = self.request(url + "join", {"role": role, **wish})
        assert status == 200, text
        self._pages.append(page := ScriptedPage(self, url, json.loads(text), delay))
        return page.connect() if connect else page

    async def _session(self):
        return aiohttp.ClientSession()


class ScriptedPage:
    """Speaks the page's protocol. Each message, either way, is held up for `delay()` seconds."""

    def __init__(self, browsers, url, ticket, delay):
        self._browsers, self._delay = browsers, delay
        self.url, self.token, self.seat = url, ticket["token"], ticket["seat"]
        self.messages, self.sound, self.shown = [], [], None
        self.pings, self.closed = 0, False
        self._epoch = time.monotonic() - len(self.seat) * 1000  # Each has a clock of its own.
        self._socket, self._tasks = None, []

    @property
    def view(self):
        return self.shown["view"]

    def connect(self, audible=True):
        self._browsers.call(self._open())
        self.send(type="output", audible=audible, reader=False)
        self.until(lambda: self.shown)
        return self

    def drop(self):
        """Lose the connection, as a phone does when it locks."""

        async def close():
            for task in self._tasks:
                task.cancel()
            if self._socket:
                await self._socket.close()

        self._browsers.call(close())
        self.shown = None

    def send(self, data=None, **message):
        data = json.dumps(message) if data is None else data
        self._browsers.loop.call_soon_threadsafe(self._hold, self._out, data)

    def type(self, line):
        self.send(type="line", text=line)

    def press(self, keypad=True):
        self.send(type="press", at=self._now(), keypad=keypad)

    def speak(self, samples):
        """One utterance at 16 kHz, in real time, between two stretches of a quiet room."""
        self.send(type="listen", rate=16_000)
        sound = np.concatenate([np.zeros(6400), samples, np.zeros(24_000)])
        sound += np.random.default_rng(0).normal(0, 1e-4, len(sound))
        for at in range(0, len(sound), 1600):
            self.send((sound[at : at + 1600] * 32767).astype("<i2").tobytes())
            time.sleep(0.1)

    def texts(self, kind="entry", by=None):
        found = (m for m in self.messages if m["type"] == kind and by in (None, m.get("by")))
        return " ".join(m["text"] for m in found)

    def until(self, found, timeout=PATIENCE):
        deadline = time.monotonic() + timeout
        while not (result := found()):
            assert time.monotonic() < deadline, f"It never came: {self.texts()[-600:]} {self.shown}"
            time.sleep(0.01)
        return result

    def _now(self):
        return (time.monotonic() - self._epoch) * 1000

    def _hold(self, queue, data):
        queue.put_nowait((time.monotonic() + self._delay(), data))

    async def _open(self):
        self._socket = await self._browsers.session.ws_connect(
            f"{self.url}socket?token={self.token}"
        )
        self._out, incoming, self.closed = asyncio.Queue(), asyncio.Queue(), False
        work = self._read(incoming), _pass(incoming, self._take), _pass(self._out, self._write)
        self._tasks = [asyncio.create_task(each) for each in work]

    async def _read(self, incoming):
        async for message in self._socket:
            self._hold(incoming, message.data)
        self._hold(incoming, None)

    async def _write(self, data):
        with suppress(ConnectionError):
            await (self._socket.send_bytes if isinstance(data, bytes) else self._socket.send_str)(
                data
            )

    async def _take(self, data):
        if isinstance(data, bytes):
            self.sound = [*self.sound[-500:], np.frombuffer(data, "<i2")]
        elif not isinstance(data, str):
            self.closed = True
        elif (message := json.loads(data))["type"] == "ping":
            self.pings += 1
            self.send(type="pong", ping=message["ping"], at=self._now())
        else:
            self.messages.append(message)
            self.shown = message if message["type"] == "view" else self.shown


async def _pass(queue, deliver):
    """In order, as TCP would."""
    while True:
        due, data = await queue.get()
        await asyncio.sleep(due - time.monotonic())
        await deliver(data)

"""The page in real Chromium: by voice, by keyboard, under axe, and over plain requests."""

import re
from dataclasses import replace

import numpy as np
import pytest

from tests.room.test_games import likeness
from tests.support.chromium import chromium, open_page, played, told, type_line, write_microphone
from tests.support.pages import ALL_ROLES, hosting, serving
from tests.support.quick import seed_with_single_digits
from tests.support.room import sound_of
from tests.support.speech import clips
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.library.export import deal_json
from voice.script import Say
from voice.script.english import number
from voice.speaking import Renderer, RenderSettings, open_voice

pytestmark = pytest.mark.room
LONG = pytest.mark.long
KEYS_HELD = (0, 0, 1, 2, 3)


@pytest.fixture
def browser():
    with chromium() as made:
        yield made


def choose(page, label):
    page.locator("#choices").get_by_role("button", name=label, exact=True).click()


def give_number(page, count):
    """The keypad ignores a touch in its first moment, which may be a second slap."""
    page.wait_for_selector("#keypad")
    page.wait_for_timeout(500)
    page.locator("#keypad").get_by_role("button", name=str(count), exact=True).press("Enter")


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def speech_likeness(sound, sentence):
    """How well the loudness of any stretch follows that of the Keeper's voice saying this."""
    voice = open_voice("system")
    try:
        wanted = Renderer(voice).render(Say(sentence), RenderSettings(speed=450))[:, 0]
    finally:
        voice.close()
    one, other = (
        np.abs(s[: len(s) // 480 * 480]).reshape(-1, 480).mean(1) for s in (wanted, sound)
    )
    windows = np.lib.stride_tricks.sliding_window_view(other, len(one))
    return max(np.corrcoef(one, window)[0, 1] for window in windows if window.std())


@LONG
def test_a_card_is_won_and_a_lock_opened_with_recorded_speech(tmp_path):
    digits = [clip for clip in clips("digit") if clip.held_out]
    yeses = [clip.path for clip in clips("yesno") if clip.text == "yes"]
    codes = {c.means: c.path for c in clips("code") if len(c.means) == 3 and "0" not in c.means}
    seed, shelf = next(
        (seed, shelf)
        for seed in range(999)
        for shelf in deal_json(seed, short=True)["shelves"][:1]
        if shelf["code"] in codes
    )
    microphone = tmp_path / "microphone.wav"
    write_microphone(microphone, np.zeros(1))

    def say(*ways):
        """Chromium plays the file from its start whenever the page opens the microphone."""
        for way in ways:
            game.settle(0.1)
            page.uncheck("#by-voice")
            write_microphone(microphone, sound_of(way), after=1.0)
            game.skip()
            page.check("#by-voice")
            if game.wait("heard", source="voice")["verdict"] == "accept":
                return
        raise AssertionError(f"Not understood: {ways}")

    def type_when_quiet(line):
        game.settle()
        game.skip()
        type_line(page, line)
        game.wait("heard", source="keys")

    with serving(tmp_path) as game, chromium(microphone) as browser:
        page = open_page(browser, game.url, by_voice=True)
        page.click("#alone")
        game.wait("listening")
        race = seed_with_single_digits("easy")
        for line in (f"easy labyrinth seed {race}", "start", "draw"):
            type_when_quiet(line)
        before = played(page)
        game.wait("quiet", cut_off=False)
        right = number(deck(race, "easy")[0].solutions[0])
        say(*[clip.path for clip in digits if clip.text == right][:1])
        game.wait("card_won", player="falcon", by="answer")
        game.wait("quiet")
        game.settle(1.0)
        after, last = played(page), game.events("said")[-1]["text"]
        assert likeness(after, "card_won") > 0.7 > likeness(before, "card_won")
        assert speech_likeness(after, last) > 0.85
        told(page, last)
        attempt = f"try {shelf['clue']} on {shelf['name']}"
        for line in ("main menu", f"short library seed {seed}", "start", attempt):
            type_when_quiet(line)
        played(page)
        say(codes[shelf["code"]])
        say(*yeses[:3])
        game.wait("lock_opened")
        game.wait("quiet")
        game.settle(1.0)
        assert likeness(played(page), "lock_opened") > 0.7
        assert page.faults == []


@LONG
def test_a_seat_presses_and_speaks_its_claim(browser, tmp_path):
    answer = number(deck(4, "normal")[0].solutions[0])
    with serving(tmp_path) as game:
        falcon, tiger = open_page(browser, game.url), open_page(browser, game.url, mouth=True)
        falcon.click("#sit")
        game.wait("listening")
        tiger.click("#sit")
        told(falcon, "Tiger has a seat")
        for line in ("labyrinth seed 4", "start", "draw"):
            type_line(falcon, line)
        tiger.get_by_role("button", name="Claim!").click()
        tiger.evaluate("(samples) => speak(samples)", sound_of(answer).astype(float).tolist())
        game.wait("card_won", player="tiger")
        type_line(tiger, "my keys")
        tiger.wait_for_function("() => played.length")
        assert tiger.evaluate("played.map((block) => block.rate)") == [24_000]
        assert len(played(falcon)) > 48_000


@LONG
def test_six_pages_play_a_whole_race_and_one_reloads_in_mid_card(browser):
    with hosting() as host:
        pages = [open_page(browser, host.url) for _ in range(6)]
        for page in pages:
            page.click("#sit")
            page.wait_for_selector("#standings .own")
        type_line(pages[0], "labyrinth seed 4")
        choose(pages[1], "start")
        winners = [0, 1, 2, 3, 4, 5, 5, 5, 5, 5]
        held = [0] * 5 + list(KEYS_HELD)
        for place, (card, winner) in enumerate(zip(deck(4, "normal"), winners, strict=False)):
            page = pages[winner]
            choose(page, "draw")
            if place == 2:
                page.wait_for_selector("#big[data-does=claim]")
                page.reload()
                page.locator("#place", has_text=re.compile("dolphin", re.IGNORECASE)).wait_for()
                told(page, card.entrance)
            page.get_by_role("button", name="Claim!").click()
            pages[winner - 1].wait_for_selector("#big[data-does=wait]")
            give_number(page, card.solutions[held[place]])
            page.wait_for_selector("#maze svg")
        assert [won["player"] for won in host.of("card_won")][:6] == [
            *("falcon", "tiger", "dolphin", "penguin", "rabbit", "koala")
        ]
        assert host.of("game_won") == [{"player": "koala"}]
        assert [page.faults for page in pages] == [[]] * 6


@LONG
def test_both_games_are_won_by_keyboard_alone(browser):
    def enter(line):
        heard = len(host.of("heard"))
        tab_to(page, "#line")
        page.keyboard.type(line + "\n")
        page.wait_for_timeout(250)
        while len(host.of("heard")) == heard:
            page.wait_for_timeout(50)

    with hosting() as host:
        page = open_page(browser, host.url)
        page.wait_for_selector("#alone")
        tab_to(page, "#alone")
        page.keyboard.press("Enter")
        page.wait_for_selector("#choices button")
        for line in ("labyrinth seed 4", "start"):
            enter(line)
        for card, keys in zip(deck(4, "normal"), KEYS_HELD, strict=False):
            tab_to(page, "#big")
            page.wait_for_selector("#big[data-does=draw]")
            page.wait_for_timeout(500)
            page.keyboard.press("Space")
            page.wait_for_selector("#keypad")
            page.wait_for_timeout(500)
            tab_to(page, f"#keypad button:nth-of-type({card.solutions[keys]})")
            page.keyboard.press("Enter")
            page.wait_for_selector("#maze svg")
            assert page.evaluate("document.activeElement.id") == "big"
        deal = deal_json(4, short=True)
        tries = [f"try {s['clue']} on {s['name']} with {s['code']}" for s in deal["shelves"]]
        for line in ("main menu", "short library seed 4", "start"):
            enter(line)
        for line in (*tries, f"try the door with {deal['door']['code']}"):
            enter(line)
            page.locator("#choices button", has_text="yes").wait_for()
            tab_to(page, "#choices .main")
            page.keyboard.press("Enter")
        page.locator("#standings", has_text="6 of 6 open").wait_for()
        enter("status")
        assert host.of("game_won") == [{"player": "falcon"}]
        assert [escape["door_right"] for escape in host.of("escaped")] == [True]


def states(browser, host, **looks):
    """Each state of the page in turn, as its name and a page that is in it."""
    code = host.server.guard.code
    lead, seat = (open_page(browser, url, **looks) for url in (host.url, host.server.lan_url))
    lead.wait_for_selector("#qr")
    yield "the host's door", lead
    seat.click("#sit")
    seat.wait_for_selector("#trouble")
    yield "a wrong code", seat
    seat.fill("#code", code)
    seat.press("#code", "Enter")
    lead.click("#host")
    lead.wait_for_selector("#standings li")
    yield "the hall", lead
    screen = open_page(browser, f"{host.server.lan_url}#{code}", **looks)
    screen.click("#watch")
    type_line(lead, "labyrinth seed 4")
    choose(lead, "start")
    choose(seat, "draw")
    seat.wait_for_selector("#big[data-does=claim]")
    yield "a hunt", seat
    seat.click("#big")
    seat.wait_for_selector("#keypad")
    yield "a claim", seat
    type_line(seat, str(deck(4, "normal")[0].solutions[0]))
    choose(seat, "why")
    seat.wait_for_selector("#maze .room.walked")
    yield "the maze", seat
    yield "a screen", screen
    choose(lead, "pause")
    choose(lead, "main menu")
    type_line(lead, "short library seed 4")
    type_line(lead, "start")
    lead.check("#reader")
    shelf = deal_json(4, short=True)["shelves"][0]
    type_line(lead, f"try {shelf['clue']} on {shelf['name']} with {shelf['code']}")
    lead.locator("#choices button", has_text="yes").wait_for()
    yield "a question in the library", lead
    choose(lead, "pause")
    lead.locator("#place", has_text="paused").wait_for()
    yield "a pause", lead


@LONG
@pytest.mark.parametrize(("scheme", "width"), [("dark", 320), ("light", 1280)])
def test_axe_finds_nothing_and_nothing_overflows_in_any_state(browser, lan, scheme, width):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    looks = {"color_scheme": scheme, "viewport": {"width": width, "height": 640}}
    with hosting(site=replace(ALL_ROLES, lan=True)) as host:
        for name, page in states(browser, host, **looks):
            found = axe.run(page)
            assert found.violations_count == 0, f"{name}: {found.generate_report()}"
            assert page.evaluate("document.documentElement.scrollWidth") <= width, name
            assert page.faults == []


def test_plain_requests_do_where_sockets_are_refused_and_words_stay_text(browser):
    markup = '<img src="x" onerror="document.title = 1"><b>bold</b>'
    refuse = "WebSocket = class { constructor() { setTimeout(() => this.onclose()) } close() {} }"
    with hosting() as host:
        page = open_page(browser, host.url, script=refuse)
        page.click("#alone")
        choose(page, "labyrinth")
        for line in (markup, f"my name is {markup}"):
            type_line(page, line)
        choose(page, "help")
        told(page, f"my name is {markup}")
        assert page.locator("main img:visible, #transcript b").count() == 0
        assert page.inner_text("#live") == ""
        page.check("#reader")
        type_line(page, "is it saved")
        page.locator("#live", has_text="after every move").wait_for(state="attached")
        assert (page.title(), page.faults) == ("Lanternless", [])


@LONG
def test_for_a_screen_reader_the_keepers_voice_is_silent_and_its_sounds_are_not(browser, tmp_path):
    with serving(tmp_path) as game:
        page = open_page(browser, game.url)
        page.check("#reader")
        page.click("#alone")
        game.wait("listening")
        type_line(page, "is it saved")
        page.locator("#live", has_text="after every move").wait_for(state="attached")
        game.settle(1.0)
        played(page)
        game.skip()
        type_line(page, "rules")
        game.wait("quiet", cut_off=False)
        assert not played(page).any()
        type_line(page, "sound tour")
        page.wait_for_function("() => played.length")

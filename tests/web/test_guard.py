"""Who gets in, and what a bad page can't do to the others. All of it is on loopback."""

import json
import socket
import ssl
import sys
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from types import SimpleNamespace

import aiohttp
import pytest
from cryptography import x509

from tests.support.command import lanternless
from tests.support.pages import ALL_ROLES, hosting
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.kiosk.kiosk import Kiosk
from voice.dialogue.protocol import Typed
from voice.errors import UsageError
from voice.frontends.web import certificate, connection, network, roster
from voice.frontends.web.guard import Guard
from voice.frontends.web.messages import Join, Refused
from voice.frontends.web.network import home_addresses
from voice.frontends.web.site import Site

ON_LAN = replace(ALL_ROLES, lan=True)


@pytest.fixture
def host():
    with hosting() as made:
        yield made


def still_plays(page):
    before = page.texts().count("after every move")
    page.type("is it saved")
    page.until(lambda: page.texts().count("after every move") > before)


def test_the_page_comes_with_a_policy_and_nothing_else_is_served(host, browsers):
    status, text, headers = browsers.request(host.url)
    assert (status, "<title>Lanternless" in text) == (200, True)
    assert "default-src 'none'; script-src 'self'" in headers["Content-Security-Policy"]
    for path in ("..%2froutes.py", "static/../routes.py", "routes.py", "invitation.svg"):
        assert browsers.request(host.url + path)[0] == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test"},
        {"Host": "localhost.elsewhere.test", "Origin": "http://localhost.elsewhere.test"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_gets_nowhere_even_with_a_token(host, browsers, headers):
    assert browsers.request(host.url + "join", {"role": "seat"}, headers=headers)[0] == 403
    assert browsers.request(host.url + "door", headers=headers)[0] == 403
    token = browsers.join(host.url, connect=False).token

    async def connect():
        await browsers.session.ws_connect(f"{host.url}socket?token={token}", headers=headers)

    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        browsers.call(connect())


@pytest.mark.parametrize("path", ["open", "poll", "send"])
def test_a_made_up_token_gets_nowhere(host, browsers, path):
    browsers.join(host.url)
    assert browsers.request(f"{host.url}{path}?token=falcon", b"{}")[0] == 401


def test_on_the_network_joining_takes_the_code_and_guesses_run_out(lan, browsers):
    with hosting(site=ON_LAN) as host:
        url, code = host.server.lan_url, host.server.guard.code
        assert host.of("serving") == [{"url": url}]
        assert code not in browsers.request(url + "door")[1]
        assert browsers.request(url + "invitation.svg")[0] == 404
        assert code in browsers.request(host.url + "door")[1]
        assert "<svg" in browsers.request(host.url + "invitation.svg")[1]
        seated = browsers.join(url, code=f" {code[:3]}-{code[3:]} ")
        guesses = ("", "x" + code, "٣" * 6, code[:-1], code + "0", code)
        answers = [browsers.request(url + "join", {"role": "seat", "code": c}) for c in guesses]
        assert [status for status, *_ in answers] == [403] * 5 + [429]
        assert "joining code" in answers[0][1]
        still_plays(seated)


def test_guesses_from_many_addresses_run_out_too_and_come_back_with_time():
    clock = SimpleNamespace(now=0)
    guard = Guard(lambda: clock.now)
    for address in range(20):
        with pytest.raises(Refused, match="isn't the joining code"):
            guard.check_code("wrong", str(address))
    with pytest.raises(Refused, match="Wait a minute"):
        guard.check_code(guard.code, "another")
    clock.now = 61
    guard.check_code(guard.code, "another")


def test_without_lan_nothing_listens_beyond_the_first_loopback_address(lan, host):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((network.home_addresses()[0], host.server.port))


def test_https_has_a_certificate_that_apple_takes_and_keeps_it(lan, browsers, home):
    path = home / "certificate.pem"
    with hosting(site=ON_LAN) as host:
        port = json.loads(browsers.request(host.url + "door")[1])["secure_port"]
        trusting = ssl.create_default_context(cafile=path)
        assert browsers.request(f"https://{host.server.address}:{port}/", ssl=trusting)[0] == 200
    first = path.read_bytes()
    made = x509.load_pem_x509_certificate(first)
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(days=825)
    assert (
        x509.OID_SERVER_AUTH in made.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    )
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0
    assert certificate.self_signed(path, network.home_addresses()).read_bytes() == first
    assert certificate.self_signed(path, ["127.0.0.3"]).read_bytes() != first


def test_the_owners_certificate_is_used_and_a_bad_one_is_named(lan, browsers, tmp_path):
    own = certificate.self_signed(tmp_path / "own.pem", network.home_addresses())
    with hosting(site=replace(ON_LAN, certificate=own)) as host:
        port = json.loads(browsers.request(host.url + "door")[1])["secure_port"]
        trusting = ssl.create_default_context(cafile=own)
        assert browsers.request(f"https://{host.server.address}:{port}/", ssl=trusting)[0] == 200
    own.write_text("not a certificate")
    for path, cure in ((own, "one PEM file"), (tmp_path / "none.pem", "Check its name")):
        with pytest.raises(UsageError, match=cure), hosting(site=replace(ON_LAN, certificate=path)):
            pass


def test_use_our_phones_opens_the_network_and_speaks_the_address_and_the_code(
    lan, browsers, monkeypatch
):
    monkeypatch.setattr("voice.app.phones._BESIDE_A_DEVICE", Site(("seat", "screen"), port=0))
    with hosting(site=None) as host:
        for line in ("use our phones", "yes"):
            host.inbox.offer(Typed(line))
        host.inbox.offer(Typed("help"))
        assert "One, two, seven, dot, zero, dot, zero, dot, two, colon" in " ".join(host.transcript)
        url, code = host.of("serving")[0]["url"], host.server.guard.code
        assert code in " ".join(host.transcript)
        assert browsers.request(url + "join", {"role": "lead", "code": code})[0] == 403
        still_plays(browsers.join(url, code=code))


def test_no_network_gets_a_clear_line_and_leaves_no_port_open(monkeypatch):
    monkeypatch.setattr("voice.app.phones._BESIDE_A_DEVICE", Site(("seat",), port=0))
    with pytest.raises(UsageError, match="no network"), hosting(site=ON_LAN):
        pass
    with hosting(site=None) as host:
        for line in ("use our phones", "yes", "help"):
            host.inbox.offer(Typed(line))
        assert "no network" in " ".join(host.transcript)
        assert not any(hasattr(frontend, "server") for frontend in host.frontends)


def test_only_private_addresses_of_real_adapters_count_as_the_home_network(monkeypatch):
    ips = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.20"}
    ips |= {"eth0": "8.8.4.4", "eth1": "169.254.3.3", "eth2": ("fe80::1", 0, 2)}
    adapters = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in ips.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert home_addresses() == ["192.168.1.20", "10.8.0.2"]


def test_a_port_in_use_gets_one_clear_line(host):
    done = lanternless("serve", "--port", host.server.port)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "in use" in done.stderr


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "falcon\0", "é" * 300])
def test_a_name_that_is_no_call_sign_is_refused_and_not_echoed(host, browsers, name):
    status, text, _ = browsers.request(host.url + "join", {"role": "seat", "name": name})
    assert (status, text) == (400, "That isn't a call sign. Choose one from the list.")


def test_seats_are_six_and_wait_a_minute_for_their_owners():
    clock = SimpleNamespace(now=0)
    table = roster.Roster(ALL_ROLES.roles, lambda: clock.now)
    tiger = table.join(Join("seat", name=" Tiger "), local=False)
    with pytest.raises(Refused, match="taken"):
        table.join(Join("seat", name="tiger"), local=False)
    assert len({table.join(Join("seat"), local=False).seat for _ in range(5)} | {tiger.seat}) == 6
    with pytest.raises(Refused, match="All six"):
        table.join(Join("seat"), local=False)
    for _ in range(100):
        table.join(Join("screen"), local=False)
    assert table.find(tiger.token) is tiger
    clock.now = 61
    assert table.join(Join("seat", name="tiger"), local=False).seat == "tiger"
    with pytest.raises(Refused):
        table.find(tiger.token)


def test_a_guest_cannot_take_the_loudspeaker_from_the_host(lan, browsers):
    with hosting(site=ON_LAN) as host:
        browsers.join(host.url, "lead")
        wish = {"role": "lead", "code": host.server.guard.code}
        assert browsers.request(host.server.lan_url + "join", wish)[0] == 409


def test_bad_messages_are_refused_in_words_and_the_page_plays_on(host, browsers):
    page = browsers.join(host.url)
    bad = [
        "",
        "{",
        "[" * 3000,
        '{"type":"draw"}',
        '{"type":"line","text":5}',
        b"odd",
        bytes(96_002),
    ]
    bad += [
        '{"type":"press","at":1e999}',
        '{"type":"listen","rate":0}',
        '{"type":"line","text":"\\ud800"}',
    ]
    bad += [json.dumps({"type": "line", "text": "x" * size}) for size in (501, 100_000)]
    for data in bad:
        page.send(data)
    page.until(lambda: sum(m["type"] == "refused" for m in page.messages) == len(bad))
    assert page.texts("refused").count("500 characters") == 2
    still_plays(page)
    for body in (b"{", b"x" * 5000, b"x" * 200_000):
        assert browsers.request(host.url + "join", body)[0] in (400, 413)


@pytest.mark.parametrize(
    ("data", "times"),
    [
        ('{"type":"line","text":"help"}', 2000),
        ("{", 2000),
        (bytes(96_000), 40),
        (bytes(2_000_000), 1),
    ],
    ids=["lines", "nonsense", "sound", "one huge message"],
)
def test_a_flood_is_cut_off_and_the_others_play_on(host, browsers, data, times):
    flooder, other = browsers.join(host.url), browsers.join(host.url)
    for _ in range(times):
        flooder.send(data)
    flooder.until(lambda: flooder.closed)
    still_plays(other)
    assert len(host.of("heard")) < 60
    other.until(lambda: other.shown["seats"] == [other.seat])


def test_a_client_that_never_reads_is_dropped_and_holds_nobody_up(host, browsers, monkeypatch):
    monkeypatch.setattr(connection, "SILENT_SECONDS", 600)  # So that only the backlog can end it.
    other, deaf = browsers.join(host.url), browsers.join(host.url, connect=False)
    with socket.create_connection(("127.0.0.1", host.server.port)) as wire:
        wire.sendall(
            f"GET /socket?token={deaf.token} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        other.until(lambda: deaf.seat in other.shown["seats"])
        page = host.server._roster.find(deaf.token)
        other.until(lambda: page.send(bytes(400_000)) or deaf.seat not in other.shown["seats"])
        still_plays(other)


def test_a_client_that_never_answers_is_dropped(host, browsers, monkeypatch):
    monkeypatch.setattr(connection, "SILENT_SECONDS", 0.3)
    token = browsers.join(host.url, connect=False).token
    assert browsers.request(f"{host.url}open?token={token}", b"")[0] == 204
    while (status := browsers.request(f"{host.url}poll?token={token}", b"")[0]) == 200:
        pass
    assert status == 410


def test_a_kiosks_screen_shows_the_visit_takes_no_input_and_forgets(browsers):
    kiosk = Kiosk(KioskConfig(), Random(1), datetime.now, lambda tally: None)
    with hosting(kiosk, Site(("screen",), port=0)) as host:
        assert browsers.request(host.url + "join", {"role": "seat"})[0] == 403
        screen = browsers.join(host.url, "screen")
        screen.type("hey keeper")
        screen.until(lambda: screen.texts("refused"))
        assert host.of("woke") == []
        host.inbox.offer(Typed("hey keeper"))
        greeting = screen.until(lambda: host.of("woke") and screen.texts())
        host.inbox.offer(Typed("quit"))
        screen.until(lambda: host.of("slept"))
        assert greeting[:20] not in str(browsers.join(host.url, "screen").messages)


def test_a_kiosk_whose_port_is_taken_says_so_and_plays_on(host, home):
    (home / "kiosk.toml").write_text(f"page_port = {host.server.port}\n")
    done = lanternless("kiosk", "--text", stdin="hey keeper\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "there is no page" in done.stdout

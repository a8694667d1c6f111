"""What a visitor gets by HTTP, and what happens to too much of it."""

import io
from unittest.mock import Mock

from game.phones import acting
from game.phones.messages import PHOTO_BYTES
from game.phones.server import limits
from game.phones.server.door import Connection, Door
from game.storage.bundled import ASSETS

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def upload(served, token, header, body=b""):
    """Begin an upload, and return a function that waits for the whole answer."""
    lines = ("POST /photo HTTP/1.1", f"Host: {served.host}", f"Origin: {served.origin}", f"Token: {token}")
    return served.raw("\r\n".join((*lines, header, "", "")).encode() + body)


def test_the_bare_page_is_the_same_files_for_everyone_and_nothing_else_is_served(served, game):
    for path in (ASSETS / "phone").glob("*.[hcj]*"):
        status, text, headers = served.request("GET", f"/{path.name}".removesuffix("index.html"))
        assert (status, text) == (200, path.read_bytes().decode())
        assert not any(word in str(headers) for word in (served.secret, "Ada", "aiohttp", "Python", "Cookie"))
    words = served.request("GET", "/words")[1]
    assert ("Your turn" in words, "Ada" in words) == (True, False)
    for path in ("/settings.json", "/..%2Flocale%2Fde.po", "/%2E%2E/%2E%2E/pyproject.toml"):
        assert served.request("GET", path)[:2] == (404, "404: Not Found")
    assert game.plays_on()


def test_every_answer_carries_a_strict_policy(served):
    for path in ("/", "/missing", "/socket"):
        headers = served.request("GET", path)[2]
        policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
        assert policy["script-src"] == policy["style-src"] == "'self'"
        assert policy["connect-src"] == f"'self' ws://{served.host}"
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_a_foreign_host_or_origin_is_refused_even_with_a_pass(served, game):
    port, good = served.server.port, {"Origin": served.origin, "Token": game.ada.token}
    for method, path, more in (("GET", "/", {}), ("GET", "/socket", UPGRADE), ("POST", "/photo", {})):
        for host in (f"game.invalid:{port}", "127.0.0.1", f"127.0.0.1:{port}.invalid"):
            assert served.request(method, path, good | more | {"Host": host})[0] == 421
        for origin in ("http://game.invalid", "null", "", "http://127.0.0.1:1", served.origin + ".invalid"):
            assert served.request(method, path, good | more | {"Origin": origin})[0] == 403
    assert served.request("GET", "/socket", UPGRADE)[0] == 403
    assert served.request("POST", "/photo", {"Token": game.ada.token}, data=b"photo")[0] == 403
    assert game.plays_on()


def test_a_request_that_is_not_http_is_refused_without_a_word_on_the_console(served, game, capfd, caplog):
    for junk in (b"\x00\xff junk\r\n\r\n", b"GET / HTTP/1.1\r\nCookie: " + b"x" * 10_000 + b"\r\n\r\n"):
        assert b" 400 " in served.raw(junk)()
    assert game.plays_on()
    assert (*capfd.readouterr(), caplog.text) == ("", "", "")


def test_a_flood_of_requests_is_cut_off(served, game, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST", 100)
    answers = served.raw(f"HEAD / HTTP/1.1\r\nHost: {served.host}\r\n\r\n".encode() * 200)()
    assert answers.count(b" 200 OK") < 100
    assert answers.count(b" 429 Too Many Requests") == 1
    assert game.plays_on()


def test_a_flood_of_sockets_closes_the_oldest_and_keeps_nobody_out(served, game, monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 8)
    idle = [served.raw(b"GET / HT") for _ in range(20)]
    silent = [served.connect() for _ in range(20)]
    assert not any(read() for read in idle)
    served.until(lambda: sum(not client.closed for client in silent) <= 8)
    assert game.ben().all("welcome")
    assert game.plays_on()


def test_one_visitors_flood_of_sockets_closes_only_their_own(monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 3)
    door, visitors = Door(), ("guest", "flooder", "flooder", "flooder", "flooder")
    connections = [Connection(visitor, limits.Allowance(), Mock()) for visitor in visitors]
    for connection in connections:
        connection.transport = Mock()
        door.admit(connection)
    assert [connection.lost for connection in connections] == [False, True, True, False, False]


def test_a_strangers_flood_of_bytes_is_left_unread(served, game, monkeypatch):
    monkeypatch.setattr(limits, "BYTE", 1)
    assert not served.raw(f"GET /{'x' * 1000} HTTP/1.1\r\nHost: {served.host}\r\n\r\n".encode())()
    assert game.plays_on()


def test_a_photo_of_the_largest_size_arrives_whole(served, game, monkeypatch):
    photo, taken = bytes(range(256)) * (PHOTO_BYTES // 256), []
    monkeypatch.setattr(acting, "take_photo", lambda panel, picture: taken.append(picture))
    headers = {"Origin": served.origin, "Token": game.ada.token}
    assert served.request("POST", "/photo", headers, data=io.BytesIO(photo))[0] == 204
    assert served.until(lambda: taken) == [photo]
    assert game.plays_on()


def test_a_huge_or_a_chunked_upload_is_refused_before_it_is_read(served, game):
    huge = upload(served, game.ada.token, f"Content-Length: {10**12}", b"x" * 2**20)
    chunked = upload(served, game.ada.token, "Transfer-Encoding: chunked", b"5\r\nphoto\r\n")
    strangers = upload(served, "", "Content-Length: 1000")
    for answer, status, why in (
        (huge(), b"413", b"A photo may be 25 MB at most"),
        (chunked(), b"411", b"The photo did not arrive. Try again, or pick a smaller one."),
        (strangers(), b"403", b"Scan the code on the television"),
    ):
        assert (answer.split()[1], answer.partition(b"\r\n\r\n")[2]) == (status, why)
    assert game.plays_on()


def test_only_one_photo_is_received_at_a_time(served, game):
    ben, headers = game.ben(), {"Origin": served.origin, "Token": game.ada.token}
    upload(served, ben.token, "Content-Length: 1000", b"the beginning")
    served.request("GET", "/")  # The server has begun on the first upload once it has answered this.
    status, why, _headers = served.request("POST", "/photo", headers, data=b"photo")
    assert (status, why) == (429, "Another photo is on its way. Try again in a moment.")
    assert game.plays_on()


def test_an_upload_that_drags_on_is_given_up_and_the_next_is_taken(served, game, monkeypatch):
    ben = game.ben()
    with monkeypatch.context() as patch:
        patch.setattr(limits, "PHOTO_SECONDS", 0.05)
        assert b" 408 " in upload(served, ben.token, "Content-Length: 1000", b"the beginning")()
    assert (
        served.request("POST", "/photo", {"Origin": served.origin, "Token": ben.token}, data=b"x")[0] == 204
    )
    assert ben.refusal() == "That cannot be done now"  # No photo may interrupt a game.
    assert game.plays_on()


def test_an_upload_that_stalls_is_given_up(served, game, monkeypatch):
    monkeypatch.setattr(limits, "STALLED_SECONDS", 0.05)
    assert b" 408 " in upload(served, game.ada.token, "Content-Length: 1000", b"the beginning")()
    assert game.plays_on()

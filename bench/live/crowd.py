"""What one GM does to the server while another table plays. Each deed is prepared first, and returns its answers."""

import gzip
import json
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from time import sleep

import httpx

from bench.nights import one_night, repeated
from tests.archive.playing import export_of, imported, send_import
from tests.support.api import FIGHTER, Campaign

Deed = Callable[[], list[int]]
# An input that is answered quickly is sent this often, this many seconds apart.
TIMES, PAUSE = 3, 1.5


class Crowd:
    def __init__(self, port: int, token: str, session: str) -> None:
        self.port, self.token = port, token
        cookies = {"roundkeeper_session": session}
        self.client = httpx.Client(base_url=f"http://127.0.0.1:{port}", cookies=cookies, trust_env=False, timeout=300)
        self.night = one_night(first := Campaign(self.client, token))
        self.five_nights = repeated(self.night, 5)
        self.campaign = imported(first, self.five_nights)

    def download(self) -> tuple[socket.socket, int]:
        """Of 23 MB, uncompressed. Only its first 3 KB are read."""
        link = socket.create_connection(("127.0.0.1", self.port))
        head = f"GET /api/v1/campaigns/{self.campaign.id}/export HTTP/1.1\r\nHost: bench\r\n"
        link.sendall(f"{head}Authorization: Bearer {self.token}\r\n\r\n".encode())
        return link, int(link.recv(3000).split()[1])


def _again(*requests: Callable[[], httpx.Response]) -> Deed:
    def deed() -> list[int]:
        answers = []
        for _ in range(TIMES):
            answers += [request().status_code for request in requests]
            sleep(PAUSE)
        return answers

    return deed


def _at_once(count: int, request: Callable[[], httpx.Response]) -> list[int]:
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(lambda _: request().status_code, range(count)))


def cancel_100_downloads(crowd: Crowd) -> Deed:
    def cancel() -> int:
        link, status = crowd.download()
        link.close()
        return status

    return lambda: [cancel() for _ in range(100)]


def leave_24_downloads_unread(crowd: Crowd) -> Deed:
    def deed() -> list[int]:
        with ExitStack() as unread:
            opened = [crowd.download() for _ in range(24)]
            for link, _ in opened:
                unread.enter_context(closing(link))
            sleep(5)
        return [status for _, status in opened]

    return deed


def run_six_imports(crowd: Crowd) -> Deed:
    return lambda: _at_once(6, lambda: send_import(crowd.campaign, crowd.five_nights))


def take_four_first_looks_at_50_nights(crowd: Crowd) -> Deed:
    path = f"/gm/{imported(crowd.campaign, repeated(crowd.night, 50)).id}/archive"
    crowd.client.get(path)
    return lambda: _at_once(4, lambda: crowd.client.get(f"{path}/figures"))


def send_300000_wrong_steps(crowd: Crowd) -> Deed:
    body, headers = json.dumps({"steps": [0] * 300_000}), {"Content-Type": "application/json"}
    return _again(lambda: crowd.client.post("/api/v1/rules/naruto/turn", content=body, headers=headers))


def import_a_million_zeros_as_attacks(crowd: Crowd) -> Deed:
    export = export_of(crowd.campaign) | {"fights": [], "steps": []}
    export["characters"][0]["sheet"]["body"]["attacks"] = [0] * 1_000_000
    bomb = gzip.compress(json.dumps(export).encode())
    return _again(lambda: send_import(crowd.campaign, bomb))


def import_five_million_zeros_as_steps(crowd: Crowd) -> Deed:
    bomb = gzip.compress(b'{"steps":[' + b"0," * 4_999_999 + b"0]}")
    return _again(lambda: send_import(crowd.campaign, bomb))


def defend_199_targets(crowd: Crowd) -> Deed:
    campaign = Campaign(crowd.client, crowd.token)
    caster = campaign.add("Kaito", dx=18, jutsu=[{"name": "Fire", "level": 16, "effect": "area"}])
    table = campaign.begin(caster, {"character_id": campaign.add("Bandit", "npc"), "count": 199})
    campaign.do("cast", jutsu="Fire", total=10)
    campaign.do("attack", targets=[each["id"] for each in table["combatants"] if each["id"] != caster], total=10)
    return _again(lambda: campaign.send("defend_all"), lambda: campaign.send("undo"))


def edit_one_sheet_among_2000(crowd: Crowd) -> Deed:
    bandit = crowd.night["characters"][-1]
    cast = [bandit | {"id": f"b{number}", "name": f"Bandit no. {number}"} for number in range(2000)]
    campaign = imported(crowd.campaign, crowd.night | {"characters": cast, "fights": [], "steps": []})
    campaign.table()
    sheets = ({"name": "Boss", "kind": "npc", "sheet": FIGHTER | {"st": 11 + number}} for number in range(TIMES))
    return _again(lambda: campaign.request("PUT", "/characters/b0", next(sheets)))


def open_a_sheet_at_its_limits(crowd: Crowd) -> Deed:
    def named(word: str, count: int, **fields: object) -> list[dict[str, object]]:
        return [{"name": f"{word} {number}", **fields} for number in range(count)]

    campaign = Campaign(crowd.client, crowd.token)
    lists = {"advantages": named("Gift", 300), "attacks": named("Blade", 100), "counters": named("Pouch", 30)}
    skills, jutsu = {f"Skill {number}": 12 for number in range(500)}, named("Jutsu", 100, spells=named("Spell", 12))
    path = f"/gm/{campaign.id}/characters/{campaign.add('Sage', skills=skills, jutsu=jutsu, **lists)}"
    return _again(lambda: crowd.client.get(path), lambda: crowd.client.get(f"{path}/edit"))


DEEDS = (
    cancel_100_downloads,
    leave_24_downloads_unread,
    run_six_imports,
    take_four_first_looks_at_50_nights,
    send_300000_wrong_steps,
    import_a_million_zeros_as_attacks,
    import_five_million_zeros_as_steps,
    defend_199_targets,
    edit_one_sheet_among_2000,
    open_a_sheet_at_its_limits,
)

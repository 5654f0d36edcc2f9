"""`kill -9` under writes. ROUNDKEEPER_TEST_KILLS=50 makes the full run."""

import os
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
from sqlalchemy import select

from app.store.schema import lines, steps
from app.web.config import Config
from tests.support.api import Campaign

KILLS = int(os.environ.get("ROUNDKEEPER_TEST_KILLS", "5"))


class Writer:
    """Numbers its commands. After a kill it repeats the one that got no answer, as the pages do."""

    def __init__(self, campaign, name, kind):
        self.campaign, self.name, self.kind = campaign, name, kind
        self.acknowledged = 0

    def send(self, number):
        key = f"{self.name}{number}"
        self.campaign.do(self.kind, request_key=key, **({"note": key} if self.kind == "note" else {}))

    def send_next(self):
        self.send(self.acknowledged)
        self.acknowledged += 1

    def write_until_killed(self, under_way):
        with suppress(httpx.TransportError):
            while True:
                self.send_next()
                under_way.set()


def stored(database):
    with database.reading() as connection:
        notes = Counter(connection.scalars(select(lines.c.words).where(lines.c.mark == "note")))
        return notes, connection.scalars(select(steps.c.seq).order_by(steps.c.seq)).all()


def test_every_acknowledged_command_survives_and_none_counts_twice(server, database_url):
    campaign = Campaign(server.client(), server.run("token", "Gina").strip())
    campaign.begin(campaign.add("Kaito"))
    writers = [Writer(campaign, "a", "note"), Writer(campaign, "b", "note"), Writer(campaign, "c", "end_turn")]
    chance, database = random.Random(9), Config(DATABASE_URL=database_url, data_dir=server.folder).open_database()
    unanswered_but_stored = 0

    for _ in range(KILLS):
        under_way = threading.Event()
        with ThreadPoolExecutor(len(writers)) as pool:
            writing = [pool.submit(writer.write_until_killed, under_way) for writer in writers]
            under_way.wait(60)
            time.sleep(chance.uniform(0.05, 0.3))
            server.stop(signal.SIGKILL)
            for each in writing:
                each.result()
        server.start()
        extra = len(stored(database)[1]) - 1 - sum(writer.acknowledged for writer in writers)
        # Left open, this connection would spare SQLite its recovery after the next kill.
        database.close()
        assert 0 <= extra <= len(writers)
        unanswered_but_stored += extra
        for writer in writers:
            writer.send_next()
            writer.send(0)

    notes, numbers = stored(database)
    database.close()
    acknowledged = sum(writer.acknowledged for writer in writers)
    assert notes == Counter(f"{each.name}{number}" for each in writers[:2] for number in range(each.acknowledged))
    assert campaign.table()["round"] == 1 + writers[2].acknowledged
    assert numbers == list(range(1, acknowledged + 2))
    print(f"\n{KILLS} kills, {acknowledged} commands, {unanswered_but_stored} stored unanswered and sent again")

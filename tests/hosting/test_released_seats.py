"""Whoever was in under the first release stays in."""

import gzip
import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest

from tests.archive.freeze import DATABASE, FROZEN, open_site

pytestmark = pytest.mark.once

SESSION, PHONE, LINK, BOT = (digit * 40 for digit in "1234")


def hand_out(database):
    """Writes the rows as that release did. A player and a script each hold a hero, a retired hero and an NPC."""
    campaign, user = database.execute("SELECT campaign_id, user_id FROM members WHERE role = 'gm'").fetchone()
    cast = "SELECT id FROM characters WHERE campaign_id = ? AND kind = ?"
    (hero,), (retired,), *_ = database.execute(cast, [campaign, "pc"])
    held = [hero, retired, database.execute(cast, [campaign, "npc"]).fetchone()[0]]
    database.execute("UPDATE characters SET retired = 1 WHERE id = ?", [retired])
    for role in ("player", "bot"):
        database.execute("INSERT INTO members VALUES (?, ?, ?, NULL, '2026-01-01 20:00:00')", [role, campaign, role])
        database.executemany("INSERT INTO holdings VALUES (?, ?)", [(role, each) for each in held])
    owners = {SESSION: ("session", user, None), PHONE: ("seat", None, "player"), LINK: ("link", None, "player")}
    for secret, owner in (owners | {BOT: ("api", None, "bot")}).items():
        row = [secret[:12], sha256(secret.encode()).hexdigest(), *owner]
        database.execute("INSERT INTO tokens VALUES (?, ?, ?, ?, ?, '', NULL, '2026-01-01 20:00:00')", row)
    return campaign, held


def test_sign_ins_phones_links_and_tokens_outlive_the_upgrade(tmp_path):
    (tmp_path / DATABASE).write_bytes(gzip.decompress((FROZEN / "format-1" / f"{DATABASE}.gz").read_bytes()))
    with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as database:
        campaign, held = hand_out(database)
    site = open_site(tmp_path)
    with site.client:
        gm, phone, new_phone = site.visitor(), site.visitor(), site.visitor()
        gm.cookies.set("session", SESSION)
        phone.cookies.set(f"play_{campaign}", PHONE)
        assert "not used yet" in gm.get(f"/gm/{campaign}/players").text
        new_phone.go(f"/link/{LINK}")
        assert site.visitor().submit(f"/link/{LINK}").status_code == 404
        for each in (phone, new_phone):
            assert [each.get(f"/play/{campaign}/characters/{key}").status_code for key in held] == [200, 404, 404]
        played = site.client.get(f"/api/v1/campaigns/{campaign}/characters", headers={"Authorization": f"Bearer {BOT}"})
        assert {each["id"] for each in played.json()} == set(held)

"""Fights that hold stuns, falls, knockouts, deaths and corrections. `format-1/` has them as that release stored them.

To store them again, run this module in a checkout of that release, with the folder to write to.
"""

import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.archive.freeze import open_site
from tests.archive.playing import export_of
from tests.corrections.brawl import HEAD, Brawl, last_hit


def a_long_beating(brawl):
    """Gives the hits that are left to correct."""
    brawl.begin()
    hits = [brawl.hurt(2), brawl.strike("Club", 9)]
    brawl.roll("balance", 16)
    brawl.rule("set_posture", posture="kneeling")
    mistake = brawl.hurt(1)
    hits.append(brawl.hurt(3, meter="vitality" if brawl.game == "naruto" else "fp"))
    brawl.correct(mistake)
    hits.append(last_hit(brawl.correct(brawl.strike("Knife", 6, "right_arm"), to="Cy")))
    brawl.rule("adjust", meter="hp", change="+1")
    brawl.do("end")
    brawl.begin()
    hits.append(brawl.strike("Knife", 4, HEAD[brawl.game]))
    brawl.roll("knockdown", 12)
    hits.append(brawl.hurt(22))
    brawl.roll("Stay alive", 17)
    return [*hits, brawl.hurt(10)]


def a_stun_and_a_fall(brawl):
    brawl.begin()
    hits = [brawl.hurt(1), brawl.strike("Knife", 4)]
    for title in ("knockdown", "Stay standing"):
        brawl.roll(title, 12)
    hits.append(brawl.hurt(6, "Cy"))
    for _ in range(3):
        brawl.do("end_turn")
    return [*hits, brawl.hurt(2), brawl.hurt(16, "Cy"), brawl.hurt(10, "Cy")]


def a_last_stand(brawl):
    brawl.begin()
    hits = [brawl.hurt(1), brawl.hurt(3)]
    hits.append(last_hit(brawl.correct(brawl.hurt(2), to="Cy")))
    brawl.rule("last_stand", sacrifice=1, force=True)
    brawl.rule("damage", amount=-1)
    brawl.do("end")
    brawl.begin()
    return [*hits, brawl.hurt(30), brawl.hurt(2)]


FIGHTS = {
    "naruto-beating": a_long_beating,
    "gurps4-beating": a_long_beating,
    "naruto-stun": a_stun_and_a_fall,
    "gurps4-stun": a_stun_and_a_fall,
    "punch-last-stand": a_last_stand,
}


def played(site, name):
    brawl = Brawl(site.campaign(name.partition("-")[0])).seat()
    return brawl, FIGHTS[name](brawl)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, (site := open_site(Path(scratch))).client:
        for name in FIGHTS:
            brawl, hits = played(site, name)
            stored = json.dumps({"hits": hits, "export": export_of(brawl.campaign)}).encode()
            Path(sys.argv[1], f"{name}.json.gz").write_bytes(gzip.compress(stored))

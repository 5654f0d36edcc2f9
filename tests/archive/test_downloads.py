import re
from urllib.parse import unquote

import pytest

from app.web.archive.downloads import saved_as
from tests.archive.playing import page


@pytest.mark.parametrize(
    ("title", "plain", "exact"),
    [
        ("The Salt Road", "the-salt-road-2.md", None),
        ("木ノ葉の里", "2.md", "木ノ葉の里-2.md"),
        ("Caratê: a/ponte", "carate-a-ponte-2.md", "caratê-a-ponte-2.md"),
        ("हिन्दी", "2.md", "हिन्दी-2.md"),
        ('"\r\n../', "roundkeeper-2.md", None),
        ("忍" * 80, "2.md", "忍" * 55 + "-2.md"),
    ],
)
def test_a_download_is_named_in_any_script(title, plain, exact):
    header = saved_as(title, "md", "2")["Content-Disposition"]
    names = re.fullmatch(r"""attachment; filename="([\w.-]+)"(?:; filename\*=UTF-8''([\w.%-]+))?""", header, re.ASCII)
    assert (names[1], names[2] and unquote(names[2])) == (plain, exact)


def test_blows_landed_names_everyone_who_ties_for_third(site):
    campaign = site.campaign()
    names = ("Aiko", "Botan", "Chiyo", "Daichi")
    fight_id = campaign.begin(*(campaign.add(name, ht=20) for name in names))["fight_id"]
    for _ in names:
        table = campaign.table()
        target = next(each["id"] for each in table["combatants"] if each["id"] != table["current"])
        campaign.do("attack", weapon="kick", target=target, total=9)
        campaign.do("defend", defense="dodge", total=16)
        campaign.do("roll_damage", total=3)
        campaign.do("end_turn")
    recap = page(site.gm(), f"/gm/{campaign.id}/archive/fights/{fight_id}/recap.md")
    assert sorted(re.findall(r"(\w+) \(1\)", re.search("Blows landed.*", recap)[0])) == list(names)

"""Search finds what the log shows: line by line, in the reader's language, and never a secret."""

import html
import re
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from app.languages import LANGUAGES, language
from app.rules.audience import GM, Viewer
from app.rulesets import RULESET_IDS
from app.services.archive.log import entries
from app.services.archive.reading import reading
from app.services.archive.searching.matching import Matching, terms_of
from app.services.seats import seat_of
from tests.archive.playing import found, page, read, sample, strike_from_hiding
from tests.support.api import ok


def lines_found(visitor, base, query):
    log = page(visitor, f"{base}/archive/search?{query}").partition('id="found-fights"')[2].partition("</section>")[0]
    shown = re.findall(r'<p class="line.*?</p>', log, flags=re.S)
    return [" ".join(html.unescape(re.sub(r"<small>Round \d+</small>|<[^>]*>", "", each)).split()) for each in shown]


def matches(campaign, words, **filters):
    return [match["text"] for fight in found(campaign, words, **filters) for match in fight["matches"]]


def rename(campaign, character_id, name):
    character = ok(campaign.request("GET", f"/characters/{character_id}"))
    body = {"name": name, "kind": character["kind"], "sheet": character["sheet"]}
    ok(campaign.request("PUT", f"/characters/{character_id}", body))


def shown(line, say):
    verdict = [say(f"page.verdict.{line.receipt.verdict}")] if line.receipt and line.receipt.verdict else []
    return " ".join([say.show(line.text), *verdict, *(say.show(change.label) for change in line.changes)])


@pytest.mark.parametrize(("game", "code"), list(zip(RULESET_IDS, LANGUAGES, strict=False)))
def test_each_reader_finds_a_line_by_all_that_it_shows_them(site, game, code):
    campaign, say = sample(site, game), language(code, game)
    seat = seat_of(site.backend, campaign.id, campaign.token, "api")
    hero = next(each.id for each in seat.table.world.characters.values() if each.kind == "pc")
    for viewer in (GM, Viewer(characters=frozenset([hero])), Viewer()):
        with reading(seat, viewer) as reader:
            matching, log = Matching(reader), [entry.line for entry in entries(reader)]
            kinds = {line.text.key: line for line in Random(1).sample(log, len(log))}
            assert len(kinds) > 8
            for line in kinds.values():
                fits = matching.says(terms_of(shown(line, say)), say, {})
                assert line.id in {entry.line.id for entry in entries(reader, fits)}, shown(line, say)


def test_the_games_own_words_are_found_in_the_readers_language(ambush):
    campaign, search = ambush.campaign, partial(lines_found, ambush.player, ambush.base)
    while campaign.table()["current"] != ambush.ids["Mei"]:
        campaign.do("end_turn")
    campaign.do("attack", target=ambush.ids["João"], weapon="kick", total=3)
    campaign.do("set_flags", combatant_id=ambush.ids["Bandit 1"], out=True)
    assert search("q=out+of+action") == ["Bandit 1 is out of action"]
    assert [line.endswith("Critical success") for line in search("q=critical+success")] == [True]
    assert search("q=hors") == []
    ambush.player.cookies.set("language", "fr")
    assert len(search("q=hors")) == len(search("q=reussite+critique")) == 1 and search("q=critical") == []


def test_a_line_belongs_to_the_night_in_which_it_was_written(ambush):
    campaign = ambush.campaign
    first = found(campaign)[0]["night_id"]
    ok(campaign.request("POST", "/nights"))
    campaign.do("note", note="The dam breaks")
    second = found(campaign, "dam breaks")[0]["matches"][0]["night_id"]
    assert matches(campaign, "dam breaks", night=second) == ["The dam breaks"]
    assert found(campaign, "dam breaks", night=first) == []
    assert len(found(campaign, night=second)) == 1
    assert "Game night 2 ·" in read(ambush.gm, f"{ambush.gm_base}/archive/search?q=breaks&night={second}")


def test_a_character_keeps_only_their_own_lines(ambush):
    for name in ("João", "Mei"):
        ambush.campaign.do("add_effect", combatant_id=ambush.ids[name], name="Spear wall")
    assert matches(ambush.campaign, "spear", character=ambush.ids["Mei"]) == ["Spear wall starts on Mei"]


def test_every_line_is_counted_and_reached(ambush, monkeypatch):
    monkeypatch.setattr("app.services.archive.searching.finding.LINES_PER_PAGE", 3)
    for number in range(7):
        ambush.campaign.do("note", note=f"Gong {number}")
    pages = [lines_found(ambush.player, ambush.base, f"q=gong&page={number}") for number in (1, 2, 3, 4)]
    assert pages == [["Gong 6", "Gong 5", "Gong 4"], ["Gong 3", "Gong 2", "Gong 1"], ["Gong 0"], []]
    assert read(ambush.player, f"{ambush.base}/archive/search?q=gong").count("7 lines") == 2
    (fight,) = found(ambush.campaign, "gong")
    assert (len(fight["matches"]), fight["match_count"]) == (3, 7)
    assert len(matches(ambush.campaign, "gong", matches=50)) == 7

    monkeypatch.setattr("app.services.archive.searching.finding.MOST_COUNTED", 4)
    assert re.findall(r"(?:more than )?\d lines", read(ambush.player, f"{ambush.base}/archive/search?q=gong")) == [
        "more than 4 lines"
    ]
    assert lines_found(ambush.player, ambush.base, "q=gong&page=3") == ["Gong 0"]


def test_a_hidden_attacker_is_found_by_those_who_know(ambush):
    strike_from_hiding(ambush)
    campaign, script = ambush.campaign, ambush.campaign.as_player_of(ambush.ids["João"])
    by_name, by_filter = {"words": "assassin wounds"}, {"words": "wounds", "character": ambush.ids["Assassin"]}
    assert len(matches(campaign, **by_name)) == len(matches(campaign, **by_filter)) == 1
    assert matches(script, **by_name) == matches(script, **by_filter) == matches(campaign, "someone wounds") == []
    assert matches(script, "someone wounds")[0].startswith("Someone wounds João")
    campaign.do("end")
    ambush.gm.go(f"{ambush.gm_fight}/revealed", {"revealed": "true"})
    assert matches(script, **by_name) == matches(script, **by_filter) == matches(campaign, **by_name)


def test_a_meter_is_found_only_by_those_who_see_it(ambush):
    for name in ("João", "Bandit 1"):
        ambush.campaign.do("damage", combatant_id=ambush.ids[name], amount=1)
    assert len(lines_found(ambush.gm, ambush.gm_base, "q=hp")) == 2
    assert ["João" in line for line in lines_found(ambush.player, ambush.base, "q=hp")] == [True]


def test_a_new_name_finds_old_lines_but_does_not_unmask_an_opponent(ambush):
    campaign = ambush.campaign
    campaign.do("end")
    rename(campaign, ambush.ids["Mei"], "Lotus")
    bandit = next(each["id"] for each in ok(campaign.request("GET", "/characters")) if each["name"] == "Bandit")
    rename(campaign, bandit, "Zabuza")
    assert lines_found(ambush.player, ambush.base, "q=lotus") == ["Mei enters the fight (now Lotus)"]
    assert len(lines_found(ambush.gm, ambush.gm_base, "q=zabuza")) == 2
    assert "Nothing matches" in read(ambush.player, f"{ambush.base}/archive/search?q=zabuza")


def test_a_reason_for_points_is_found_by_the_gm_and_that_player(ambush):
    for name in ("João", "Mei"):
        award = {"points": "2", "reason": f"Saved the café, {name[0]}"}
        ambush.gm.go(f"{ambush.gm_base}/characters/{ambush.ids[name]}/awards", award)
    assert "2 lines" in read(ambush.gm, f"{ambush.gm_base}/archive/search?q=cafe")
    theirs = read(ambush.player, f"{ambush.base}/archive/search?q=cafe")
    assert "1 line" in theirs and "Points for João" in theirs and "Points for Mei" not in theirs


def test_odd_names_and_many_words_stay_text(site):
    campaign = site.campaign()
    name = "100% O'Hara \\ :x %(y)s ?"
    ids = {"João": campaign.add("João"), "Assassin": campaign.add(name, "npc")}
    campaign.begin(ids["João"], {"character_id": ids["Assassin"], "hidden": True})
    strike_from_hiding(SimpleNamespace(campaign=campaign, ids=ids))
    assert matches(campaign, f"{name} wounds")[0].startswith(f"{name} wounds João")
    assert found(campaign, " ".join(a + b for a in "aeiou12345" for b in "nrstle")) == []

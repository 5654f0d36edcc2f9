import pytest

from app.web.archive.matches import highlighted
from tests.archive.playing import found, page, read, sample, titles
from tests.support.api import ok


def test_any_part_of_a_title_name_or_note_is_found_whatever_its_case_and_accents(ambush):
    ambush.campaign.do("note", note="La Piétaille fuit à 100%")
    matched = {
        "carate": "The fight begins: Caratê at the bridge",
        "BRIDGE arat": "The fight begins: Caratê at the bridge",
        "joao": "João enters the fight",
        "iÉTa": "La Piétaille fuit à 100%",
        "%": "La Piétaille fuit à 100%",
        "ferry": "The ferryman is a traitor",
    }
    assert {words: found(ambush.campaign, words)[0]["matches"][0]["text"] for words in matched} == matched
    assert [titles(ambush.campaign, words) for words in ("dragon", "_", "c%e", "\\", "'")] == [[]] * 5


def test_attacks_are_found_whether_typed_or_the_games_own(site):
    campaign = sample(site, "naruto")
    assert "Shuriken" in found(campaign, "shuri")[0]["matches"][0]["text"]
    assert titles(campaign, "punch") == titles(campaign, "coup de poing") == ["The scout in the reeds"]


def test_filters_keep_one_character_or_one_night(ambush):
    campaign = ambush.campaign
    campaign.do("end")
    ok(campaign.request("POST", "/nights"))
    campaign.begin(ambush.ids["Mei"], title="Alone at the ford")
    second, first = found(campaign, "at the")
    assert titles(campaign, "at the", character=ambush.ids["João"]) == [first["title"]]
    assert titles(campaign, "at the", night=second["night_id"]) == ["Alone at the ford"]
    assert titles(campaign, character=ambush.ids["João"], night=second["night_id"]) == []


def test_results_are_paged(site, monkeypatch):
    monkeypatch.setattr("app.services.archive.searching.search.PER_PAGE", 2)
    monkeypatch.setattr("app.services.archive.searching.finding.LINES_PER_PAGE", 2)
    campaign = site.campaign()
    for number in range(3):
        campaign.begin(title=f"Raid {number}")
        campaign.do("end")
    first = campaign.request("GET", "/archive?q=raid")
    second = site.client.get(first.links["next"]["url"], headers=campaign.headers)
    assert [fight["title"] for fight in first.json() + second.json()] == ["Raid 2", "Raid 1", "Raid 0"]
    assert not second.links
    assert "?q=raid&amp;character=&amp;night=&amp;page=2" in page(site.gm(), f"/gm/{campaign.id}/archive/search?q=raid")


def test_a_note_between_fights_is_found_and_stays_text(ambush):
    ambush.campaign.do("end")
    ambush.campaign.do("note", note="<b>Tea</b> at the inn")
    assert "&lt;b&gt;<mark>Tea</mark>&lt;/b&gt;" in page(ambush.player, f"{ambush.base}/archive/search?q=tea")
    assert "Nothing matches" in read(ambush.player, f"{ambush.base}/archive/search?q=coffee")


def test_a_query_past_the_limit_is_refused(ambush):
    assert "at most 200" in ambush.campaign.request("GET", f"/archive?q={'a' * 201}").text


@pytest.mark.parametrize(
    ("words", "term", "marked"), [("Le Caratê", "rate", "ratê"), ("Straße", "asse", "aße"), ("Cœur ﬁn", "fi", "ﬁ")]
)
def test_the_match_is_marked_in_the_words_as_typed(words, term, marked):
    pieces = highlighted(words, [term])
    assert [piece for piece, hit in pieces if hit] == [marked]
    assert "".join(piece for piece, _ in pieces) == words


def test_a_name_finds_what_the_character_did_before_their_entrance(site):
    (fight,) = found(sample(site, "naruto"), "kaito")
    assert len(fight["matches"]) == 3 and not any("joins" in match["text"] for match in fight["matches"])

"""Two people edit one thing: different fields merge, and a clash shows both values."""

import html
import re

import pytest

from tests.archive.playing import read
from tests.pages.filling import form_with, send
from tests.support.api import ok

SWORD = {"name": "Sword", "skill": "Broadsword", "damage": "2d", "type": "cutting"}


class Tab:
    """A form that stays open while others save."""

    def __init__(self, visitor, path, field):
        self.visitor = visitor
        self.action, self.values = form_with(visitor.get(path), field)

    def remove(self, row):
        self.values = {name: value for name, value in self.values.items() if not name.startswith(f"{row}.")}
        return self

    def save(self, typed=None):
        """The clashes, each with what was typed and what was saved meanwhile."""
        self.values |= typed or {}
        response = self.visitor.submit(self.action, self.values)
        assert response.status_code in (200, 409), response.text
        self.answers, clashes = {}, {}
        for label, sides in re.findall(r"<legend>(.*?)</legend>(.*?)</fieldset>", response.text, re.S):
            clashes[label] = tuple(map(html.unescape, re.findall(r'class="prose">(.*?)</span>', sides, re.S)))
            self.answers[label] = re.findall(r'name="(.*?)" value="(.*?)"', sides)
        return clashes

    def keep(self, label, side):
        name, value = self.answers[label][("mine", "theirs").index(side)]
        self.values[name] = value
        return self


@pytest.fixture
def mei(campaign):
    return campaign.add("Mei", st=10, skills={"Karate": 12, "Judo": 11}, attacks=[SWORD, {"name": "Bow"}])


@pytest.fixture
def tabs(site, gm, campaign, mei):
    """The GM's and the player's."""
    editor = f"{campaign.id}/characters/{mei}/edit"
    return Tab(gm, f"/gm/{editor}", "sheet"), Tab(site.player(campaign, mei), f"/play/{editor}", "sheet")


@pytest.fixture
def sheet(campaign, mei):
    return lambda: ok(campaign.request("GET", f"/characters/{mei}"))["sheet"]


def test_the_gms_strength_and_the_players_note_are_both_kept(tabs, sheet):
    assert tabs[0].save({"sheet.st": "13"}) == tabs[1].save({"sheet.notes": "Owes Ren"}) == {}
    assert (sheet()["st"], sheet()["notes"]) == (13, "Owes Ren")


def test_lists_merge_row_by_row_and_a_renamed_row_is_followed(tabs, sheet):
    added = {"sheet.skills.new1.key": "Stealth", "sheet.skills.new1.value": "14"}
    tabs[0].remove("sheet.skills.1").save(added | {"sheet.attacks.0.name": "Katana"})
    added = {"sheet.skills.new1.key": "Knife", "sheet.skills.new1.value": "9"}
    typed = {"sheet.skills.0.value": "15", "sheet.attacks.0.damage": "3d"}
    assert tabs[1].remove("sheet.attacks.1").save(added | typed) == {}
    assert sheet()["skills"] == {"Karate": 15, "Stealth": 14, "Knife": 9}
    assert [(each["name"], each["damage"]) for each in sheet()["attacks"]] == [("Katana", "3d")]


def test_a_purchase_approved_while_the_editor_is_open_is_kept(gm, campaign, mei, tabs, sheet):
    page = f"/gm/{campaign.id}/characters/{mei}"
    gm.go(f"{page}/requests", {"purchase": "st"})
    gm.go(page + re.search(r"/requests/\w+", gm.get(page).text)[0], {"answer": "approve"})
    assert tabs[1].save({"sheet.notes": "Stronger"}) == {}
    assert (sheet()["st"], sheet()["notes"]) == (11, "Stronger")


@pytest.mark.parametrize(("side", "kept"), [("mine", 9), ("theirs", 13)])
def test_a_clash_shows_both_values_and_saves_nothing_until_one_is_chosen(tabs, sheet, side, kept):
    tabs[0].save({"sheet.st": "13", "sheet.iq": "14"})
    assert tabs[1].save({"sheet.st": "9", "sheet.notes": "Tired"}) == {"ST": ("9", "13")}
    assert (sheet()["st"], sheet()["notes"]) == (13, "")
    assert tabs[1].keep("ST", side).save() == {}
    assert (sheet()["st"], sheet()["iq"], sheet()["notes"]) == (kept, 14, "Tired")


def test_an_answer_lapses_when_the_value_that_it_gives_up_has_changed(gm, campaign, mei, tabs):
    tabs[0].save({"sheet.st": "13"})
    tabs[1].save({"sheet.st": "9"})
    assert tabs[1].keep("ST", "theirs").save({"sheet.st": "12"}) == {"ST": ("12", "13")}
    send(gm, f"/gm/{campaign.id}/characters/{mei}/edit", "sheet", {"sheet.st": "16"})
    assert tabs[1].keep("ST", "mine").save() == {"ST": ("12", "16")}


def test_removing_a_row_that_the_other_has_changed_is_a_clash(tabs, sheet):
    tabs[0].save({"sheet.attacks.0.damage": "3d"})
    assert tabs[1].remove("sheet.attacks.0").save() == {"Attacks › Sword": ("Removed", "Damage: 2d → 3d")}
    tabs[1].keep("Attacks › Sword", "theirs").save()
    assert [each["name"] for each in sheet()["attacks"]] == ["Sword", "Bow"]


def test_a_save_that_is_sent_twice_does_not_clash_with_itself(tabs, sheet):
    typed = {"sheet.st": "12", "sheet.attacks.new1.name": "Spear"}
    assert tabs[0].save(typed) == tabs[0].save() == {}
    assert [each["name"] for each in sheet()["attacks"]] == ["Sword", "Bow", "Spear"]


def test_house_rules_merge_and_clash(gm, campaign):
    first, second = (Tab(gm, f"/gm/{campaign.id}/rules", "rules") for _ in range(2))
    first.save({"rules.chambara.threshold": "19", "rules.raises.high": "90"})
    preview = gm.submit(f"{second.action}/impact", second.values | {"rules.chambara.step": "4"}).text
    assert "→ 4" in preview and "19 → 21" not in preview
    preview = gm.submit(f"{second.action}/impact", second.values | {"rules.raises.high": "80"}).text
    assert "90 → 80" in preview and "19 → 21" not in preview
    clashes = second.save({"rules.chambara.step": "4", "rules.raises.high": "80"})
    assert list(clashes.values()) == [("80", "90")]
    second.keep(*clashes, "mine").save()
    rules = ok(campaign.request("GET", "/settings"))
    assert (rules["chambara"]["threshold"], rules["chambara"]["step"], rules["raises"]["high"]) == (19, 4, 80)


def test_a_prepared_fight_merges_and_clashes_by_its_characters_names(gm, campaign):
    guard, wolf = (f"places.{campaign.add(name, 'npc')}" for name in ("Guard", "Wolf"))
    send(gm, f"/gm/{campaign.id}/new-encounter", "title", {f"{guard}.in_sight": "2"})
    path = re.search(r"(/gm/\w+/encounters/\w+)/start", gm.get(f"/gm/{campaign.id}").text)[1]
    first, second = Tab(gm, path, "title"), Tab(gm, path, "title")
    first.save({"notes": "Rotten bridge", f"{wolf}.hidden": "1", f"{guard}.in_sight": "3"})
    typed = {"title": "Ambush", f"{wolf}.in_sight": "2", f"{guard}.in_sight": ""}
    assert second.save(typed) == {"Guard › In sight": ("0", "3")}
    second.keep("Guard › In sight", "theirs").save()
    assert "Ambush Guard ×3 Wolf ×2 Wolf (Hidden)" in read(gm, f"/gm/{campaign.id}")
    assert "Rotten bridge" in gm.get(path).text


def test_a_nights_notes_merge_and_clash(gm, campaign):
    path = re.search(r"/gm/\w+/archive/nights/\w+", gm.get(f"/gm/{campaign.id}/archive").text)[0]
    first, second = Tab(gm, path, "played_on"), Tab(gm, path, "played_on")
    first.save({"title": "The bridge", "notes": "<b>We won</b>"})
    assert second.save({"private_notes": "Gato lives", "notes": "We fled"}) == {"Notes": ("We fled", "<b>We won</b>")}
    second.keep("Notes", "mine").save({"notes": "We won, then fled"})
    assert all(words in read(gm, path) for words in ("The bridge", "We won, then fled", "Gato lives"))

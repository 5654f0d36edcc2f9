"""The merge, on random edits of every game's sheets."""

import random
from itertools import count

import pytest

from app.languages import language
from app.rulesets import RULESET_IDS, ruleset_named
from app.services.merging import Editing, as_opened, attempt, merged
from tests.contract.arbitrary import edited

NARUTO = ruleset_named("naruto")


def sheets(ruleset):
    sample = ruleset.sample(language("en"), (f"c{number}" for number in count()).__next__)
    return [ruleset.sheet.model_validate(each.sheet) for each in sample.characters]


def leaves(value, path=()):
    """Every value outside the lists, by its path."""
    if hasattr(type(value), "model_fields"):
        return {
            key: leaf
            for name in type(value).model_fields
            for key, leaf in leaves(getattr(value, name), (*path, name)).items()
        }
    return {} if isinstance(value, tuple | dict) else {path: value}


@pytest.mark.parametrize("game", RULESET_IDS)
def test_every_change_is_kept_or_shown_as_a_clash_whoever_saves_first(game):
    ruleset, chance, clashed = ruleset_named(game), random.Random(1), 0
    for _ in range(150):
        opened = chance.choice(sheets(ruleset))
        mine, theirs, editing = edited(opened, chance), edited(opened, chance), Editing(opened=as_opened(opened))
        _, clashes = attempt(ruleset, editing, mine, theirs)
        assert len(attempt(ruleset, editing, theirs, mine)[1]) == len(clashes)
        clashed += bool(clashes)
        keeping_mine = Editing(opened=editing.opened, keep={clash.key: "mine" for clash in clashes})
        result = leaves(merged(ruleset, keeping_mine, mine, theirs))
        before, typed, saved = leaves(opened), leaves(mine), leaves(theirs)
        assert result == {path: saved[path] if typed[path] == was else typed[path] for path, was in before.items()}
        assert sum(len({was, typed[path], saved[path]}) == 3 for path, was in before.items()) <= len(clashes)
    assert 0 < clashed < 150


def test_edits_of_different_rows_all_hold():
    chance = random.Random(2)
    for _ in range(200):
        names = chance.sample(["Axe", "Bow", "Club", "Dart", "Flail", "Knife", "Mace", "Sling", "Whip"], 9)
        opened = {name: level for level, name in enumerate(names[:7])}
        versions, expected = [dict(opened), dict(opened)], dict(opened)
        for level, name in enumerate(names, 20):
            removes = name in opened and chance.random() < 0.4
            for skills in (chance.choice(versions), expected):
                skills.pop(name) if removes else skills.update({name: level})
        before, mine, theirs = (NARUTO.sheet(skills=each) for each in (opened, *versions))
        assert merged(NARUTO, Editing(opened=as_opened(before)), mine, theirs).skills == expected


def test_namesakes_are_told_apart_when_one_is_removed():
    swing, thrust = {"name": "Sword", "damage": "sw"}, {"name": "Sword", "damage": "thr"}
    lists = ([swing, thrust], [thrust], [swing, thrust | {"level": 15}])
    opened, mine, theirs = (NARUTO.sheet(attacks=each) for each in lists)
    (kept,) = merged(NARUTO, Editing(opened=as_opened(opened)), mine, theirs).attacks
    assert (kept.damage, kept.level) == ("thr", 15)


def test_a_skill_renamed_to_a_name_that_the_other_has_added_is_not_lost_unseen():
    lists = ({"Karaty": 12}, {"Karate": 12}, {"Karaty": 12, "Karate": 15})
    opened, mine, theirs = (NARUTO.sheet(skills=each) for each in lists)
    (clash,) = attempt(NARUTO, Editing(opened=as_opened(opened)), mine, theirs)[1]
    assert (clash.mine, clash.theirs) == ((12,), (15,))

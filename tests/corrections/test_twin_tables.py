"""Correcting hits leaves their victim as at a twin table where they never landed."""

import random

import pytest

from tests.corrections.brawl import HEAD, Brawl

SECOND_METER = {"naruto": "vitality", "gurps4": "fp"}
ROLLS = ("Stay alive", "Stay standing", "knockdown", "balance", "knock")


def a_hit(game, pick):
    if game == "punch":
        return "hurt", pick((1, 1, 2, 3, 5))
    place = pick(("torso", "torso", "right_arm", "left_leg", HEAD[game]))
    return pick(
        [
            ("hurt", pick((1, 3, 6, 12, 22))),
            ("hurt", pick((3, 9, 18, 20)), "Bo", SECOND_METER[game]),
            ("strike", pick(("Club", "Knife")), pick((2, 5, 9, 14)), place),
        ]
    )


def something_else(game, pick):
    """A command of the GM's, and its fields."""
    meter = "wounds" if game == "punch" else pick(("hp", SECOND_METER[game]))
    choices = [("damage", {"amount": pick((-1, -2, -5))})] * 3
    choices += [("adjust", {"meter": meter, "change": pick(("=1", "=3"))}), pick([("restore", {}), *choices])]
    if game != "punch":
        choices += [("cripple", {"limb": "right_arm", "on": pick((True, False))})] + [("roll", {})] * 6
    return pick([*choices, ("next_fight", {"ending": pick(("end", "end", "discard"))})])


def play(brawl, kind, fields, dice):
    if kind == "roll":
        for title in ROLLS:
            brawl.roll(title, dice)
    elif kind == "next_fight":
        brawl.do(fields["ending"])
        brawl.do(**{"kind": "recover", "days": dice} if brawl.game == "punch" else {"kind": "rest", "amount": dice})
        brawl.begin()
    else:
        brawl.rule(kind, **fields)


def twins_agree(site, game, seed):
    chance = random.Random(seed)
    house = {"naruto": {"vitality_pool": {"keeps_remainder": seed % 2 == 1}}}.get(game)
    mistaken, faultless = (Brawl(site.campaign(game)).seat() for _ in range(2))
    for each in (mistaken, faultless):
        assert not house or each.campaign.request("PUT", "/settings", house).is_success
        each.begin()
    mistakes, this_fight, corrected = [], [], 0
    for place in range(12):
        if place == 1 or chance.random() < 0.5:
            how, *what = a_hit(game, chance.choice)
            line_id = getattr(mistaken, how)(*what)
            if place == 1 or chance.random() < 0.3:
                this_fight.append(line_id)
            else:
                getattr(faultless, how)(*what)
            continue
        (kind, fields), dice = something_else(game, chance.choice), chance.choice((6, 12, 16))
        if kind == "next_fight":
            mistakes += this_fight if fields["ending"] == "end" else []
            this_fight = []
        for each in (mistaken, faultless):
            play(each, kind, fields, dice)
    mistakes += this_fight
    for line_id in chance.sample(mistakes, len(mistakes)):
        mistaken.correct(line_id)
        corrected += 1
    assert mistaken.meters() == faultless.meters()
    return corrected


@pytest.mark.parametrize("game", ["naruto", "gurps4", "punch"])
def test_correcting_hits_leaves_the_meters_as_if_they_had_never_landed(site, game):
    assert sum(twins_agree(site, game, seed) for seed in range(6)) >= 6

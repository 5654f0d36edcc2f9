"""Whatever changes harm must be an event, or a correction would not know of it."""

from contextlib import suppress
from dataclasses import asdict

import pytest

from app.rules.harm.recalling import events_of
from app.rules.refusal import Refusal
from app.rules.state.model import State
from app.rules.state.play import Play
from app.rulesets import RULESET_IDS
from tests.contract.random_play import RandomPlay

OF_WOUNDS = ("posture", "fallen", "stunned", "shock", "fresh_shock", "doomed")


class NothingRewritten(RandomPlay):
    """Sheets, house rules and hits stay as they were. Nobody is taken out, which is a place and no harm."""

    def edit_a_sheet(self):
        pass

    def edit_the_settings(self):
        pass

    def do(self, kind, *by, **fields):
        return [] if kind == "correct" or fields.get("out") else super().do(kind, *by, **fields)


def harm_of(actor):
    condition = {name: value for name, value in asdict(actor.condition).items() if name != "last_stand_night"}
    return condition | {name: getattr(actor.situation, name, None) for name in OF_WOUNDS}


def from_events_alone(table, character_id):
    actor = Play(table.world, State()).actor(character_id)
    for past in events_of(character_id, table.lines):
        past.event.apply(actor)
    return actor


@pytest.mark.parametrize("game", RULESET_IDS)
@pytest.mark.parametrize("seed", range(3))
def test_a_characters_events_alone_give_their_harm(game, seed):
    table, hurt = NothingRewritten(game, seed), 0
    for move in range(1, 241):
        with suppress(Refusal):
            table.move()
        for character_id in table.world.characters if move % 20 == 0 else ():
            actor = table.play().actor(character_id)
            assert harm_of(from_events_alone(table, character_id)) == harm_of(actor), (move, character_id)
            hurt += actor.condition != table.ruleset.fresh_body.condition
    assert hurt

"""An effect that a weapon carries lands with the hit, and is taken back or moved with it."""

from dataclasses import replace

import pytest

from app.rules.state.model import Effect
from app.rulesets.gurps.sheet.hit_effects import Resisted
from app.store.documents import LINE, state_codec
from tests.support.recalling import recalled
from tests.support.table import Table

pytestmark = pytest.mark.parametrize("game", ["naruto", "gurps4"])
VENOM = Effect("", "Venom", "turn_end", 2, modifiers=(("attack", -2),))


class Stung(Table):
    """Ana's sting, which carries these effects, has hit Bo for 1."""

    def __init__(self, game, *effects):
        super().__init__(game)
        self.history = []
        sting = {"name": "Sting", "level": 18, "damage": "1d", "type": "cutting"}
        for name, dx, ht in (("Ana", 18, 10), ("Bo", 10, 10), ("Cy", 8, 14)):
            self.add(name, st=10, dx=dx, iq=10, ht=ht, attacks=[sting])
        self.begin()
        self.do("attack", weapon="Sting", target="bo", total=9)
        self.do("defend", defense="none")
        play, asked = self.play(), self.prompt("damage")
        play.amend(replace(asked, data=replace(asked.data, weapon=replace(asked.data.weapon, effects=effects))))
        self.state = state_codec(self.ruleset).load(state_codec(self.ruleset).dump(play.state))
        self.hit = next(line for line in self.do("roll_damage", total=1) if line.mark == "harm")

    def do(self, kind, **fields):
        self.history.append((self.state, list(self.lines)))
        return super().do(kind, **fields)

    def correct(self, target_id=None):
        stored = [LINE.load(LINE.dump(line)) for line in self.lines]
        self.world = replace(self.world, recalled=recalled([*self.history, (self.state, stored)], self.hit))
        self.do("correct", line_id=self.hit.id, target_id=target_id)


def test_a_stun_and_a_named_effect_move_with_their_hit(game):
    table = Stung(game, "stun", VENOM)

    def suffering():
        return [(each.situation.stunned, [term.value for term in each.modifiers("attack")]) for each in victims()]

    def victims():
        return table.actor("Bo"), table.actor("Cy")

    assert suffering() == [(True, [-2]), (False, [])]
    table.correct("cy")
    assert suffering() == [(False, []), (True, [-2])]
    assert table.actor("Cy").effects[0].timed_on == "cy"


def test_each_victim_resists_with_their_own_trait(game):
    table = Stung(game, Resisted("Sleep", "ht", ("knockout",), modifier=-1))
    table.do("check", total=11)
    assert table.actor("Bo").down
    table.correct("cy")
    table.do("check", total=11)
    assert [table.actor(name).down for name in ("Bo", "Cy")] == [False, False]

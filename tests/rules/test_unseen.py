import pytest

from app.languages import language
from tests.support.api import SMALLEST_SHEETS
from tests.support.table import Table, player

ATTACKS = {
    "naruto": {"target": "mei", "total": 9},
    "gurps4": {"target": "mei", "total": 9},
    "punch": {"targets": ["mei"], "outcome": "success"},
}


def ambush(game):
    table = Table(game)
    table.add("Mei", **SMALLEST_SHEETS[game])
    table.add("Sniper", "npc", **SMALLEST_SHEETS[game] | ({"tier": "veteran"} if game == "punch" else {}))
    table.begin("mei", {"character_id": "sniper", "hidden": True})
    if table.current == "Mei":
        table.do("end_turn")
    table.do("attack", **ATTACKS[game], **({"combatant_id": "sniper"} if game == "punch" else {}))
    return table


@pytest.mark.parametrize("game", ATTACKS)
def test_a_hidden_attack_leaves_a_line_that_explains_the_defense(game):
    log = ambush(game).log(player("mei"))
    assert log[-1] == "Meanwhile, someone unseen attacks Mei"
    assert "Sniper" not in " ".join(log)


@pytest.mark.parametrize("game", ["naruto", "gurps4"])
def test_a_reveal_names_the_combatant_in_the_prompts_that_are_open(game):
    table = ambush(game)
    table.do("set_flags", combatant_id="sniper", hidden=False)
    titles = [language("en").show(wait.title) for wait in table.board(player("mei")).prompts]
    assert len(titles) == 2 and all("Sniper" in title for title in titles)

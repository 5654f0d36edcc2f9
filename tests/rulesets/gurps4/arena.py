"""A duel, in the game's words. Ana acts first, then Bo."""

import pytest

from app.languages import language
from app.rules.audience import GM
from app.rules.refusal import Refusal
from tests.support.table import Table

SWORD = {"name": "Sword", "level": 16, "damage": "2d", "type": "cutting"}
BOW = {"name": "Bow", "kind": "ranged", "level": 14, "damage": "1d+2", "type": "impaling", "accuracy": 3, "bulk": 6}
say = language("en").show


def having(*names):
    return [{"name": name} for name in names]


class Duel(Table):
    """Both have a sword at 16, 12 HP and HT 12. Bo has Dodge 8 and Parry 11."""

    def __init__(self, ana=None, bo=None, **settings):
        super().__init__("gurps4", settings)
        self.add("Ana", **{"st": 12, "dx": 14, "ht": 12, "attacks": [SWORD, BOW]} | (ana or {}))
        self.add("Bo", "npc", **{"st": 12, "dx": 10, "ht": 12, "attacks": [SWORD]} | (bo or {}))
        self.begin()

    def attack(self, total=10, **choices):
        """Gives the roll's receipt."""
        target = "bo" if self.current == "Ana" else "ana"
        lines = self.do("attack", **{"target": target, "total": total} | choices)
        return next(line.receipt for line in lines if line.mark == "attack")

    def defend(self, defense, total=5, **choices):
        lines = self.do("defend", defense=defense, total=total, **choices)
        return next(line.receipt for line in lines if line.mark == "defense")

    def hit(self, damage, **choices):
        """A blow that lands and is not defended, for so much basic damage. Gives the injury."""
        self.attack(force=True, outcome="success", **choices)
        self.do("defend", defense="none")
        lines = self.do("roll_damage", formula=f"0d+{damage}")
        return next(line.receipt.total for line in lines if line.mark == "harm")

    def defenses(self, **draft):
        """The score of each defense that is allowed."""
        offers = self.form("defense", "defense", **draft).offers
        return {each.command["defense"]: each.receipt.total for each in offers if each.receipt and not each.refusal}

    def styles(self, by=GM, **draft):
        return {say(offer.label): offer for offer in self.form("turn", "attack", by, **draft).offers}

    def checks(self):
        """The score of each roll that is owed, by its reason."""
        owed = (prompt.data for prompt in self.state.prompts if prompt.kind == "check")
        return {check.reason: sum(term.value for term in check.terms) for check in owed}

    def check(self, reason, total):
        prompt = next(each for each in self.state.prompts if getattr(each.data, "reason", None) == reason)
        self.do("check", prompt_id=prompt.id, total=total)

    def hurt(self, name, amount, meter="hp"):
        self.do("adjust", combatant_id=name.lower(), meter=meter, change=f"-{amount}")

    def set(self, name, meter, value):
        self.do("adjust", combatant_id=name.lower(), meter=meter, change=f"={value}")

    def actor(self, name):
        return self.play().actor(name.lower())

    def next(self, turns=1):
        for _ in range(turns):
            self.do("end_turn")

    def score(self, name, label):
        entries = (entry for section in self.ruleset.card(self.actor(name)) for entry in section.entries)
        return next(entry.value for entry in entries if say(entry.label) == label)

    def refuses(self, reason, kind, **fields):
        with pytest.raises(Refusal) as refused:
            self.do(kind, **fields)
        assert refused.value.reason.key.rpartition(".")[2] == reason

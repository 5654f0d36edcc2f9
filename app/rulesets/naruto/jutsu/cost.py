"""N7 and N8, with N6: what a jutsu's roll suffers and what it costs."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.rules.receipts import Term, nonzero, total
from app.rules.text import text
from app.rulesets.naruto.attack.choices import Position
from app.rulesets.naruto.settings import JutsuCost, Settings
from app.rulesets.naruto.sheet.armor import hindering_pd
from app.rulesets.naruto.sheet.model import Jutsu, NinjaSheet, Spell


@dataclass(frozen=True)
class Priced:
    """One spell of a jutsu."""

    cost: int
    discount: int


def skill_discount(level: int, rules: JutsuCost) -> int:
    return max(0, (level - rules.discount_from) // rules.discount_step + 1)


def priced(sheet: NinjaSheet, jutsu: Jutsu, rules: JutsuCost, upkeep: bool = False) -> list[Priced]:
    """Its spells to cast, or those of them that have an upkeep. Its own cost and upkeep count as one more."""
    level = sheet.jutsu_level(jutsu)
    own = Spell(name=jutsu.name, cost=jutsu.cost, upkeep=jutsu.upkeep, level=level)

    def discount(spell: Spell) -> int:
        return skill_discount(sheet.spell_level(spell) or level, rules) + sheet.discount

    if upkeep:
        return [Priced(spell.upkeep, discount(spell)) for spell in (*jutsu.spells, own) if spell.upkeep]
    spells = (*jutsu.spells, own) if jutsu.cost or not jutsu.spells else jutsu.spells
    return [Priced(spell.cost, discount(spell)) for spell in spells]


def position_terms(position: Position, seals: bool, rules: Settings) -> tuple[Term, ...]:
    if position == "standing" or not seals:
        return ()
    return nonzero(Term(text(f"naruto.position.{position}"), getattr(rules.positions, position), "N8"))


def cost_terms(spells: Sequence[Priced], position: Position, seals: bool, pd: int, rules: Settings) -> tuple[Term, ...]:
    """No spell costs less than 0, and no jutsu less than the minimum."""
    strain = getattr(rules.positions, f"{position}_cost") if seals and position != "standing" else 0
    armor = hindering_pd(pd, rules.heavy_armor) * rules.heavy_armor.cost_per_pd
    discounted = strain + armor if rules.casting.surcharges_first else 0
    terms = nonzero(
        Term(text("naruto.term.spells"), sum(spell.cost for spell in spells), "N7"),
        Term(text(f"naruto.position.{position}"), strain * len(spells), "N8"),
        Term(text("naruto.term.armor"), armor * len(spells), "N6"),
        Term(
            text("naruto.term.discount"), -sum(min(spell.discount, spell.cost + discounted) for spell in spells), "N7"
        ),
    )
    return at_least_minimum(terms, rules.casting)


def at_least_minimum(terms: tuple[Term, ...], rules: JutsuCost) -> tuple[Term, ...]:
    return terms + nonzero(
        Term(text("gurps.term.at_least", least=rules.minimum), max(0, rules.minimum - total(terms)), "N7")
    )


def upkeep_cost(sheet: NinjaSheet, jutsu: Jutsu, pd: int, rules: Settings) -> int:
    """0 for a jutsu that has none. Armor still hinders it; the position of its seals is long past."""
    spells = priced(sheet, jutsu, rules.casting, upkeep=True)
    return total(cost_terms(spells, "standing", False, pd, rules)) if spells else 0

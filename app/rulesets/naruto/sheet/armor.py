"""N6 on a sheet and on a receipt."""

from app.rules.receipts import Term, nonzero
from app.rules.text import text
from app.rulesets.naruto.house import n06_armor
from app.rulesets.naruto.house.n06_armor import HeavyArmor
from app.rulesets.naruto.ninja import Ninja, rules_of


def worn_pd(ninja: Ninja) -> int:
    return 0 if ninja.sheet.armor.no_penalty else ninja.sheet.armor.pd


def armor_penalty(role: str, pd: int, rules: HeavyArmor) -> tuple[Term, ...]:
    return nonzero(Term(text("naruto.term.armor"), n06_armor.skill_penalty(role, pd, rules), "N6"))


def hindrance(ninja: Ninja, role: str) -> tuple[Term, ...]:
    return armor_penalty(role, worn_pd(ninja), rules_of(ninja).heavy_armor)

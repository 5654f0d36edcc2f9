"""N6: heavy armor hinders a ninja's arts and makes every spell dearer."""

from app.rules.receipts import Term, nonzero
from app.rules.text import text
from app.rulesets.naruto.ninja import Ninja, rules_of
from app.rulesets.naruto.settings import HeavyArmor

HINDERED = (
    *("stealth", "invisibility_art", "climbing", "swimming", "breath_control", "power_blow", "flying_leap"),
    *("pressure_points", "pressure_secrets", "spell"),
)


def hindering_pd(pd: int, rules: HeavyArmor) -> int:
    return pd if pd >= rules.from_pd else 0


def worn_pd(ninja: Ninja) -> int:
    return 0 if ninja.sheet.armor.no_penalty else ninja.sheet.armor.pd


def armor_penalty(pd: int, rules: HeavyArmor) -> tuple[Term, ...]:
    return nonzero(Term(text("naruto.term.armor"), hindering_pd(pd, rules) * rules.skill_per_pd, "N6"))


def hindrance(ninja: Ninja, role: str) -> tuple[Term, ...]:
    return armor_penalty(worn_pd(ninja), rules_of(ninja).heavy_armor) if role in HINDERED else ()

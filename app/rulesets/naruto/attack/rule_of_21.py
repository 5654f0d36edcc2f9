"""N5 on a sheet and on a receipt."""

from app.rules.receipts import Term, nonzero, total
from app.rules.text import Text, text
from app.rulesets.gurps.sheet.weapons import Kind, Weapon
from app.rulesets.naruto.house import n05_rule_of_21
from app.rulesets.naruto.house.n05_rule_of_21 import RuleOf21, Training
from app.rulesets.naruto.sheet.model import NinjaSheet


def training_for(sheet: NinjaSheet, weapon: Weapon) -> Training:
    return Training(
        karate=sheet.level("karate"),
        throwing_art=sheet.level("throwing_art"),
        breath_control=sheet.level("breath_control"),
        weapon_master=sheet.masters("weapon_master", weapon),
        ranged_weapon_master=sheet.masters("ranged_weapon_master", weapon),
        jutsu_master=sheet.has("jutsu_master"),
    )


def ineligible(kind: Kind, skill: int, training: Training, rules: RuleOf21) -> Text | None:
    if not n05_rule_of_21.is_skilled_enough(skill, rules):
        return text("naruto.refusal.rule_of_21.skill", level=rules.threshold)
    if not n05_rule_of_21.is_entitled(kind, training, rules):
        return text(f"naruto.refusal.rule_of_21.{kind}", level=rules.threshold)
    return None


def too_low(skill: int, before: tuple[Term, ...], rules: RuleOf21) -> Text | None:
    if n05_rule_of_21.is_skilled_enough(skill + total(before), rules):
        return None
    return text("naruto.refusal.rule_of_21.before", level=rules.threshold)


def apply_rule(
    skill: Term, before: tuple[Term, ...], accuracy: tuple[Term, ...], after: tuple[Term, ...], rules: RuleOf21
) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """The terms of the attack roll, in order, and those that the defender suffers."""
    label, lowered = text("naruto.term.rule_of_21"), skill.value + total(before)
    on_attack = Term(label, n05_rule_of_21.attack_penalty(lowered, total(accuracy), rules), "N5")
    on_defense = Term(label, n05_rule_of_21.defense_penalty(lowered, total(accuracy), rules), "N5")
    return (skill, *before, on_attack, *accuracy, *after), nonzero(on_defense)

"""N5: a master gives up some of the chance to hit, to make the blow harder to defend."""

from dataclasses import dataclass

from app.rules.receipts import Term, nonzero, total
from app.rules.text import Text, text
from app.rulesets.gurps.sheet.weapons import Kind, Weapon
from app.rulesets.naruto.settings import RuleOf21
from app.rulesets.naruto.sheet.model import NinjaSheet


@dataclass(frozen=True)
class Training:
    """What entitles a ninja to the rule with one attack, beside that attack's own skill."""

    karate: int = 0
    throwing_art: int = 0
    breath_control: int = 0
    weapon_master: bool = False
    ranged_weapon_master: bool = False
    jutsu_master: bool = False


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
    if skill < rules.threshold:
        return text("naruto.refusal.rule_of_21.skill", level=rules.threshold)
    karate = training.karate >= rules.threshold
    entitled = {
        "unarmed": karate,
        "weapon": karate or training.weapon_master,
        "thrown": training.throwing_art >= rules.threshold or training.weapon_master,
        "ranged": training.ranged_weapon_master,
        "spell": karate or (training.jutsu_master and training.breath_control >= rules.threshold),
    }
    return None if entitled[kind] else text(f"naruto.refusal.rule_of_21.{kind}", level=rules.threshold)


def too_low(skill: int, before: tuple[Term, ...], rules: RuleOf21) -> Text | None:
    lowered = skill + total(before)
    return text("naruto.refusal.rule_of_21.before", level=rules.threshold) if lowered < rules.threshold else None


def bracket(skill: int, rules: RuleOf21) -> int:
    return rules.penalty + rules.step_penalty * (max(0, skill - rules.threshold) // rules.step)


def apply_rule(
    skill: Term, before: tuple[Term, ...], accuracy: tuple[Term, ...], after: tuple[Term, ...], rules: RuleOf21
) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """The terms of the attack roll, in order, and those that the defender suffers."""
    lowered = skill.value + total(before)
    aimed = lowered + total(accuracy)
    label = text("naruto.term.rule_of_21")
    price = Term(label, bracket(aimed if rules.accuracy_moves_bracket else lowered, rules), "N5")
    return (skill, *before, price, *accuracy, *after), nonzero(Term(label, min(0, rules.base - aimed), "N5"))

"""Dodge, parry and block, each with its terms or the reason against it."""

from dataclasses import replace

from app.rules.receipts import Term, nonzero, total
from app.rules.text import Text, text
from app.rulesets.gurps.attack.blow import Blow, Defend, Defense
from app.rulesets.gurps.defense.active import active_terms, no_active_defense, retreats, tumble_terms
from app.rulesets.gurps.injury import statuses
from app.rulesets.gurps.injury.limbs import cannot_hold
from app.rulesets.gurps.rolls.checks import ask_check
from app.rulesets.gurps.sheet.weapons import HANDS, Weapon
from app.rulesets.gurps4.combatant import Combatant, block, dodge, rules_of, shield_bonus
from app.rulesets.gurps4.injury import rolls
from app.rulesets.gurps4.settings import Defenses
from app.rulesets.gurps4.sheet.weapons import BOOK, BULLET

DROP = "drop"
PARRYING_THROWN, PARRYING_FLAIL, BLOCKING_FLAIL, BARE_AGAINST_SWING = -1, -4, -2, -3


def repetition(earlier: int, fencing: bool, mastered: bool, rules: Defenses) -> tuple[Term, ...]:
    """A fencing weapon halves the penalty for each earlier parry, and so does mastery."""
    each = -(-rules.repeated_parry // 2 ** (fencing + mastered))
    return nonzero(Term(text("gurps4.term.repeated_parry", number=earlier + 1), each * earlier, BOOK))


def retreat_terms(nimble: bool, rules: Defenses) -> tuple[Term, ...]:
    return nonzero(Term(text("gurps.term.retreat"), rules.nimble_retreat if nimble else rules.retreat, BOOK))


def _common(actor: Combatant, blow: Blow, choice: Defend, kind: str, nimble: bool) -> tuple[Term, ...]:
    rules, situation = rules_of(actor), actor.situation
    stunned = situation.stunned or situation.maneuver == "stunned"
    own = nonzero(
        Term(
            text("gurps4.maneuver.all_out_defense"), rules.maneuvers.increased_defense * (situation.guard == kind), BOOK
        ),
        Term(text("gurps.tag.stunned"), rules.defenses.stunned * stunned, BOOK),
    )
    shield = () if blow.weapon.projectile == BULLET else shield_bonus(actor.sheet)
    retreat = retreat_terms(nimble, rules.defenses) if retreats(actor, blow, choice) else ()
    return (*shield, *retreat, *own, *active_terms(BOOK, actor, blow))


def _awkwardness(actor: Combatant, arm: Weapon, incoming: Weapon) -> tuple[Term, ...]:
    untrained = arm.held == HANDS and not (actor.sheet.level("karate") or actor.sheet.level("judo"))
    thrust = incoming.damage.basis == "thrust" or (incoming.damage.basis is None and incoming.type == "impaling")
    swung = incoming.kind == "weapon" and not thrust
    return nonzero(
        Term(text("gurps.term.thrown"), PARRYING_THROWN * (incoming.kind == "thrown"), BOOK),
        Term(text("gurps.term.flail"), PARRYING_FLAIL * (incoming.role == "flail"), BOOK),
        Term(text("gurps.term.bare_hands"), BARE_AGAINST_SWING * (untrained and swung), BOOK),
    )


def _parrying(actor: Combatant, blow: Blow, choice: Defend) -> Weapon | None:
    """The one chosen; or else what attacked last, or the best weapon, or the hands."""
    able = [arm for arm in actor.sheet.weapons.values() if arm.parry]

    def preference(arm: Weapon) -> tuple[bool, bool, bool, int]:
        score = total((*arm.parry, *_awkwardness(actor, arm, blow.weapon)))
        swung = arm.held in actor.situation.swung and arm.held != HANDS
        return arm.id == choice.weapon, not cannot_hold(actor, arm), swung, score

    return max(able, key=preference, default=None)


def _no_parry(actor: Combatant, arm: Weapon, blow: Blow) -> Text | None:
    if blow.weapon.kind in ("ranged", "spell"):
        return text("gurps.refusal.cannot_parry")
    if actor.situation.maneuver == "move_and_attack":
        return text("gurps4.refusal.moved_parry")
    if arm.parry_kind == "unbalanced" and arm.held in actor.situation.swung:
        return text("gurps4.refusal.unbalanced")
    if arm.parry_kind == "fencing" and blow.weapon.role == "flail":
        return text("gurps4.refusal.fencing_flail")
    return cannot_hold(actor, arm)


def parry_penalty(actor: Combatant, arm: Weapon, more: int = 0) -> tuple[Term, ...]:
    """For the parries that this weapon has made, and so many more."""
    rules = rules_of(actor).defenses
    hands = 2 if arm.held == HANDS and rules.each_hand_counts else 1
    earlier = (actor.situation.parried.count(arm.held) + more) // hands
    return repetition(earlier, arm.parry_kind == "fencing", arm.mastered, rules)


def _parry(actor: Combatant, blow: Blow, choice: Defend) -> Defense:
    label, arm = text("gurps.field.parry"), _parrying(actor, blow, choice)
    if arm is None:
        return Defense("parry", label, (), text("gurps4.refusal.nothing_parries"))
    trained = arm.held == HANDS and any(map(actor.sheet.level, ("karate", "judo", "boxing")))
    common = _common(actor, blow, choice, "parry", nimble=trained or arm.parry_kind == "fencing")
    terms = (*arm.parry, *_awkwardness(actor, arm, blow.weapon), *parry_penalty(actor, arm), *common)
    return Defense("parry", label, terms, _no_parry(actor, arm, blow), weapon=arm.id)


def _no_block(actor: Combatant, blow: Blow) -> Text | None:
    if blow.weapon.projectile == BULLET:
        return text("gurps4.refusal.bullet")
    if "left_arm" in actor.condition.crippled:
        return text("gurps.refusal.crippled")
    return text("gurps4.refusal.no_blocks") if actor.situation.blocks >= rules_of(actor).defenses.blocks else None


def _block(actor: Combatant, blow: Blow, choice: Defend) -> Defense:
    label, score = text("gurps.field.block"), block(actor.sheet)
    if not score:
        return Defense("block", label, (), text("gurps.refusal.no_shield"))
    flail = nonzero(Term(text("gurps.term.flail"), BLOCKING_FLAIL * (blow.weapon.role == "flail"), BOOK))
    terms = (*score, *flail, *_common(actor, blow, choice, "block", nimble=False))
    return Defense("block", label, terms, _no_block(actor, blow))


def _dodges(actor: Combatant, blow: Blow, choice: Defend) -> list[Defense]:
    terms = (*dodge(actor), *tumble_terms(BOOK, blow), *_common(actor, blow, choice, "dodge", nimble=True))
    plain = Defense("dodge", text("gurps.field.dodge"), terms)
    if blow.weapon.is_melee or actor.situation.posture == "lying":
        return [plain]
    label = text("gurps4.term.drop")
    dropping = (*terms, Term(label, rules_of(actor).defenses.drop, BOOK))
    return [plain, Defense(DROP, label, dropping, catalog="gurps4", costly=True, note=text("gurps4.note.drop"))]


def defenses(actor: Combatant, blow: Blow, choice: Defend) -> tuple[Defense, ...]:
    barred = no_active_defense(actor, blow)
    if choice.retreat and actor.situation.maneuver == "move_and_attack":
        barred = barred or text("gurps4.refusal.moved_retreat")
    tried = {*blow.tried, *(("dodge", DROP) if {"dodge", DROP} & set(blow.tried) else ())}
    return tuple(
        replace(
            each,
            refusal=barred or each.refusal or (text("gurps4.refusal.tried") if each.id in tried else None),
            second_chance=actor.situation.guard == "double" and not tried,
        )
        for each in (_parry(actor, blow, choice), *_dodges(actor, blow, choice), _block(actor, blow, choice))
    )


def on_defense(actor: Combatant, defense: Defense) -> None:
    """Any defense spoils an aim, and is an effort for someone who was holding still."""
    arm = actor.sheet.weapons.get(defense.weapon)
    actor.situation = replace(
        actor.situation, aim=None, parried=(*actor.situation.parried, *([arm.held] if arm else []))
    )
    if defense.id == DROP:
        statuses.take_posture(actor, "lying")
    if actor.situation.still:
        actor.situation = replace(actor.situation, still=False)
        for check in rolls.to_keep_going(actor):
            ask_check(actor, check)

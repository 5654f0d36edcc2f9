"""Attack, Move and Attack, and All-Out Attack; each plain, deceptive or as a Rapid Strike."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from app.rules.commands import Rolled
from app.rules.play import added_terms
from app.rules.receipts import Term, nonzero
from app.rules.state import Prompt
from app.rules.text import Text, text
from app.rulesets.gurps import attack as gurps
from app.rulesets.gurps.aiming import steadiness, turns_aimed
from app.rulesets.gurps.attack import WILD_SWING, AttackCommand, Plan
from app.rulesets.gurps.attack_form import again, last_attack, lasting_choices
from app.rulesets.gurps.body import set_stance
from app.rulesets.gurps.fields import weapon_named
from app.rulesets.gurps.limbs import cannot_strike
from app.rulesets.gurps.success import open_total, success_roll, too_hard
from app.rulesets.gurps4 import turn
from app.rulesets.gurps4.arsenal import BOOK, Arm, is_tight_beam
from app.rulesets.gurps4.edition import EDITION
from app.rulesets.gurps4.fighter import Combatant, FourthPlay, Maneuver, rules_of
from app.rulesets.gurps4.locations import LOCATIONS, POINTED
from app.rulesets.gurps4.settings import Strikes

MAX_DECEPTION = 20
PLAIN = turn.maneuver_label("attack")


class Attack(AttackCommand):
    moving: bool = False
    # How much a Deceptive Attack takes from the defense.
    deceptive: Annotated[int, Field(ge=0, le=MAX_DECEPTION)] = 0
    # The first blow of a Rapid Strike. The next attack is its second.
    rapid: bool = False


def arm_named(actor: Combatant, weapon_id: str) -> Arm:
    return actor.sheet.weapons[weapon_named(actor, weapon_id).id]


def follows_up(actor: Combatant) -> bool:
    """The maneuver is taken, and has an attack left in it."""
    return actor.stance.free_attacks > 0


def evaluation_terms(actor: Combatant, target_id: str | None) -> tuple[Term, ...]:
    studied = actor.stance.evaluation
    if studied is None or studied.target_id != target_id:
        return ()
    return (Term(text("gurps4.maneuver.evaluate"), studied.turns, BOOK),)


def deception(levels: int, rules: Strikes) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """What a Deceptive Attack puts on the roll, and on the defense."""
    label = text("gurps4.style.deceptive")
    return nonzero(Term(label, -levels * rules.deceptive_cost, BOOK)), nonzero(Term(label, -levels, BOOK))


def deepest_deception(effective: int, rules: Strikes) -> int:
    return min(MAX_DECEPTION, max(0, (effective - rules.deceptive_floor) // rules.deceptive_cost))


def rapid_strike(mastered: bool, rules: Strikes) -> tuple[Term, ...]:
    return nonzero(Term(text("gurps4.style.rapid"), -(-rules.rapid_strike // (1 + mastered)), BOOK))


def _as_taken(actor: Combatant, choice: Attack) -> Attack:
    """A further attack belongs to the maneuver of the first."""
    if not follows_up(actor):
        return choice
    stance = actor.stance
    return choice.model_copy(update={"all_out": stance.all_out_for, "moving": stance.maneuver == "move_and_attack"})


def _footing(actor: Combatant, arm: Arm, choice: Attack, target_id: str) -> tuple[Term, ...]:
    """On the move, or else with the aim taken. The penalties of a wild swing and of moving do not add up."""
    rules = rules_of(actor).maneuvers
    if choice.moving:
        melee = min(0, rules.moving_melee - WILD_SWING * choice.wild)
        penalty = melee if arm.is_melee else min(rules.moving_ranged, arm.bulk)
        return nonzero(Term(text("gurps4.maneuver.move_and_attack"), penalty, BOOK))
    if not (turns := turns_aimed(actor, arm, [target_id])):
        return ()
    return (*nonzero(Term(text("gurps.term.accuracy"), arm.accuracy, BOOK)), *steadiness(EDITION, arm, turns, 0))


def _terms(actor: Combatant, prompt: Prompt, arm: Arm, choice: Attack, target_id: str) -> tuple[Term, ...]:
    rules = rules_of(actor)
    terms = (
        arm.skill,
        *gurps.circumstances(EDITION, actor, arm, choice),
        *gurps.low_target(EDITION, arm, choice.location, actor.play.actor(target_id)),
        *_footing(actor, arm, choice, target_id),
        *(evaluation_terms(actor, target_id) if arm.is_melee else ()),
        *added_terms(prompt, choice),
        *(rapid_strike(arm.mastered, rules.strikes) if choice.rapid or actor.stance.rapid_strike == "begun" else ()),
        *deception(choice.deceptive, rules.strikes)[0],
    )
    if choice.moving and arm.is_melee:
        limit = rules.maneuvers.moving_cap
        terms += nonzero(Term(text("gurps.term.cap", limit=limit), min(0, limit - open_total(terms)), BOOK))
    return gurps.capped(EDITION, terms, choice)


def _maneuver_refusal(actor: Combatant, arm: Arm, choice: Attack) -> Text | None:
    if follows_up(actor):
        late = text("gurps4.refusal.maneuver_chosen") if choice.all_out or choice.moving else None
        return turn.unable(actor) or late or gurps.out_of(actor, arm)
    if choice.moving and (choice.all_out or actor.stance.maneuver == "wait"):
        return turn.maneuver_refusal(actor) or text("gurps4.refusal.moving_alone")
    return turn.maneuver_refusal(actor) or gurps.out_of(actor, arm)


def _style_refusal(actor: Combatant, arm: Arm, choice: Attack, effective: int) -> Text | None:
    floor, begun = rules_of(actor).strikes.deceptive_floor, actor.stance.rapid_strike
    if not arm.is_melee and (
        choice.deceptive or choice.rapid or begun == "begun" or choice.all_out in ("damage", "twice")
    ):
        return text("gurps4.refusal.melee_only")
    if choice.rapid and (begun or choice.moving):
        return text("gurps4.refusal.rapid_once" if begun else "gurps4.refusal.rapid_moving")
    if choice.deceptive and effective < floor:
        return text("gurps4.refusal.deceptive_floor", floor=floor)
    return None


def _location_refusal(arm: Arm, location: str) -> Text | None:
    if location not in LOCATIONS or arm.type in POINTED or is_tight_beam(arm):
        return None
    return {"eyes": text("gurps4.refusal.eye"), "vitals": text("gurps4.refusal.vitals")}.get(LOCATIONS[location].part)


def _style(actor: Combatant, choice: Attack) -> Text:
    if choice.rapid or choice.deceptive:
        return text("gurps4.style.rapid" if choice.rapid else "gurps4.style.deceptive")
    if actor.stance.rapid_strike == "begun":
        return text("gurps4.style.second_strike")
    return text("gurps.term.all_out") if choice.all_out else turn.maneuver_label(_maneuver(choice))


def _maneuver(choice: Attack) -> Maneuver:
    return "move_and_attack" if choice.moving else "attack"


def plan(actor: Combatant, prompt: Prompt, given: Attack) -> Plan:
    arm, choice = arm_named(actor, given.weapon), _as_taken(actor, given)
    (target,) = gurps.targets_of(actor, arm, choice.target, choice.targets)
    terms = _terms(actor, prompt, arm, choice, target.id)
    style = _style(actor, choice)
    receipt = success_roll(style, terms, actor.owners)
    penalties = deception(choice.deceptive, rules_of(actor).strikes)[1]
    blow = replace(gurps.blow_of(EDITION, actor, arm, choice), penalties=penalties, beyond_table=False)
    refusal = (
        _maneuver_refusal(actor, arm, given)
        or cannot_strike(actor, arm, choice.off_hand)
        or _style_refusal(actor, arm, choice, open_total(terms))
        or _location_refusal(arm, choice.location)
    )
    blows = ((target, gurps.with_feint(EDITION, actor, target, blow)),)
    return Plan(actor, receipt, blows, refusal or too_hard(receipt), None if style == PLAIN else style)


def _pay(actor: Combatant, arm: Arm, command: Attack) -> None:
    if follows_up(actor):
        set_stance(actor, free_attacks=actor.stance.free_attacks - 1)
    else:
        turn.take(actor, _maneuver(command))
        lasting = None if command.all_out == "twice" else command.all_out
        set_stance(actor, free_attacks=actor.sheet.rank("extra_attack"), all_out_for=lasting)
    stance = actor.stance
    set_stance(
        actor,
        free_attacks=stance.free_attacks + command.rapid,
        rapid_strike="begun" if command.rapid else stance.rapid_strike and "over",
        swung=(*stance.swung, arm.held) if arm.is_melee else stance.swung,
    )


def attack(play: FourthPlay, prompt: Prompt, command: Attack) -> None:
    actor = play.actor(prompt.actor_id)
    planned, arm = plan(actor, prompt, command), arm_named(actor, command.weapon)
    play.require(planned.refusal)
    _pay(actor, arm, command)
    kept = {"weapon": arm.id, "target": planned.blows[0][0].id, "targets": (), "moving": False, "rapid": False}
    set_stance(actor, last_attack=lasting_choices(command.model_copy(update=kept)))
    feint = actor.stance.feint
    gurps.launch(EDITION, planned, command, maximum_on_3=play.settings.strikes.maximum_on_3)
    if follows_up(actor):
        # A feint holds for every attack of the turn.
        set_stance(actor, feint=feint and replace(feint, fresh=False))


def repeatable(actor: Combatant) -> Attack | None:
    last = last_attack(actor, Attack)
    return last if last.target and last.weapon in actor.sheet.weapons else None


def repeat(play: FourthPlay, prompt: Prompt, command: Rolled) -> None:
    attack(play, prompt, again(repeatable(play.actor(prompt.actor_id)), command))

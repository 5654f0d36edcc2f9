"""Attack, Move and Attack, and All-Out Attack; each plain, deceptive or as a Rapid Strike."""

from dataclasses import replace

from app.rules.commands import Rolled
from app.rules.play import added_terms
from app.rules.prompts import Prompt
from app.rules.receipts import Term, nonzero
from app.rules.text import Text, text
from app.rulesets.gurps.attack.ammunition import out_of
from app.rulesets.gurps.attack.plan import (
    WILD_SWING,
    Plan,
    blow_of,
    capped,
    circumstances,
    launch,
    low_target,
    with_feint,
)
from app.rulesets.gurps.attack.repeating import again, last_attack, lasting_choices
from app.rulesets.gurps.attack.targets import targets_of, weapon_named
from app.rulesets.gurps.injury.limbs import cannot_strike
from app.rulesets.gurps.rolls.success import open_total, success_roll, too_hard
from app.rulesets.gurps.sheet.weapons import Weapon
from app.rulesets.gurps.turn.aiming import steadiness, turns_aimed
from app.rulesets.gurps4.attack.choices import MAX_DECEPTION, Attack
from app.rulesets.gurps4.attack.locations import LOCATIONS, POINTED
from app.rulesets.gurps4.combatant import Combatant, FourthPlay, Maneuver, rules_of
from app.rulesets.gurps4.settings import Strikes
from app.rulesets.gurps4.sheet.weapons import BOOK, is_tight_beam
from app.rulesets.gurps4.turn import one_maneuver

PLAIN = one_maneuver.maneuver_label("attack")


def follows_up(actor: Combatant) -> bool:
    """The maneuver is taken, and has an attack left in it."""
    return actor.situation.free_attacks > 0


def evaluation_terms(actor: Combatant, target_id: str | None) -> tuple[Term, ...]:
    studied = actor.situation.evaluation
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
    situation = actor.situation
    return choice.model_copy(
        update={"all_out": situation.all_out_for, "moving": situation.maneuver == "move_and_attack"}
    )


def _footing(actor: Combatant, weapon: Weapon, choice: Attack, target_id: str) -> tuple[Term, ...]:
    """On the move, or else with the aim taken. The penalties of a wild swing and of moving do not add up."""
    rules = rules_of(actor).maneuvers
    if choice.moving:
        melee = min(0, rules.moving_melee - WILD_SWING * choice.wild)
        penalty = melee if weapon.is_melee else min(rules.moving_ranged, weapon.bulk)
        return nonzero(Term(text("gurps4.maneuver.move_and_attack"), penalty, BOOK))
    if not (turns := turns_aimed(actor, weapon, [target_id])):
        return ()
    return (*nonzero(Term(text("gurps.term.accuracy"), weapon.accuracy, BOOK)), *steadiness(BOOK, weapon, turns, 0))


def _terms(actor: Combatant, prompt: Prompt, weapon: Weapon, choice: Attack, target_id: str) -> tuple[Term, ...]:
    rules = rules_of(actor)
    terms = (
        weapon.skill,
        *circumstances(actor, weapon, choice),
        *low_target(weapon, choice.location, actor.play.actor(target_id)),
        *_footing(actor, weapon, choice, target_id),
        *(evaluation_terms(actor, target_id) if weapon.is_melee else ()),
        *added_terms(prompt, choice),
        *(
            rapid_strike(weapon.mastered, rules.strikes)
            if choice.rapid or actor.situation.rapid_strike == "begun"
            else ()
        ),
        *deception(choice.deceptive, rules.strikes)[0],
    )
    if choice.moving and weapon.is_melee:
        limit = rules.maneuvers.moving_cap
        terms += nonzero(Term(text("gurps.term.cap", limit=limit), min(0, limit - open_total(terms)), BOOK))
    return capped(BOOK, terms, choice)


def _maneuver_refusal(actor: Combatant, weapon: Weapon, choice: Attack) -> Text | None:
    if follows_up(actor):
        late = text("gurps4.refusal.maneuver_chosen") if choice.all_out or choice.moving else None
        return one_maneuver.unable(actor) or late or out_of(actor, weapon)
    if choice.moving and (choice.all_out or actor.situation.maneuver == "wait"):
        return one_maneuver.maneuver_refusal(actor) or text("gurps4.refusal.moving_alone")
    return one_maneuver.maneuver_refusal(actor) or out_of(actor, weapon)


def _style_refusal(actor: Combatant, weapon: Weapon, choice: Attack, effective: int) -> Text | None:
    floor, begun = rules_of(actor).strikes.deceptive_floor, actor.situation.rapid_strike
    if not weapon.is_melee and (
        choice.deceptive or choice.rapid or begun == "begun" or choice.all_out in ("damage", "twice")
    ):
        return text("gurps4.refusal.melee_only")
    if choice.rapid and (begun or choice.moving):
        return text("gurps4.refusal.rapid_once" if begun else "gurps4.refusal.rapid_moving")
    if choice.deceptive and effective < floor:
        return text("gurps4.refusal.deceptive_floor", floor=floor)
    return None


def _location_refusal(weapon: Weapon, location: str) -> Text | None:
    if location not in LOCATIONS or weapon.type in POINTED or is_tight_beam(weapon):
        return None
    return {"eyes": text("gurps4.refusal.eye"), "vitals": text("gurps4.refusal.vitals")}.get(LOCATIONS[location].part)


def _style(actor: Combatant, choice: Attack) -> Text:
    if choice.rapid or choice.deceptive:
        return text("gurps4.style.rapid" if choice.rapid else "gurps4.style.deceptive")
    if actor.situation.rapid_strike == "begun":
        return text("gurps4.style.second_strike")
    return text("gurps.term.all_out") if choice.all_out else one_maneuver.maneuver_label(_maneuver(choice))


def _maneuver(choice: Attack) -> Maneuver:
    return "move_and_attack" if choice.moving else "attack"


def plan(actor: Combatant, prompt: Prompt, given: Attack) -> Plan[Combatant]:
    weapon, choice = weapon_named(actor, given.weapon), _as_taken(actor, given)
    (target,) = targets_of(actor, weapon, choice.target, choice.targets)
    terms = _terms(actor, prompt, weapon, choice, target.id)
    style = _style(actor, choice)
    receipt = success_roll(style, terms, actor.owners)
    penalties = deception(choice.deceptive, rules_of(actor).strikes)[1]
    blow = replace(blow_of(actor, weapon, choice), penalties=penalties, beyond_table=False)
    refusal = (
        _maneuver_refusal(actor, weapon, given)
        or cannot_strike(actor, weapon, choice.off_hand)
        or _style_refusal(actor, weapon, choice, open_total(terms))
        or _location_refusal(weapon, choice.location)
    )
    blows = ((target, with_feint(actor, target, blow)),)
    return Plan(actor, receipt, blows, refusal or too_hard(receipt), None if style == PLAIN else style)


def _pay(actor: Combatant, weapon: Weapon, command: Attack) -> None:
    if follows_up(actor):
        actor.situation = replace(actor.situation, free_attacks=actor.situation.free_attacks - 1)
    else:
        one_maneuver.take(actor, _maneuver(command))
        lasting = None if command.all_out == "twice" else command.all_out
        actor.situation = replace(actor.situation, free_attacks=actor.sheet.rank("extra_attack"), all_out_for=lasting)
    situation = actor.situation
    actor.situation = replace(
        actor.situation,
        free_attacks=situation.free_attacks + command.rapid,
        rapid_strike="begun" if command.rapid else situation.rapid_strike and "over",
        swung=(*situation.swung, weapon.held) if weapon.is_melee else situation.swung,
    )


def attack(play: FourthPlay, prompt: Prompt, command: Attack) -> None:
    actor = play.actor(prompt.actor_id)
    planned, weapon = plan(actor, prompt, command), weapon_named(actor, command.weapon)
    play.require(planned.refusal)
    _pay(actor, weapon, command)
    kept = {"weapon": weapon.id, "target": planned.blows[0][0].id, "targets": (), "moving": False, "rapid": False}
    actor.situation = replace(actor.situation, last_attack=lasting_choices(command.model_copy(update=kept), Attack))
    feint = actor.situation.feint
    launch(planned, command, maximum_on_3=play.settings.strikes.maximum_on_3)
    if follows_up(actor):
        # A feint holds for every attack of the turn.
        actor.situation = replace(actor.situation, feint=feint and replace(feint, fresh=False))


def repeatable(actor: Combatant) -> Attack | None:
    last = last_attack(actor, Attack)
    return last if last.target and last.weapon in actor.sheet.weapons else None


class Repeat(Rolled):
    kind = "repeat"


def repeat(play: FourthPlay, prompt: Prompt, command: Repeat) -> None:
    attack(play, prompt, again(repeatable(play.actor(prompt.actor_id)), command))

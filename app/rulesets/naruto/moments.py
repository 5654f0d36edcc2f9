"""What happens by itself: as a turn starts, as it ends, after a fight, and during a rest."""

from collections.abc import Mapping
from dataclasses import replace

from app.rulesets.gurps import body
from app.rulesets.gurps.body import hit_points, is_acting
from app.rulesets.gurps.checks import lapse, recall_death_rolls
from app.rulesets.gurps.rest import MINUTES
from app.rulesets.gurps.turn_opening import open_with
from app.rulesets.naruto import meters, upkeep, wounds
from app.rulesets.naruto.ninja import Ninja, NinjaPlay, rules_of
from app.rulesets.naruto.opening import STRIKE
from app.rulesets.naruto.sneak_attack import NOTICE
from app.rulesets.naruto.turn import actions_left, stun_cost

TIRING_AFTER_ROUNDS = 10


def start_turn(play: NinjaPlay, ninja: Ninja) -> None:
    body.start_turn(ninja)
    ninja.situation = replace(ninja.situation, steps=(), total_defense=())
    open_turn(play, ninja)
    upkeep.count_turn(ninja)


def open_turn(play: NinjaPlay, ninja: Ninja) -> None:
    """What wounds ask of a turn as it starts, and again as it resumes, unless its actions are all taken."""
    if ninja.situation.steps and not actions_left(ninja):
        return
    if hit_points(ninja) <= 0:
        open_with(ninja, wounds.to_stay_conscious(ninja))
    if ninja.situation.stunned and play.settings.stun.recovery_roll:
        open_with(ninja, wounds.to_recover(ninja))
    elif ninja.situation.stunned:
        cost = stun_cost(ninja)
        ninja.situation = replace(ninja.situation, stunned=False, lost=ninja.situation.lost + cost)
        play.say("naruto.log.stun_passes", ninja, count=cost)


def in_mid_action(ninja: Ninja) -> bool:
    """An opening waits for its attack, or for the contest before it; or an All-Out Attack has another to make."""
    opened = any(prompt.kind in (NOTICE, STRIKE) for prompt in ninja.play.state.prompts)
    return is_acting(ninja) and (opened or ninja.situation.free_attacks > 0)


def end_turn(play: NinjaPlay, ninja: Ninja) -> None:
    body.end_turn(ninja)
    lapse(ninja)
    ninja.situation = replace(ninja.situation, steps=(), lost=0)


def end_fight(play: NinjaPlay) -> None:
    recall_death_rolls(play)
    if play.settings.casting.chakra_is_fatigue and play.fight.round > TIRING_AFTER_ROUNDS:
        for ninja in play.combatants():
            if ninja.id == ninja.character.id and not ninja.down:
                meters.shift(play, ninja, "chakra", -1 - ninja.sheet.armor.encumbrance)


def recovery(ninja: Ninja, minutes: int, breathing: bool) -> Mapping[str, int]:
    rules = rules_of(ninja).recovery
    return {
        "hp": minutes // MINUTES["days"] * rules.hp_per_day,
        "vitality": minutes // rules.vitality_minutes,
        "chakra": minutes // (rules.breathing_minutes if breathing else rules.chakra_minutes),
    }

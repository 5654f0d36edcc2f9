"""Each rule by itself, under the default settings."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from app.rules.extras import Answer, Calculator
from app.rules.inputs import Input
from app.rules.receipts import Term, total
from app.rules.text import text
from app.rulesets.punch.combatant import Care
from app.rulesets.punch.injury.care import difficulty_of, healing, why_no_care
from app.rulesets.punch.injury.last_stand import sacrifice_term, why_no_last_stand
from app.rulesets.punch.injury.recovery import rest
from app.rulesets.punch.injury.tracks import RankNumber, Tier, is_fatal, own_dice, rank_name
from app.rulesets.punch.injury.wounds import rank_terms
from app.rulesets.punch.rolls.hand import with_asset
from app.rulesets.punch.rolls.success import odds_of_success, succeeds, threshold_term
from app.rulesets.punch.settings import Color, Difficulty, Settings

USUAL = Settings()
Face = Annotated[int, Field(ge=1, le=6)]
ContractorsRank = Annotated[int, Field(ge=0, le=USUAL.contractor.fatal)]


class ActionCase(Input):
    difficulty: Difficulty = "standard"
    color: Color = "green"
    # Two for an asset. With none, the answer is the odds of one die.
    dice: Annotated[tuple[Face, ...], Field(max_length=2)] = ()


class WoundCase(Input):
    tier: Tier = "contractor"
    rank: RankNumber = 0
    damage: Annotated[int, Field(ge=0, le=9999)] = 0


class CareCase(Input):
    care: Care = "first_aid"
    rank: ContractorsRank = 0
    roll: Annotated[int, Field(ge=0, le=6)] = 0
    color: Color = "green"
    tried: bool = False
    no_gear: bool = False


class RecoveryCase(Input):
    rank: ContractorsRank = 0
    hours: Annotated[float, Field(ge=0, le=999_999)] = 0


class LastStandCase(Input):
    rank: ContractorsRank = 0
    sacrifice: RankNumber = 0
    used: bool = False


def _action(case: ActionCase) -> Answer:
    terms = (threshold_term(USUAL.thresholds, case.difficulty, case.color),)
    dice = with_asset(1, asset=len(case.dice) == 2, rules=USUAL.assets)
    success = succeeds(terms, dice.total(case.dice)) if case.dice else False
    return {"success": success, "needs": total(terms), "odds": odds_of_success(dice, terms), "terms": terms}


def _wound(case: WoundCase) -> Answer:
    track = USUAL.track(case.tier)
    terms = rank_terms(track, case.rank, (Term(text("punch.damage"), case.damage, "P5"),))
    rank = total(terms)
    return {
        "rank": rank,
        "name": rank_name(case.tier, track, rank),
        "dead": is_fatal(track, rank),
        "initiative_modifier": track.at(rank).initiative_modifier,
        "dice": own_dice(track, rank),
        "terms": terms,
    }


def _care(case: CareCase) -> Answer:
    rules, track = USUAL.care, USUAL.contractor
    fatal, attempts = is_fatal(track, case.rank), 1 if case.tried else 0
    refusal = why_no_care(case.care, rules, rank=case.rank, fatal=fatal, attempts=attempts, gear=not case.no_gear)
    threshold = threshold_term(USUAL.thresholds, difficulty_of(case.care, rules), case.color)
    success = refusal is None and succeeds((threshold,), case.roll)
    healed = (healing(case.care, rules),) if success else ()
    terms = rank_terms(track, case.rank, healed)
    return {"allowed": refusal is None, "reason": refusal, "success": success, "rank": total(terms), "terms": terms}


def _recovery(case: RecoveryCase) -> Answer:
    track = USUAL.contractor
    healed = rest(track, case.rank, int(case.hours), USUAL.recovery).terms
    terms = rank_terms(track, case.rank, healed)
    return {"rank": total(terms), "terms": terms}


def _last_stand(case: LastStandCase) -> Answer:
    refusal = why_no_last_stand(USUAL, case.rank, case.sacrifice, case.used)
    sacrificed = () if refusal else (sacrifice_term(case.sacrifice),)
    terms = rank_terms(USUAL.contractor, case.rank, sacrificed)
    actions = 0 if refusal else USUAL.last_stand.actions_for(case.sacrifice)
    return {"allowed": refusal is None, "reason": refusal, "actions": actions, "rank": total(terms), "terms": terms}


CALCULATORS: Mapping[str, Calculator] = {
    "action": Calculator(ActionCase, _action),
    "wound": Calculator(WoundCase, _wound),
    "care": Calculator(CareCase, _care),
    "recovery": Calculator(RecoveryCase, _recovery),
    "last_stand": Calculator(LastStandCase, _last_stand),
}

"""Rolls that a rule or the GM asks of someone: to stay up, to stay awake, to stay alive."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from app.rules.audience import GM_ONLY
from app.rules.commands import Rolled
from app.rules.effects import count_turn
from app.rules.lines import Line
from app.rules.play import added_terms
from app.rules.prompts import Prompt, PromptKind
from app.rules.receipts import Receipt, Term
from app.rules.text import Label, text
from app.rules.turns import vacate_turn
from app.rulesets.gurps.combatant import GurpsActor, GurpsActorT, GurpsPlay, Situation, hit_points, is_acting, is_dead
from app.rulesets.gurps.injury import statuses
from app.rulesets.gurps.injury.shock import take_back_shock
from app.rulesets.gurps.rolls.success import margin, rolled, success_roll, verdict

NEVER_STALE = ("death", "consciousness")
Consequence = Literal["fall", "stun", "knockout", "death"]


@dataclass(frozen=True)
class Check:
    # A combatant owes at most one check for each reason. "recovery" ends a stun on a success.
    reason: str
    label: Label
    terms: tuple[Term, ...]
    on_failure: tuple[Consequence, ...] = ()
    # Failing by this much also knocks out.
    knockout_margin: int | None = None
    times: int = 1
    critical_knocks_out: bool = False
    # A death roll failed by no more than this is a mortal wound: a knockout, and the rest is the GM's.
    mortal_margin: int = 0
    # What Hard to Kill adds to a death roll. A success that needed it is a collapse.
    hard_to_kill: int = 0
    # The id of the log line of the wound that calls for it.
    wound: str = ""
    # What earlier wounds called for, oldest first, in case one of them is corrected.
    earlier: tuple[Check, ...] = ()

    @property
    def shares(self) -> tuple[Check, ...]:
        return *self.earlier, replace(self, earlier=())


CHECK = PromptKind("check", Check)


# An edition's rolls for going from so many hit points to so many.
DeathRolls = Callable[[GurpsActorT, int, int], list[Check]]


def injury_check(
    reason: str, terms: tuple[Term, ...], *on_failure: Consequence, knockout_margin: int | None = None, times: int = 1
) -> Check:
    return Check(reason, text(f"gurps.check.{reason}"), terms, on_failure, knockout_margin, times)


def owed(actor: GurpsActor, *reasons: str) -> list[Prompt[Check]]:
    """The open checks for these reasons, or all that have a consequence."""
    mine = (prompt for prompt in actor.play.asked(CHECK) if prompt.actor_id == actor.id)
    return [prompt for prompt in mine if (prompt.data.reason in reasons if reasons else prompt.data.on_failure)]


def ask_check(actor: GurpsActor, check: Check, *, blocking: bool = True, trail: tuple[Line, ...] = ()) -> None:
    """It takes the place of an earlier one for the same reason. Only death rolls add up."""
    replaced = owed(actor, check.reason)
    actor.play.close(*replaced)
    kept = replaced if check.wound or "death" in check.on_failure else []
    earlier = (share for prompt in kept for share in prompt.data.shares)
    _ask(actor, (*earlier, check), blocking, trail if blocking else ())


def _ask(actor: GurpsActor, shares: Sequence[Check], blocking: bool, trail: tuple[Line, ...]) -> None:
    check = replace(shares[-1], earlier=tuple(shares[:-1]))
    count = sum(share.times for share in shares) if "death" in check.on_failure else 1
    title = text("gurps.prompt.check", actor=actor.who, check=check.label, count=count)
    actor.play.ask(CHECK, actor, title, check, blocking=blocking, trail=trail, lingers=bool(check.on_failure))


def ask_after_wound(
    actor: GurpsActor, wound: Line | None, lost: int, checks: Iterable[Check], in_exchange: bool
) -> None:
    """Those of an exchange hold up the turn. Outside a fight only a death roll matters."""
    if wound and is_dead(actor):
        actor.condition = replace(actor.condition, unrolled=(*actor.condition.unrolled, (wound.id, lost)))
    for check in checks:
        if actor.fighter or check.reason == "death":
            owed_for = replace(check, wound=wound.id if wound else "")
            ask_check(actor, owed_for, blocking=in_exchange, trail=(wound,) if wound else ())


def lapse(actor: GurpsActor) -> None:
    """A wound's reminder is stale once its victim has had a turn."""
    for prompt in owed(actor):
        if prompt.data.reason not in NEVER_STALE:
            actor.play.close(prompt)
            actor.play.say("gurps.log.lapses", actor, audience=GM_ONLY, roll=prompt.data.label)


def take_back(
    death_rolls: DeathRolls[GurpsActorT], victim: GurpsActorT, wound: str, before: Situation, after: Situation
) -> None:
    """For a hit that the GM corrects: its shock, the rolls that it called for, and what their failure brought."""
    take_back_shock(victim, before, after)
    for prompt in owed(victim):
        check = prompt.data
        if (others := tuple(share for share in check.shares if share.wound != wound)) != check.shares:
            victim.play.close(prompt)
            # The rolls of other wounds are still owed. An exchange waits only for those of its own.
            waited_for = prompt.blocking and check.wound != wound
            if others:
                _ask(victim, others, waited_for, prompt.trail if waited_for else ())
                victim.play.amend(replace(victim.play.state.prompts[-1], terms=prompt.terms))
    if victim.situation.felled_by == wound:
        victim.situation = replace(victim.situation, posture="standing", felled_by="")
    if victim.situation.stunned_by == wound:
        victim.situation = replace(victim.situation, stunned=False, stunned_by="")
    if victim.situation.knocked_out_by == wound:
        victim.condition = replace(victim.condition, unconscious=False)
    if wound in victim.condition.killed_by:
        other_wounds = tuple(each for each in victim.condition.killed_by if each != wound)
        victim.condition = replace(victim.condition, dead=bool(other_wounds), killed_by=other_wounds)
    victim.condition = replace(
        victim.condition, unrolled=tuple(each for each in victim.condition.unrolled if each[0] != wound)
    )
    if not is_dead(victim):
        _ask_unrolled(death_rolls, victim)


def _ask_unrolled(death_rolls: DeathRolls[GurpsActorT], revived: GurpsActorT) -> None:
    left = hit_points(revived) + sum(lost for _, lost in revived.condition.unrolled)
    for wound, lost in revived.condition.unrolled:
        for check in death_rolls(revived, left, left - lost):
            ask_check(revived, replace(check, wound=wound), blocking=False)
        left -= lost
    revived.condition = replace(revived.condition, unrolled=())


def recall_death_rolls(play: GurpsPlay) -> None:
    """The end of a fight closes every prompt, so the log keeps what the party still owes."""
    for actor in play.party():
        if owed(actor, "death"):
            play.say("gurps.log.death_roll_owed", actor, audience=actor.owners)


def settle(actor: GurpsActor, before: statuses.Fate) -> None:
    """Say who has fallen or come round. The unconscious owe only their death rolls, and the dead nothing."""
    statuses.report_fate(actor, before)
    if (now := statuses.fate(actor)) != "conscious":
        spared = owed(actor, "death") if now == "unconscious" else []
        actor.play.close(*(prompt for prompt in owed(actor) if prompt not in spared))


def check_roll(actor: GurpsActor, prompt: Prompt[Check], command: Rolled) -> Receipt:
    check = prompt.data
    return success_roll(check.label, (*check.terms, *added_terms(prompt, command)), actor.owners)


class RollCheck(Rolled):
    kind = "check"


def roll_check(play: GurpsPlay, prompt: Prompt[Check], command: RollCheck) -> None:
    actor, check = play.actor(prompt.actor_id), prompt.data
    receipt = rolled(play, check_roll(actor, prompt, command), command)
    play.say("gurps.log.succeeds" if receipt.succeeded else "gurps.log.fails", actor, receipt=receipt, roll=check.label)
    if not receipt.succeeded:
        _suffer(actor, check, receipt)
    elif check.reason == "recovery":
        actor.situation = replace(actor.situation, stunned=False)
        play.say("gurps.log.stunned_off", actor)
    elif "death" in check.on_failure and (left := _less_one(check.shares)):
        _ask(actor, left, prompt.blocking, prompt.trail)
        # The next one stays ahead of the wound's other rolls.
        *others, again = play.state.prompts
        play.state = replace(play.state, prompts=(again, *others))
    if _is_barely_alive(check, receipt):
        before = statuses.fate(actor)
        statuses.knock_out(actor, "" if check.earlier else check.wound)
        play.say("gurps.log.collapses", actor)
        settle(actor, before)


def _is_barely_alive(check: Check, receipt: Receipt) -> bool:
    if receipt.roll is None or receipt.forced or not receipt.succeeded:
        return False
    return verdict(receipt.total - check.hard_to_kill, receipt.roll.total) in ("failure", "critical_failure")


def _less_one(shares: Sequence[Check]) -> tuple[Check, ...]:
    oldest, *later = shares
    return (replace(oldest, times=oldest.times - 1), *later) if oldest.times > 1 else tuple(later)


def _suffer(actor: GurpsActor, check: Check, receipt: Receipt) -> None:
    before, missed_by = statuses.fate(actor), max(1, -margin(receipt))
    critical = receipt.verdict == "critical_failure"
    badly = check.knockout_margin is not None and missed_by >= check.knockout_margin
    # A failed death roll stands for every wound that called for one, so correcting one of several changes nothing.
    fatal = tuple(share.wound for share in check.shares)
    if "death" in check.on_failure and missed_by <= check.mortal_margin and not critical:
        statuses.knock_out(actor, "" if check.earlier else check.wound)
        actor.play.say("gurps.log.mortal_wound", actor)
    elif "death" in check.on_failure:
        actor.condition = replace(actor.condition, dead=True, killed_by=fatal)
    elif "knockout" in check.on_failure or badly or (critical and check.critical_knocks_out):
        statuses.knock_out(actor, check.wound)
    if "stun" in check.on_failure:
        statuses.stun(actor, check.wound)
    if "fall" in check.on_failure:
        statuses.fall(actor, check.wound)
    settle(actor, before)
    if "knockout" in check.on_failure and is_acting(actor):
        _lose_turn(actor)


def _lose_turn(actor: GurpsActor) -> None:
    play = actor.play
    vacate_turn(play)
    play.ruleset.on_turn_end(play, actor)
    count_turn(play, actor, "turn_end")
    actor.place = replace(actor.place, acted=True)

"""P6: damage is added to the wound rank, and only the rank reached has an effect."""

from dataclasses import dataclass, replace

from app.rules.harm.events import HitEvent
from app.rules.receipts import Receipt, Term, nonzero, total
from app.rules.state.prompts import PromptKind
from app.rules.text import Label, text
from app.rulesets.punch.combatant import PunchActor, PunchPlay, at_fatal_rank, is_dead, rank_of, state_name, track_of
from app.rulesets.punch.injury.tracks import Track, rank_after
from app.rulesets.punch.rolls.pool import mortgage_for_wounds
from app.rulesets.punch.turn.initiative import reorder_for_wounds

WOUNDS = "wounds"
FREE_ACTIONS = "free_actions"
RANK_BEFORE, END_OF_TRACK = text("punch.term.rank_before"), text("punch.term.end_of_track")


@dataclass(frozen=True, slots=True)
class Hit:
    """The numbers that the attack was made with."""

    # Empty when the attacker is unseen.
    weapon: Label
    sd: Term
    damage: tuple[Term, ...]


DEFENSE = PromptKind("defense", Hit)


@dataclass(frozen=True)
class Wounded(HitEvent[PunchActor]):
    kind = "punch:wounded"

    # All of it, even if the track was too short.
    damage: tuple[Term, ...]

    def apply(self, victim: PunchActor) -> None:
        move_rank(victim.play, victim, *self.damage)

    def move_to(self, rightful: PunchActor) -> None:
        wound(rightful.play, rightful, self.damage)


def rank_terms(track: Track, rank: int, change: tuple[Term, ...]) -> tuple[Term, ...]:
    """From the rank before to the rank after, which stays on the track."""
    overflow = rank_after(track, rank, total(change)) - rank - total(change)
    return Term(RANK_BEFORE, rank, "P6"), *change, *nonzero(Term(END_OF_TRACK, overflow, "P6"))


def move_rank(play: PunchPlay, actor: PunchActor, *change: Term) -> Receipt:
    """What an event does to the rank. It logs nothing, and gives the arithmetic."""
    track, before = track_of(actor), rank_of(actor)
    terms = rank_terms(track, before, change)
    rank = total(terms)
    if rank != before:
        actor.condition = replace(actor.condition, rank=rank, rested_hours=0)
    if actor.situation.doomed and not at_fatal_rank(actor):
        actor.situation = replace(actor.situation, doomed=False)
    if track.at(rank).initiative_modifier != track.at(before).initiative_modifier:
        reorder_for_wounds(play, actor)
    return Receipt(text("punch.wound_rank"), terms, actor.numbers_audience)


def wound(
    play: PunchPlay,
    victim: PunchActor,
    damage: tuple[Term, ...],
    attacker: PunchActor | None = None,
    weapon: Label = "",
) -> None:
    was_dead, before = is_dead(victim), rank_of(victim)
    with victim.undergoing(Wounded(damage)):
        receipt = move_rank(play, victim, *damage)
    if attacker is None:
        key = "punch.log.hurt"
    elif weapon:
        key = "punch.log.hit_with"
    else:
        key = "punch.log.hit"
    play.say(key, attacker, victim, receipt=receipt, mark="harm", weapon=weapon, state=state_name(victim))
    if is_dead(victim) and not was_dead:
        fall(play, victim)
    elif rank_of(victim) > before:
        mortgage_for_wounds(play, victim)


def fall(play: PunchPlay, actor: PunchActor) -> None:
    play.close(*(prompt for prompt in play.state.prompts if (prompt.kind, prompt.actor_id) == (DEFENSE, actor.id)))
    play.say("punch.log.dies", actor, mark="fall")


def harm(play: PunchPlay, actor: PunchActor, meter: str, amount: int) -> None:
    wound(play, actor, (Term(text("punch.damage"), amount, "GM"),))


def heal_fully(actor: PunchActor) -> None:
    """Through the track, so that initiative follows and a last stand is no longer fatal."""
    move_meter(actor, WOUNDS, -rank_of(actor))


def follow_correction(victim: PunchActor, played: PunchActor, spared: PunchActor, line_id: str) -> None:
    track = track_of(victim)
    if track.at(rank_of(played)).initiative_modifier != track.at(rank_of(spared)).initiative_modifier:
        reorder_for_wounds(victim.play, victim)


def move_meter(actor: PunchActor, meter: str, delta: int) -> None:
    if meter == WOUNDS:
        move_rank(actor.play, actor, Term(text("term.modifier"), delta, "GM"))
    elif meter == FREE_ACTIONS:
        left = max(0, min(actor.situation.free_actions + delta, 99))
        given = max(left, actor.situation.free_actions_given)
        actor.situation = replace(actor.situation, free_actions=left, free_actions_given=given)

"""A combatant on the board: meters, status and tags."""

from functools import lru_cache

from app.rules.audience import narrowest
from app.rules.text import Label, text
from app.rules.view.board import Meter, Status, Tag
from app.rulesets.punch.combatant import PunchActor, is_contractor, is_dead, rank_of, state_name, track_of
from app.rulesets.punch.injury.last_stand import has_used_last_stand
from app.rulesets.punch.injury.tracks import Tier, Track, own_dice, rank_name
from app.rulesets.punch.injury.wounds import FREE_ACTIONS, WOUNDS
from app.rulesets.punch.turn.initiative import initiative_receipt

WOUND_RANK = text("punch.wound_rank")


@lru_cache(maxsize=64)
def _rank_names(tier: Tier, track: Track) -> tuple[Label, ...]:
    return tuple(rank_name(tier, track, rank) for rank in range(1, track.fatal + 1))


def meters(actor: PunchActor) -> tuple[Meter, ...]:
    track, situation, audience = track_of(actor), actor.situation, actor.numbers_audience
    notches = (actor.play.settings.last_stand.from_rank,) if is_contractor(actor) else ()
    names = _rank_names(actor.sheet.tier, track)
    rank = rank_of(actor)
    wounds = Meter(
        WOUNDS, WOUND_RANK, rank, track.fatal, audience, "boxes", "health", rises=True, notches=notches, names=names
    )
    if not situation.free_actions:
        return (wounds,)
    left, given = situation.free_actions, situation.free_actions_given
    return wounds, Meter(FREE_ACTIONS, text("punch.free_actions"), left, given, audience, "pips", "budget")


def status(actor: PunchActor) -> Status:
    return Status(state_name(actor), _severity(actor))


def _severity(actor: PunchActor) -> int:
    """From 1 to 3 by thirds of the track, between the unhurt and the dead."""
    if is_dead(actor):
        return 4
    if rank_of(actor) == 0:
        return 0
    thirds = 3 * rank_of(actor) // track_of(actor).fatal
    return min(3, 1 + thirds)


def tags(actor: PunchActor) -> tuple[Tag, ...]:
    if is_dead(actor):
        return ()
    track, rank, situation = track_of(actor), rank_of(actor), actor.situation
    shown = []
    if not actor.fighter and not is_contractor(actor):
        shown.append(Tag(text(f"punch.option.{actor.sheet.tier}"), actor.owners))
    if actor.fighter and situation.initiative and actor.fighter.initiative:
        audience = narrowest(actor.owners, *(term.audience for term in initiative_receipt(actor).terms))
        shown.append(Tag(text("punch.tag.initiative", value=int(actor.fighter.initiative[0])), audience))
    if (dice := own_dice(track, rank)) != own_dice(track, 0):
        shown.append(Tag(text("punch.tag.dice", count=dice), actor.numbers_audience, "harm"))
    if note := track.at(rank).note:
        shown.append(Tag(note, actor.numbers_audience, "harm"))
    shown += [Tag(text(f"punch.tag.{care}_tried")) for care in dict.fromkeys(situation.care_tried)]
    if situation.free_actions:
        shown.append(Tag(text("punch.last_stand"), tone="harm"))
    elif has_used_last_stand(actor):
        shown.append(Tag(text("punch.tag.last_stand_used")))
    return tuple(shown)

"""P3: the team's dice, spent or mortgaged."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from app.rules.commands.model import ActorCommand, Command
from app.rules.inputs import Id
from app.rules.refusal import Refusal
from app.rules.text import Text, Who, text
from app.rulesets.punch.combatant import PunchActor, PunchPlay, TakenDice, is_contractor, rank_of
from app.rulesets.punch.settings import MAX_POOL, Color

Delta = Annotated[int, Field(ge=-MAX_POOL, le=MAX_POOL)]


class ChangePool(Command):
    kind = "pool"

    green: Delta = 0
    red: Delta = 0


class Mortgage(ActorCommand):
    kind = "mortgage"

    count: Annotated[int, Field(ge=1, le=MAX_POOL)] = 1


class GiveBack(Command):
    kind = "give_back"

    # Whose dice; everyone's if left out. They may have left the Battleground since.
    holder: Id | None = None


def colors_on_offer(play: PunchPlay) -> tuple[Color, ...]:
    """Green dice are drawn first. An empty Pool still offers green, so that the GM can overrule the refusal."""
    scene = play.scene
    if scene.green and scene.red and play.settings.pool.red_by_choice:
        return "green", "red"
    if scene.red and not scene.green:
        return ("red",)
    return ("green",)


def is_empty(play: PunchPlay) -> bool:
    return play.scene.green == 0 and play.scene.red == 0


def why_not_draw(play: PunchPlay, color: Color, count: int) -> Text | None:
    scene, rules = play.scene, play.settings.pool
    if is_empty(play):
        return text("punch.refusal.empty_pool") if rules.empty_stops else None
    if scene.left(color) < count:
        return text(f"punch.refusal.short_of_{color}")
    if color == "red" and scene.green >= count and not rules.red_by_choice:
        return text("punch.refusal.green_first")
    return None


def draw(play: PunchPlay, actor: PunchActor, color: Color, count: int) -> None:
    scene = play.scene
    if taken := min(count, scene.left(color)):
        green, red = (taken, 0) if color == "green" else (0, taken)
        spent = _with_share(scene.spent, actor.who, green, red)
        play.scene = replace(scene, green=scene.green - green, red=scene.red - red, spent=spent)


def _with_share(shares: tuple[TakenDice, ...], who: Who, green: int, red: int) -> tuple[TakenDice, ...]:
    """What was taken out of sight is counted apart, so that a share never names someone hidden."""
    for place, share in enumerate(shares):
        if share.who.id == who.id and share.who.audience == who.audience:
            grown = TakenDice(who, share.green + green, share.red + red)
            return (*shares[:place], grown, *shares[place + 1 :])
    return (*shares, TakenDice(who, green, red))


def change_pool(play: PunchPlay, command: ChangePool) -> None:
    if not command.green and not command.red:
        raise Refusal(text("punch.refusal.no_change"), "green")
    changes: dict[Color, int] = {"green": command.green, "red": command.red}
    for color, delta in changes.items():
        if not delta:
            continue
        left = play.scene.left(color) + delta
        if left < 0:
            raise Refusal(text(f"punch.refusal.short_of_{color}"), color)
        if left > MAX_POOL and delta > 0:
            raise Refusal(text("punch.refusal.full_pool", limit=MAX_POOL), color)
        play.scene = replace(play.scene, green=left) if color == "green" else replace(play.scene, red=left)
        verb = "adds" if delta > 0 else "takes"
        play.say(f"punch.log.{verb}_{color}", count=abs(delta))


def mortgage(play: PunchPlay, command: Mortgage) -> None:
    actor = play.visible(command.combatant_id)
    if is_empty(play):
        raise Refusal(text("punch.refusal.empty_pool"))
    _set_aside(play, actor, command.count)


def mortgage_for_wounds(play: PunchPlay, actor: PunchActor) -> None:
    """Effects never add up: the dice already mortgaged count towards those that this rank asks for."""
    if actor.fighter and is_contractor(actor):
        held = sum(share.green + share.red for share in play.scene.mortgaged if share.who.id == actor.id)
        _set_aside(play, actor, play.settings.contractor.at(rank_of(actor)).mortgaged - held)


def _set_aside(play: PunchPlay, actor: PunchActor, count: int) -> None:
    scene = play.scene
    green = min(count, scene.green)
    red = min(count - green, scene.red)
    if green + red > 0:
        mortgaged = _with_share(scene.mortgaged, actor.who, green, red)
        play.scene = replace(scene, green=scene.green - green, red=scene.red - red, mortgaged=mortgaged)
        play.say("punch.log.mortgages", actor, count=green + red)


def give_back(play: PunchPlay, command: GiveBack) -> None:
    scene = play.scene
    freed = [share for share in scene.mortgaged if command.holder in (None, share.who.id)]
    if not freed:
        raise Refusal(text("punch.refusal.nothing_mortgaged"))
    green, red = sum(share.green for share in freed), sum(share.red for share in freed)
    kept = tuple(share for share in scene.mortgaged if share not in freed)
    play.scene = replace(scene, green=scene.green + green, red=scene.red + red, mortgaged=kept)
    play.say("punch.log.gives_back", count=green + red)

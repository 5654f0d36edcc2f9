"""P3: the Complication points that red dice earn the GM."""

from dataclasses import replace

from app.rules.commands.model import Command
from app.rules.inputs import Words
from app.rules.receipts import Receipt
from app.rules.refusal import Refusal
from app.rules.text import Text, text
from app.rulesets.punch.combatant import PunchPlay
from app.rulesets.punch.rolls.hand import Hand
from app.rulesets.punch.rolls.pool import Delta


class Complication(Command):
    kind = "complication"

    # Negative spends.
    points: Delta
    reason: Words = ""


def why_not_spend(play: PunchPlay, points: int) -> Text | None:
    held = play.scene.complications
    return text("punch.refusal.short_of_complications", count=held) if points > held else None


def complication(play: PunchPlay, command: Complication) -> None:
    if not command.points:
        raise Refusal(text("punch.refusal.no_change"), "points")
    play.require(why_not_spend(play, -command.points))
    change_complications(play, command.points, command.reason)


def change_complications(play: PunchPlay, points: int, reason: Text | str) -> None:
    play.scene = replace(play.scene, complications=max(0, play.scene.complications + points))
    what = text("punch.log.complication_gained" if points > 0 else "punch.log.complication_spent", count=abs(points))
    play.say("punch.log.because" if reason else "punch.log.plain", what=what, reason=reason)


def complicate_if_red_fails(play: PunchPlay, hand: Hand, receipt: Receipt) -> None:
    points = play.settings.pool.complications
    if hand.die == "red" and not receipt.succeeded and points > 0:
        change_complications(play, points, text("punch.log.red_die_fails"))

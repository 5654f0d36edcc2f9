"""The Battleground on the board: the Pool, the briefing and the objectives."""

from app.rules.audience import EVERYONE
from app.rules.text import text
from app.rules.view.board import Item, Meter
from app.rulesets.punch.battleground import audience_of
from app.rulesets.punch.combatant import PunchPlay, TakenDice


def scene_meters(play: PunchPlay) -> tuple[Meter, ...]:
    scene = play.scene
    gone = (*scene.spent, *scene.mortgaged)
    all_green = scene.green + sum(each.green for each in gone)
    all_red = scene.red + sum(each.red for each in gone)
    mortgaged = sum(each.green + each.red for each in scene.mortgaged)
    points = scene.complications
    return (
        Meter("green", text("punch.meter.green"), scene.green, all_green, EVERYONE, "dice"),
        Meter("red", text("punch.meter.red"), scene.red, all_red, EVERYONE, "dice"),
        Meter("mortgaged", text("punch.meter.mortgaged"), mortgaged, all_green + all_red, EVERYONE, "count"),
        Meter("complications", text("punch.meter.complications"), points, points, EVERYONE, "count"),
    )


def scene_items(play: PunchPlay) -> tuple[Item, ...]:
    scene = play.scene
    briefing = (Item("briefing", scene.briefing),) if scene.briefing else ()
    return (
        *briefing,
        *(Item("objective", each.name, audience_of(each), each.id, each.done) for each in scene.objectives),
        *(_share("spent", share) for share in scene.spent),
        *(_share("mortgaged", share) for share in scene.mortgaged),
    )


def _share(kind: str, share: TakenDice) -> Item:
    label = text(f"punch.scene.{kind}", name=share.who, green=share.green, red=share.red)
    return Item(kind, label, share.who.audience, share.who.id)

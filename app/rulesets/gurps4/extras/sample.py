"""Three caravan guards: a brawl behind them, and a toll bridge ahead."""

from collections.abc import Callable, Mapping

from app.rules.extras import Sample
from app.rulesets.gurps.sample import END_TURN, Data, Say, attack, characters_of, damage, defend, sheet

PARTY = ("brenna", "tomas", "ilse")


def _sheets(say: Say) -> Mapping[str, Data]:
    def weapon(name: str, skill: str, damage: str, wounds: str, **more: object) -> Data:
        named = {"name": say(f"sample.{name}"), "skill": say(f"skill.{skill}")}
        return {**named, "damage": damage, "type": wounds} | more

    arrows = say("sample.arrows")
    sword = [
        weapon("sword_swing", "broadsword", "sw+1", "cutting"),
        weapon("sword_thrust", "broadsword", "thr+2", "impaling"),
    ]
    bow = weapon("bow", "bow", "thr+2", "impaling", accuracy=3, bulk=-6, uses=arrows, kind="ranged")
    crossbow = weapon("crossbow", "crossbow", "1d+2", "impaling", accuracy=4, bulk=-6, armor_divisor=2, kind="ranged")
    return {
        "brenna": sheet(
            say,
            (13, 12, 10, 12),
            {"broadsword": 16, "shield": 14, "brawling": 13},
            "combat_reflexes",
            "high_pain_threshold",
            attacks=sword,
            armor={"dr": 2, "shield": 2, "encumbrance": 1, "by_location": {"torso": 4, "face": 0, "eyes": 0}},
        ),
        "tomas": sheet(
            say,
            (11, 15, 11, 11),
            {"rapier": 18, "acrobatics": 14, "brawling": 15},
            attacks=[weapon("rapier", "rapier", "thr+1", "impaling")],
            armor={"by_location": {"torso": 1, "hands": 2}},
        ),
        "ilse": sheet(
            say,
            (11, 13, 12, 11),
            {"bow": 16, "knife": 13, "first_aid": 14},
            "fit",
            attacks=[bow, weapon("knife", "knife", "thr", "impaling")],
            armor={"by_location": {"torso": 2}},
            counters=[{"name": arrows, "amount": 12}],
        ),
        "captain": sheet(
            say,
            (14, 12, 10, 12),
            {"axe": 15, "shield": 13},
            attacks=[weapon("axe", "axe", "sw+2", "cutting", parry_kind="unbalanced")],
            armor={"dr": 2, "shield": 2, "by_location": {"torso": 4, "skull": 4, "eyes": 0}},
            notes=say("sample.captain_notes"),
        ),
        "brigand": sheet(
            say,
            (11, 11, 9, 10),
            {"spear": 12},
            attacks=[weapon("spear", "spear", "thr+3", "impaling")],
            armor={"dr": 1},
        ),
        "lookout": sheet(say, (10, 12, 10, 10), {"crossbow": 14}, attacks=[crossbow]),
        "bully": sheet(say, (12, 10, 9, 11), {"brawling": 12}),
    }


def _story(say: Say, ids: Mapping[str, str]) -> tuple[Data, ...]:
    roster = [{"character_id": ids[name]} for name in (*PARTY, "bully")]
    undefended = {"kind": "defend", "defense": "none"}
    return (
        {"kind": "begin", "title": say("sample.brawl"), "roster": roster},
        *(attack(ids["bully"], "punch", 9, deceptive=1), defend("parry", 7), END_TURN),
        *({"kind": "all_out_defense", "guard": "dodge"}, END_TURN),
        *({"kind": "evaluate", "target": ids["bully"]}, END_TURN),
        *(attack(ids["tomas"], "punch", 12, all_out="skill"), defend("dodge", 14, retreat=True), damage(3), END_TURN),
        {"kind": "note", "note": say("sample.brawl_note")},
        *(attack(ids["bully"], "kick", 8), undefended, damage(5), END_TURN),
        *({"kind": "maneuver", "maneuver": "move"}, END_TURN),
        *(attack(ids["bully"], "punch", 8, location="face"), undefended, damage(5), {"kind": "check", "total": 16}),
        {"kind": "end"},
    )


def sample(translate: Say, new_id: Callable[[], str]) -> Sample:
    def say(key: str) -> str:
        return translate(f"gurps4.{key}")

    sheets = _sheets(say)
    ids = {key: new_id() for key in sheets}
    characters = characters_of(say, sheets, ids, PARTY)
    roster = [
        *({"character_id": ids[key]} for key in (*PARTY, "captain")),
        {"character_id": ids["brigand"], "count": 3},
        {"character_id": ids["lookout"], "hidden": True},
    ]
    bridge = {"title": say("sample.bridge"), "notes": say("sample.bridge_notes"), "roster": roster}
    return Sample(say("sample.name"), characters, _story(say, ids), say("sample.story_notes"), (bridge,))

"""Bushin: copies of a ninja that its player controls, and that last as long as their jutsu."""

from dataclasses import replace

from app.rules.order import roster
from app.rules.order.placing import move
from app.rules.order.turns import in_fight
from app.rulesets.gurps.casting.caster import ActiveSpell
from app.rulesets.gurps.casting.upkeep import drop_quietly
from app.rulesets.naruto.ninja import Condition, Ninja, NinjaPlay, max_chakra, rules_of


def make_clones(ninja: Ninja, count: int, jutsu_id: str) -> None:
    """They take their turns right after their maker."""
    play = ninja.play
    maker = in_fight(play, ninja.id)
    ahead = [each.id for each in play.combatants() if ninja.id in (each.id, each.situation.maker)][-1]
    for copy in roster.make_copies(play, ninja.character.id, count, hidden=maker.hidden):
        clone = play.actor(copy.id)
        clone.body = replace(clone.body, condition=_cloned(ninja), spent=ninja.body.spent)
        clone.situation = replace(clone.situation, maker=ninja.id, made_by=jutsu_id)
        clone.place = replace(clone.place, initiative=maker.initiative, acted=maker.acted)
        move(play, clone.id, ahead, behind=True)
        ahead = clone.id
        # It begins with these meters, and has lost nothing.
        play.unreported = [change for change in play.unreported if not change.who or change.who.id != clone.id]
    play.say("naruto.log.makes_clones", ninja, count=count)


def _cloned(ninja: Ninja) -> Condition:
    """The maker's wounds and no Chakra, so that cloning makes none. Where Chakra is fatigue, none would fell it."""
    rules = rules_of(ninja)
    return (
        ninja.condition
        if rules.casting.chakra_is_fatigue
        else replace(ninja.condition, fatigue=max_chakra(ninja.sheet, rules))
    )


def maker_of(ninja: Ninja) -> str:
    return ninja.situation.maker


def clones_of(play: NinjaPlay, jutsu_id: str) -> list[Ninja]:
    return [each for each in play.combatants() if each.situation.made_by == jutsu_id]


def dismiss(clone: Ninja) -> None:
    """The last one to go takes its jutsu along, so that no upkeep is asked for nothing."""
    play, situation = clone.play, clone.situation
    play.say("naruto.log.vanishes", clone, mark="fall")
    roster.remove(play, clone)
    if play.fighter(situation.maker) and not clones_of(play, situation.made_by):
        drop_quietly(play.actor(situation.maker), situation.made_by)


def dismiss_clones_of(maker: Ninja, jutsu: ActiveSpell) -> None:
    for clone in clones_of(maker.play, jutsu.id):
        dismiss(clone)


def dismiss_orphans(play: NinjaPlay) -> None:
    """Those whose maker has fallen or left."""
    for clone_id in [key for key, body in play.state.bodies.items() if body.situation.maker]:
        maker_id = play.actor(clone_id).situation.maker
        if not play.fighter(maker_id) or play.actor(maker_id).down:
            dismiss(play.actor(clone_id))

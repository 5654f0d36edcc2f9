"""Bushin: copies of a ninja that its player controls, and that last as long as their jutsu."""

from dataclasses import replace

from app.rules import roster
from app.rules.placing import move
from app.rules.turns import in_fight
from app.rulesets.gurps.body import set_stance
from app.rulesets.naruto.ninja import Condition, Ninja, NinjaPlay, max_chakra, rules_of


def make_clones(ninja: Ninja, count: int, kept_id: str) -> None:
    """They take their turns right after their maker."""
    play = ninja.play
    maker = in_fight(play, ninja.id)
    ahead = [each.id for each in play.combatants() if ninja.id in (each.id, each.stance.maker)][-1]
    for clone in roster.make_copies(play, ninja.character.id, count, hidden=maker.hidden):
        clone.body = replace(clone.body, condition=_cloned(ninja), spent=ninja.body.spent)
        set_stance(clone, maker=ninja.id, made_by=kept_id)
        play.change_fighter(clone.id, initiative=maker.initiative, acted=maker.acted)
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
    return ninja.stance.maker


def clones_of(play: NinjaPlay, kept_id: str) -> list[Ninja]:
    return [each for each in play.combatants() if each.stance.made_by == kept_id]


def dismiss(clone: Ninja) -> None:
    """The last one to go takes its jutsu along, so that no upkeep is asked for nothing."""
    play, stance = clone.play, clone.stance
    play.say("naruto.log.vanishes", clone, mark="fall")
    roster.remove(play, clone)
    if play.fighter(stance.maker) and not clones_of(play, stance.made_by):
        maker = play.actor(stance.maker)
        play.close(*(prompt for prompt in play.state.prompts if prompt.data.get("id") == stance.made_by))
        set_stance(maker, kept=tuple(kept for kept in maker.stance.kept if kept.id != stance.made_by))


def dismiss_orphans(play: NinjaPlay) -> None:
    """Those whose maker has fallen or left."""
    for clone_id in [key for key, body in play.state.bodies.items() if body.stance.maker]:
        maker_id = play.actor(clone_id).stance.maker
        if not play.fighter(maker_id) or play.actor(maker_id).down:
            dismiss(play.actor(clone_id))

"""Jutsu that go on: their turns are counted, and their upkeep is asked for when it is due."""

from dataclasses import replace

from app.rules import effects
from app.rules.commands import ActorCommand, Command
from app.rules.inputs import Id
from app.rules.prompts import Prompt
from app.rules.refusal import NotFound
from app.rules.text import Text, text
from app.rulesets.gurps.injury.statuses import fate
from app.rulesets.gurps.rolls.checks import settle
from app.rulesets.naruto.injury.meters import shift
from app.rulesets.naruto.jutsu.clones import clones_of, dismiss
from app.rulesets.naruto.ninja import UPKEEP, ActiveJutsu, Ninja, NinjaPlay, chakra


class Upkeep(Command):
    kind = "upkeep"

    let_go: bool = False


class EndJutsu(ActorCommand):
    kind = "end_jutsu"

    jutsu_id: Id


def _update(ninja: Ninja, changed: ActiveJutsu) -> None:
    ninja.situation = replace(
        ninja.situation, kept=tuple(changed if kept.id == changed.id else kept for kept in ninja.situation.kept)
    )


def count_turn(ninja: Ninja) -> None:
    for kept in ninja.situation.kept:
        if kept.left > 1:
            _update(ninja, replace(kept, left=kept.left - 1))
        elif kept.upkeep:
            _ask(ninja, kept)
        elif kept.lasts:
            end(ninja, kept)


def _asked(play: NinjaPlay, kept: ActiveJutsu) -> list[Prompt[ActiveJutsu]]:
    return [prompt for prompt in play.asked(UPKEEP) if prompt.data.id == kept.id]


def _ask(ninja: Ninja, kept: ActiveJutsu) -> None:
    """What was left unanswered is added to it."""
    play, arrears = ninja.play, _asked(ninja.play, kept)
    due = replace(kept, upkeep=kept.upkeep + sum(prompt.data.upkeep for prompt in arrears))
    play.close(*arrears)
    _update(ninja, replace(kept, left=kept.lasts))
    play.ask(UPKEEP, ninja, text("naruto.prompt.upkeep", actor=ninja.who, jutsu=kept.name), due, lingers=True)


def end(ninja: Ninja, ended: ActiveJutsu) -> None:
    play = ninja.play
    ninja.situation = replace(ninja.situation, kept=tuple(kept for kept in ninja.situation.kept if kept.id != ended.id))
    play.close(*_asked(play, ended))
    if boost := next((effect for effect in ninja.effects if effect.id == ended.id), None):
        effects.end(play, ninja, boost)
    else:
        play.say("log.effect_ends", ninja, effect=ended.name)
    for clone in clones_of(play, ended.id):
        dismiss(clone)


def too_dear(ninja: Ninja, kept: ActiveJutsu) -> Text | None:
    return text("naruto.refusal.no_chakra", cost=kept.upkeep) if kept.upkeep > chakra(ninja) else None


def answer_upkeep(play: NinjaPlay, prompt: Prompt[ActiveJutsu], command: Upkeep) -> None:
    ninja, kept = play.actor(prompt.actor_id), prompt.data
    if command.let_go:
        end(ninja, kept)
        return
    play.require(too_dear(ninja, kept))
    before = fate(ninja)
    shift(play, ninja, "chakra", -kept.upkeep)
    play.say("naruto.log.keeps", ninja, jutsu=kept.name)
    settle(ninja, before)


def end_jutsu(play: NinjaPlay, ninja: Ninja, command: EndJutsu) -> None:
    kept = next((kept for kept in ninja.situation.kept if kept.id == command.jutsu_id), None)
    if kept is None:
        raise NotFound(text("refusal.no_effect"))
    end(ninja, kept)

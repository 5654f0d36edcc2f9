"""N9: guarding one part of the body, at the expense of the rest."""

from dataclasses import dataclass, replace
from typing import Literal

from app.rules.commands import Command
from app.rules.prompts import Prompt
from app.rules.receipts import Term, nonzero
from app.rules.refusal import Refusal
from app.rules.text import Text, text
from app.rulesets.gurps.attack.choices import Key
from app.rulesets.gurps.injury.statuses import cannot_act
from app.rulesets.naruto.ninja import NinjaPlay
from app.rulesets.naruto.settings import Guarding


@dataclass(frozen=True)
class Part:
    size: Literal["tiny", "small", "large"]
    covers: tuple[str, ...]


PARTS = {
    "neck": Part("small", ("throat",)),
    "heart": Part("small", ("vitals",)),
    "kidneys": Part("small", ("kidneys",)),
    "head": Part("large", ("head", "brain", "jaw", "nose")),
    "eyes": Part("small", ("right_eye", "left_eye")),
    "right_eye": Part("tiny", ("right_eye",)),
    "left_eye": Part("tiny", ("left_eye",)),
    "groin": Part("tiny", ("groin",)),
    "right_arm": Part("large", ("right_arm",)),
    "left_arm": Part("large", ("left_arm", "shield_arm")),
    "hands": Part("small", ("right_hand", "left_hand", "shield_hand")),
    "right_fingers": Part("tiny", ("right_hand",)),
    "left_fingers": Part("tiny", ("left_hand", "shield_hand")),
    "right_leg": Part("large", ("right_leg",)),
    "left_leg": Part("large", ("left_leg",)),
    "feet": Part("small", ("right_foot", "left_foot")),
}


class Guard(Command):
    kind = "guard"

    # Nothing, if left out.
    part: Key = ""


def part_label(part: str) -> Text:
    return text(f"naruto.part.{part}")


def guard_terms(guarded: str, struck: str, rules: Guarding) -> tuple[Term, ...]:
    if not guarded:
        return ()
    part = PARTS[guarded]
    value = getattr(rules, part.size) if struck in part.covers else rules.elsewhere
    return nonzero(Term(text("naruto.term.guard", part=part_label(guarded)), value, "N9"))


def guard(play: NinjaPlay, prompt: Prompt, command: Guard) -> None:
    if command.part and command.part not in PARTS:
        raise Refusal(text("invalid.choice", choices=", ".join(PARTS)), "part")
    ninja = play.actor(prompt.actor_id)
    play.require(cannot_act(ninja) if command.part else None)
    ninja.situation = replace(ninja.situation, guard=command.part)
    if command.part:
        play.say("naruto.log.guards", ninja, part=part_label(command.part))
    else:
        play.say("naruto.log.guards_nothing", ninja)

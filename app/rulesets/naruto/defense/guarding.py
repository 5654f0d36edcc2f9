"""Taking a guard, by N9."""

from dataclasses import replace

from app.rules.commands.model import Command
from app.rules.receipts import Term, nonzero
from app.rules.refusal import Refusal
from app.rules.state.prompts import Prompt
from app.rules.text import Text, text
from app.rulesets.gurps.attack.choices import Key
from app.rulesets.gurps.injury.statuses import cannot_act
from app.rulesets.naruto.house.n09_guarding import PARTS, Guarding, defense_modifier
from app.rulesets.naruto.ninja import NinjaPlay


class Guard(Command):
    kind = "guard"

    # Nothing, if left out.
    part: Key = ""


def part_label(part: str) -> Text:
    return text(f"naruto.part.{part}")


def guard_terms(guarded: str, struck: str, rules: Guarding) -> tuple[Term, ...]:
    if not guarded:
        return ()
    value = defense_modifier(guarded, struck, rules)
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

"""The parts of a turn that are no attack and no jutsu: moving, drawing, and whatever else the GM allows."""

from functools import partial
from typing import Literal

from app.rules.commands import Command, Rolled
from app.rules.controls import Draft, Field, Form, Offer
from app.rules.inputs import Words
from app.rules.play import added_terms
from app.rules.prompts import Prompt
from app.rules.receipts import Receipt
from app.rules.refusal import Refusal
from app.rules.text import text
from app.rulesets.gurps.aiming import aim_controls
from app.rulesets.gurps.any_roll import trait_terms
from app.rulesets.gurps.maneuvers import posture_offer
from app.rulesets.gurps.success import open_total, rolled, success_roll, too_hard
from app.rulesets.naruto.ninja import Ninja, NinjaPlay, Step, move
from app.rulesets.naruto.turn import step_refusal, take_step


class TakeStep(Command):
    kind = "step"

    # "act" is an ordinary action; "allowed" is one that the GM allows beside a move.
    step: Literal["move", "draw", "act", "allowed"]
    what: Words = ""


def step(play: NinjaPlay, prompt: Prompt, command: TakeStep) -> None:
    ninja = play.actor(prompt.actor_id)
    play.require(text("refusal.gm_only") if command.step == "allowed" and not play.viewer.is_gm else None)
    play.require(step_refusal(ninja, command.step))
    take_step(ninja, command.step)
    if command.what:
        play.say("naruto.log.does", ninja, what=command.what)
    else:
        play.say(f"naruto.log.step.{command.step}", ninja)


def _fast_draw_roll(ninja: Ninja, prompt: Prompt, choice: Rolled) -> Receipt:
    skill = ninja.sheet.skill_roles.get("fast_draw")
    if skill is None:
        raise Refusal(text("gurps.refusal.no_trait"))
    return success_roll(skill.label, (*trait_terms(ninja, skill), *added_terms(prompt, choice)), ninja.owners)


class FastDraw(Rolled):
    kind = "fast_draw"


def fast_draw(play: NinjaPlay, prompt: Prompt, command: FastDraw) -> None:
    """Free if it works; a failure costs the action."""
    ninja = play.actor(prompt.actor_id)
    receipt = _fast_draw_roll(ninja, prompt, command)
    play.require(step_refusal(ninja, "fast_draw") or too_hard(receipt))
    receipt = rolled(play, receipt, command)
    take_step(ninja, "fast_draw" if receipt.succeeded else "draw")
    play.say("naruto.log.fast_draws" if receipt.succeeded else "naruto.log.fast_draw_fails", ninja, receipt=receipt)


def move_form(ninja: Ninja) -> Form:
    label = text("naruto.control.move", move=max(0, open_total(move(ninja))))
    offers = [Offer(label, partial(TakeStep, step="move"), refusal=step_refusal(ninja, "move"))]
    if ninja.situation.posture != "standing":
        offers.append(posture_offer(ninja, "standing"))
    return Form("move", tuple(offers))


def other_actions_form(ninja: Ninja, prompt: Prompt, draft: Draft) -> Form:
    if closed := draft.closed("other_actions", text("naruto.title.other_actions")):
        return closed
    steps: tuple[Step, ...] = ("draw", "act", "allowed") if ninja.play.viewer.is_gm else ("draw", "act")
    offers = [
        Offer(text(f"naruto.control.step.{name}"), partial(TakeStep, step=name), refusal=step_refusal(ninja, name))
        for name in steps
    ]
    if "fast_draw" in ninja.sheet.skill_roles:
        receipt = _fast_draw_roll(ninja, prompt, Rolled())
        refusal = step_refusal(ninja, "fast_draw") or too_hard(receipt)
        offers.insert(0, Offer(text("naruto.skill.fast_draw"), partial(FastDraw), receipt, refusal))
    what = Field("what", text("naruto.choice.what"), "text", folded=True)
    title = text("naruto.title.other_actions")
    aims, whom = aim_controls(ninja, draft, "other_actions")
    return Form("other_actions", (*aims, *offers), (*whom, what), title, "list", folded=True)

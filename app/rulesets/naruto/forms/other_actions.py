"""Moving, drawing and the other actions."""

from functools import partial

from app.rules.commands.model import Rolled
from app.rules.state.prompts import Prompt
from app.rules.text import text
from app.rules.view.controls import Draft, Field, Form, Offer
from app.rulesets.gurps.forms.turn import aim_controls, posture_offer
from app.rulesets.gurps.rolls.success import open_total, too_hard
from app.rulesets.gurps.turn.postures import posture_refusal
from app.rulesets.naruto.house.n03_turn import Action
from app.rulesets.naruto.ninja import Ninja, move
from app.rulesets.naruto.turn.actions import action_refusal
from app.rulesets.naruto.turn.other_actions import FastDraw, OtherAction, fast_draw_roll


def move_form(ninja: Ninja) -> Form:
    label = text("naruto.control.move", move=max(0, open_total(move(ninja))))
    offers = [Offer(label, partial(OtherAction, step="move"), refusal=action_refusal(ninja, "move"))]
    if ninja.situation.posture != "standing":
        offers.append(posture_offer("standing", posture_refusal(ninja, "standing")))
    return Form("move", tuple(offers))


def other_actions_form(ninja: Ninja, prompt: Prompt, draft: Draft) -> Form:
    if closed := draft.closed("other_actions", text("naruto.title.other_actions")):
        return closed
    steps: tuple[Action, ...] = ("draw", "act", "allowed") if ninja.play.viewer.is_gm else ("draw", "act")
    offers = [
        Offer(text(f"naruto.control.step.{name}"), partial(OtherAction, step=name), refusal=action_refusal(ninja, name))
        for name in steps
    ]
    if "fast_draw" in ninja.sheet.skill_roles:
        receipt = fast_draw_roll(ninja, prompt, Rolled())
        refusal = action_refusal(ninja, "fast_draw") or too_hard(receipt)
        offers.insert(0, Offer(text("naruto.skill.fast_draw"), partial(FastDraw), receipt, refusal))
    what = Field("what", text("naruto.choice.what"), "text", folded=True)
    title = text("naruto.title.other_actions")
    aims, whom = aim_controls(ninja, draft, "other_actions")
    return Form("other_actions", (*aims, *offers), (*whom, what), title, "list", folded=True)

"""N16: the GM lets an ally take the defender's place."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.rules.commands import Command
from app.rules.controls import Draft, Field, Form, Offer, one_of
from app.rules.inputs import Id
from app.rules.panels import actor_options
from app.rules.prompts import Prompt
from app.rules.receipts import Term, nonzero
from app.rules.refusal import Forbidden, Refusal
from app.rules.text import text
from app.rules.turns import in_fight
from app.rulesets.gurps.blow import Blow
from app.rulesets.gurps.exchange import ask_defense
from app.rulesets.gurps.fields import still_there
from app.rulesets.gurps.statuses import cannot_act
from app.rulesets.naruto.ninja import Ninja, NinjaPlay


class StepIn(Command):
    kind = "step_in"

    ally: Id


def step_in(play: NinjaPlay, prompt: Prompt[Blow], command: StepIn) -> None:
    if not play.viewer.is_gm:
        raise Forbidden(text("refusal.gm_only"))
    if command.ally in (prompt.actor_id, prompt.source_id):
        raise Refusal(text("naruto.refusal.someone_else"), "ally")
    ally = play.actor(in_fight(play, command.ally).id)
    play.require(cannot_act(ally))
    terms = nonzero(Term(text("naruto.field.allies"), play.settings.allies.modifier, "N16"))
    blow = replace(prompt.data, exposure=terms, helpless=None, tried=(), tumble=0)
    line = play.say("naruto.log.steps_in", ally, play.actor(prompt.actor_id))
    ask_defense(play.other_party(prompt), ally, blow, (*prompt.trail, line))


def _able_allies(play: NinjaPlay, prompt: Prompt[Blow]) -> Iterator[Ninja]:
    others = (each.id for each in play.fight.fighters if each.id not in (prompt.actor_id, prompt.source_id))
    return (ninja for ninja in map(play.actor, others) if not ninja.down)


def step_in_forms(play: NinjaPlay, prompt: Prompt[Blow], draft: Draft) -> tuple[Form, ...]:
    if not play.viewer.is_gm or not any(_able_allies(play, prompt)):
        return ()
    if closed := draft.closed("step_in", text("naruto.title.step_in")):
        return (closed,)
    side = play.actor(prompt.actor_id).character.kind
    allies = sorted(_able_allies(play, prompt), key=lambda each: each.character.kind != side)
    chosen = still_there(draft.read("step_in", StepIn, ally=allies[0].id).ally, allies)
    field = Field("ally", text("naruto.choice.ally"), one_of(allies), chosen, actor_options(allies))
    offer = Offer(text("naruto.control.step_in"), partial(StepIn), main=True)
    return (Form("step_in", (offer,), (field,), text("naruto.title.step_in"), folded=True),)

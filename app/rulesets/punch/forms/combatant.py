"""What one combatant can do, on their turn and outside it."""

from dataclasses import replace
from functools import partial

from app.rules.state.prompts import Prompt
from app.rules.text import text
from app.rules.view.controls import Draft, Field, Form, Offer
from app.rules.view.copies import end_turns_forms, spent_form
from app.rulesets.punch.combatant import PunchActor, PunchPlay, is_contractor, is_dead
from app.rulesets.punch.forms.actions import act_form, care_forms, last_stand_forms
from app.rulesets.punch.forms.exchange import attack_form
from app.rulesets.punch.rolls import pool
from app.rulesets.punch.turn.initiative import TypeInitiative


def turn_forms(play: PunchPlay, prompt: Prompt, draft: Draft) -> tuple[Form, ...]:
    actor = play.actor(prompt.actor_id)
    if is_dead(actor):
        return ()
    if not actor.situation.has_acted or actor.situation.free_actions:
        return attack_form(play, actor, draft), *end_turns_forms(actor), *_any_time(play, actor, draft)
    title = text("punch.attack")
    again = draft.closed("attack", title) or replace(attack_form(play, actor, draft), title=title, folded=True)
    return spent_form(actor, text("punch.tag.has_acted")), again, *_any_time(play, actor, draft)


def out_of_turn_forms(play: PunchPlay, actor: PunchActor, draft: Draft) -> tuple[Form, ...]:
    if is_dead(actor):
        return ()
    if actor.fighter and actor.situation.free_actions and not play.busy:
        return attack_form(play, actor, draft), *_any_time(play, actor, draft)
    return _any_time(play, actor, draft)


def _any_time(play: PunchPlay, actor: PunchActor, draft: Draft) -> tuple[Form, ...]:
    return act_form(play, actor, draft), *care_forms(play, actor, draft), *last_stand_forms(play, actor, draft)


def actor_forms(play: PunchPlay, actor: PunchActor, draft: Draft) -> tuple[Form, ...]:
    """For the GM's inspector. A player has these beside the Pool."""
    if not play.viewer.is_gm:
        return ()
    forms = (*out_of_turn_forms(play, actor, draft), *_initiative_forms(actor, draft))
    if actor.fighter and is_contractor(actor) and not pool.is_empty(play):
        offer = Offer(text("punch.control.mortgage"), partial(pool.Mortgage, combatant_id=actor.id))
        return Form("mortgage", (offer,)), *forms
    return forms


def players_forms(play: PunchPlay, draft: Draft) -> tuple[Form, ...]:
    """What a player's characters can do while nobody is waiting for them."""
    own = [play.actor(key) for key in play.world.characters if play.viewer.plays(key)]
    asked = {prompt.actor_id for prompt in play.state.prompts}
    forms = []
    for actor in own:
        own_draft = replace(draft, form_id=draft.form_id.removesuffix(f"-{actor.id}"))
        free = () if actor.id in asked else out_of_turn_forms(play, actor, own_draft)
        for form in (*free, *_initiative_forms(actor, own_draft)):
            title = text("punch.control.for", title=form.title, name=actor.name) if len(own) > 1 else form.title
            forms.append(replace(form, id=f"{form.id}-{actor.id}", title=title))
    return tuple(forms)


def _initiative_forms(actor: PunchActor, draft: Draft) -> tuple[Form, ...]:
    fighter = actor.fighter
    if fighter is None or fighter.acted or actor.situation.has_acted or is_dead(actor):
        return ()
    title = text("punch.control.type_own_initiative")
    if closed := draft.closed("initiative", title):
        return (closed,)
    die = Field(f"rolls.{actor.id}", text("punch.field.initiative_die"), "number")
    offer = Offer(text("punch.control.set_initiative"), partial(TypeInitiative), main=True)
    return (Form("initiative", (offer,), (die,), title, folded=True),)

"""What the store tells a correction, for a table that has no database."""

from app.rules.harm.recalling import Recalled, events_of, hit_on


def recalled(history, line):
    """`history` is the state and all the lines so far, before each step and now. It is gone through whole."""
    lines = history[-1][1]
    taken_back = {each.corrects for each in lines}
    if line.id in taken_back:
        return None
    victim = line.target.id
    start, earlier = next(
        (state, said)
        for state, said in history
        if victim == line.target.character_id or (state.fight and victim in [each.id for each in state.fight.fighters])
    )
    events = list(events_of(victim, lines[len(earlier) :]))
    return Recalled(line, hit_on(line.id, events), start, events, taken_back)

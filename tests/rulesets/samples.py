"""A game's sample campaign, at a table with no database."""

from dataclasses import replace
from itertools import count

from app.languages import language
from app.rules.state.character import Character


def seat_the_sample(table, code="en"):
    """Its characters become the table's, with the ids c0, c1 and so on."""
    sample = table.ruleset.sample(language(code), (f"c{number}" for number in count()).__next__)
    cast = (Character(each.id, each.name, each.kind, table.ruleset.sheet(**each.sheet)) for each in sample.characters)
    table.world = replace(table.world, characters={each.id: each for each in cast})
    return sample

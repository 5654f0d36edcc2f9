"""A copy from a PDF can lose accented letters and ligatures. The names that the rules know get them back."""

import re
from dataclasses import replace

from app.rules.imported import ImportedCharacter

_NAMES = (
    "Caratê, Karatê, Judô, Bastão, Sacar Rápido, Saque Rápido, Controle da Respiração, Controle de Respiração, "
    "Reflexos em Combate, Reflexos de Combate, Combat Reflexes, Prontidão, Força de Vontade, Natação, "
    "Pontos de Pressão, Segredos dos Pontos de Pressão"
)
_WHOLE = {re.sub(r"[^ -~]|f[il]", "", name).lower(): name for name in _NAMES.split(", ")}


def _whole(name: str) -> str:
    head, bracket, specialty = name.partition(" (")
    return _WHOLE.get(head.lower(), head) + bracket + specialty


def restored(character: ImportedCharacter) -> ImportedCharacter:
    if character.source != "text":
        return character
    return replace(
        character,
        skills=tuple(replace(each, name=_whole(each.name)) for each in character.skills),
        traits=tuple(replace(each, name=_whole(each.name)) for each in character.traits),
        attacks=tuple(replace(each, skill=_whole(each.skill)) for each in character.attacks),
    )

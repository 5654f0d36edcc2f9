"""The five types that a game fills in.

They are covariant, so that code written for any game, or for any edition of one, takes each game's own combatants.
Left out, they say nothing: the engine's plain `Actor` has a condition, but no field of it can be read.
"""

from typing_extensions import TypeVar

from app.rules.inputs import Input, Sheet

SheetT = TypeVar("SheetT", bound=Sheet, default=Sheet, covariant=True)
ConditionT = TypeVar("ConditionT", default=object, covariant=True)
SituationT = TypeVar("SituationT", default=object, covariant=True)
SettingsT = TypeVar("SettingsT", bound=Input, default=Input, covariant=True)
SceneT = TypeVar("SceneT", default=object, covariant=True)

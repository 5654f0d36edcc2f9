"""N16. The GM may let an ally step in, who becomes the target and defends with this modifier.

`defense/allies.py` passes the blow on.
"""

from typing import Annotated

from pydantic import Field

from app.rules.inputs import Input


class Allies(Input):
    modifier: Annotated[int, Field(ge=-30, le=30)] = 0

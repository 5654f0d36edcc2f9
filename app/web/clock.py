"""The clock of the GM's browser, which `clock.js` tells in a cookie."""

import re
from typing import Annotated

from fastapi import Depends, Request

MOST_MINUTES = 14 * 60


async def _utc_offset(request: Request) -> int | None:
    told = request.cookies.get("roundkeeper_utc_offset", "")
    return int(told) if re.fullmatch(r"-?[0-9]{1,3}", told) and abs(int(told)) <= MOST_MINUTES else None


UtcOffset = Annotated[int | None, Depends(_utc_offset)]

"""Limits on guessing. Only failures count, so a whole club can sign in and join from one address."""

import asyncio
import math
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from ipaddress import IPv6Address, IPv6Network

from fastapi import Request, Response

from app.rules.refusal import NotFound, Refusal
from app.rules.text import fold, text
from app.services.people.accounts import WrongPassword
from app.web.dependencies import PageUser
from app.web.errors import refuse
from app.web.forms.submitted import Submitted
from app.web.problems import Problem

WINDOW_SECONDS = 300
# From one address within the window: failures on one name or link, and different names or links that failed.
MAX_FAILURES = 10
MAX_TARGETS = 20
REMEMBERED_ADDRESSES = 10_000
# A page with one of these in its path is reached by knowing a secret.
SECRET_PARAMETERS = ("code", "secret")


class TooMany(Refusal):
    def __init__(self, key: str, seconds: int) -> None:
        super().__init__(text(key, count=math.ceil(seconds / 60)))
        self.seconds = seconds


async def answer_too_many(request: Request, error: Exception) -> Response:
    assert isinstance(error, TooMany)
    response = refuse(request, 429, [Problem(error.reason)])
    response.headers["Retry-After"] = str(error.seconds)
    return response


class Attempts:
    def __init__(self, failure: type[Refusal], clock: Callable[[], float] = time.monotonic) -> None:
        self.failure, self.clock = failure, clock
        # For each address and target, when each failure stops counting.
        self._failures: OrderedDict[str, dict[int, list[float]]] = OrderedDict()
        # One at a time, so that a burst cannot outrun the count, nor password hashes take every thread from the tables.
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def attempt(self, address: str, target: str) -> AsyncIterator[None]:
        network, key = _network_of(address), hash(target)
        async with self._turn:
            now = self.clock()
            failed = {
                each: [end for end in ends if end > now]
                for each, ends in self._failures.get(network, {}).items()
                if ends[-1] > now
            }
            if len(failed) >= MAX_TARGETS:
                raise TooMany("refusal.too_many_attempts", math.ceil(min(ends[-1] for ends in failed.values()) - now))
            if len(failed.get(key, ())) >= MAX_FAILURES:
                raise TooMany("refusal.too_many_attempts", math.ceil(failed[key][0] - now))
            try:
                yield
            except self.failure:
                failed.setdefault(key, []).append(now + WINDOW_SECONDS)
                self._failures[network] = failed
                self._failures.move_to_end(network)
                if len(self._failures) > REMEMBERED_ADDRESSES:
                    self._failures.popitem(last=False)
                raise


def _network_of(address: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose from."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def new_attempts() -> dict[str, Attempts]:
    return {"passwords": Attempts(WrongPassword), "links": Attempts(NotFound)}


@asynccontextmanager
async def _attempt(request: Request, kind: str, target: str) -> AsyncIterator[None]:
    async with request.app.state.attempts[kind].attempt(request.client.host if request.client else "", target):
        yield


# Each asks for the form, so that a slow upload is over before its turn begins.


async def limit_sign_ins(request: Request, form: Submitted) -> AsyncIterator[None]:
    async with _attempt(request, "passwords", fold(str(form.get("name")).strip()[:200])):
        yield


async def limit_password_changes(request: Request, user: PageUser, form: Submitted) -> AsyncIterator[None]:
    async with _attempt(request, "passwords", fold(user.name)):
        yield


async def limit_links(request: Request, form: Submitted) -> AsyncIterator[None]:
    secret = "".join(request.path_params.get(name, "") for name in SECRET_PARAMETERS)
    async with _attempt(request, "links", secret) if secret else nullcontext():
        yield

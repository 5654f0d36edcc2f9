"""Taking a page's route off the threads that commands use."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial, wraps
from typing import ParamSpec

from fastapi import Request, Response

from app.services.seats import Seat
from app.web.apart.children import in_child
from app.web.apart.lanes import lanes_of
from app.web.apart.visits import seated, visit_of

Arguments = ParamSpec("Arguments")


def owner_of(seat: Seat) -> str:
    """A GM is one person in all their campaigns."""
    return seat.member.user_id or seat.member.id


def aside(route: Callable[Arguments, Response]) -> Callable[Arguments, Awaitable[Response]]:
    """Runs a route that takes `request` and `seat` in the short lane."""

    @wraps(route)
    async def queued(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Response:
        request, seat = kwargs["request"], kwargs["seat"]
        assert isinstance(request, Request) and isinstance(seat, Seat)
        return await lanes_of(request).short.run(request, owner_of(seat), partial(route, *args, **kwargs))

    return queued


async def drawn_in_child(
    request: Request, seat: Seat, draw: Callable[..., Response], arguments: Callable[[], tuple[object, ...]]
) -> Response:
    """`draw(request, seat, *arguments())`. The arguments are fetched only when its turn comes, as they may be large."""
    scope = {name: request.scope[name] for name in ("type", "path", "query_string", "headers", "state")}

    def work() -> Response:
        (response,) = in_child(seated, visit_of(seat), _drawn, scope, draw, *arguments())
        assert isinstance(response, Response)
        return response

    return await lanes_of(request).long.run(request, owner_of(seat), work)


def _drawn(seat: Seat, scope: dict[str, object], draw: Callable[..., Response], *given: object) -> Iterator[Response]:
    yield draw(Request(scope), seat, *given)

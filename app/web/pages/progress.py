"""What a page shows while it waits for long work."""

from fastapi import APIRouter, Request, Response

from app.web.apart.lanes import lanes_of
from app.web.rendering import page

router = APIRouter()


@router.get("/progress")
async def progress(request: Request) -> Response:
    """Of this browser's oldest errand. Its `csrf` cookie tells it apart, so asking costs no query."""
    lanes = lanes_of(request)
    for errand in (*lanes.long.errands, *lanes.short.errands):
        if errand.request.state.csrf == request.state.csrf and not errand.task.done():
            return page(request, "components/progress.html", share=errand.share)
    return Response(status_code=204)

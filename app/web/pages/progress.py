"""What a page shows while it waits for long work."""

from fastapi import APIRouter, Request, Response

from app.web.apart.lanes import lanes_of
from app.web.rendering import page

router = APIRouter()


@router.get("/progress")
async def progress(request: Request) -> Response:
    """Of the oldest job that the page names. The `csrf` cookie tells its browser apart, so asking costs no query."""
    lanes, jobs = lanes_of(request), request.query_params.getlist("job")
    for errand in (*lanes.long.errands, *lanes.short.errands):
        job = errand.request.headers.get("x-job", errand.request.url.path)
        if job in jobs and errand.request.state.csrf == request.state.csrf and not errand.task.done():
            return page(request, "components/progress.html", share=errand.share)
    return Response(status_code=204)

"""What a seat's link answers. Without a secret there is nothing at all."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from redbook.rules import Refusal
from redbook.tui.phone import limits, pages
from redbook.tui.phone.host import Host, Order, refusal_reply
from redbook.tui.phone.streams import STOPPED, Streams

T = TypeVar("T")
HEADERS = [  # of every reply
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
]
_UNCACHED = {"Cache-Control": "no-store"}
_NO_LINK = "This link is not in use. Ask for yours at the main screen."


def _json(content: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    body = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Response(body, status, _UNCACHED | (headers or {}), "application/json")


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    said, headers = _NO_LINK if error.status_code == 404 else error.detail, dict(error.headers or {})
    if "text/html" in request.headers.get("accept", ""):  # someone opened it, and it holds none of their words
        return Response(said, error.status_code, _UNCACHED | headers, "text/plain")
    return _json({"ok": False, "said": said}, error.status_code, headers)


async def _body(request: Request, kind: type[T]) -> T:
    too_long = HTTPException(413, f"A request can have {limits.BODY:,} bytes at most.", {"Connection": "close"})
    if int(request.headers.get("content-length", 0)) > limits.BODY:
        raise too_long
    body = b""
    try:
        async with asyncio.timeout(limits.PATIENCE):
            async for chunk in request.stream():
                if len(body := body + chunk) > limits.BODY:
                    raise too_long
        return msgspec.json.decode(body.decode("utf-8-sig"), type=kind)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The request did not arrive in full.", {"Connection": "close"}) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"The request can't be read: {error}.") from None


class Routes:
    def __init__(self, host: Host, streams: Streams, on_fault: Callable[[BaseException], None]) -> None:
        self._host, self._streams, self._on_fault = host, streams, on_fault
        self._allowances: dict[str, limits.Allowance] = defaultdict(limits.Allowance)
        self._static = StaticFiles(directory=pages.STATIC)
        self.app = Starlette(
            routes=[
                Route("/{secret}", self._page),
                Route("/{secret}/", self._page),
                Route("/{secret}/table", self._table),
                Route("/{secret}/events", self._events),
                Route("/{secret}/static/{name:path}", self._file),
                Route("/{secret}/do", self._do, methods=["POST"]),
                Route("/{secret}/follow", self._follow, methods=["POST"]),
            ],
            middleware=[Middleware(GZipMiddleware, minimum_size=4096, compresslevel=5)],
            exception_handlers={HTTPException: _refuse, 405: self._wrong_method, Exception: self._fault},
        )
        self.app.router.redirect_slashes = False

    def _seat(self, request: Request) -> str:
        if self._streams.closed or self._host.session.read_only:
            raise HTTPException(503, STOPPED, {"Connection": "close"})
        if not (seat := self._host.seat_of(request.path_params["secret"])):
            raise HTTPException(404)
        return seat

    def _admit(self, request: Request) -> str:
        seat = self._seat(request)
        if not self._allowances[seat].spend():
            raise HTTPException(429, "This seat is asking too often.", {"Retry-After": "1"})
        return seat

    async def _sent(self, request: Request, kind: type[T]) -> tuple[str, T]:
        self._admit(request)
        body = await _body(request, kind)
        return self._seat(request), body  # the link may have been renewed while the body was on its way

    async def _wrong_method(self, request: Request, error: Exception) -> Response:
        known = self._host.seat_of(request.path_params["secret"])
        return await _refuse(request, error if known else HTTPException(404))

    async def _fault(self, request: Request, error: Exception) -> Response:
        self._on_fault(error)
        return _json({"ok": False, "said": "Redbook met a fault. The main screen says more."}, 500)

    async def _page(self, request: Request) -> Response:
        scene = self._host.scene(self._admit(request), dict(request.query_params))
        return HTMLResponse(await asyncio.to_thread(pages.page, scene), headers=_UNCACHED)

    async def _table(self, request: Request) -> Response:
        return _json(self._host.table(self._admit(request)))

    async def _events(self, request: Request) -> Response:
        self._admit(request)
        events = self._streams.events(request.path_params["secret"], dict(request.query_params))
        return StreamingResponse(events, headers=_UNCACHED, media_type="text/event-stream")

    async def _file(self, request: Request) -> Response:
        self._admit(request)
        response = await self._static.get_response(request.path_params["name"], request.scope)
        response.headers["Cache-Control"] = "no-cache"  # checked each time, so that an upgrade shows at once
        return response

    async def _do(self, request: Request) -> Response:
        self._streams.spare_time.give_way()
        return _json(self._host.enter(*await self._sent(request, Order)))

    async def _follow(self, request: Request) -> Response:
        seat, tap = await self._sent(request, pages.Tap)
        scene, spare_time = self._host.scene(seat, dict(request.query_params)), self._streams.spare_time
        try:
            if tap.slow:
                reply = await spare_time.run(partial(pages.follow, scene, tap), asked_for=True) or {"outdated": True}
            else:
                spare_time.give_way()
                reply = await asyncio.to_thread(pages.follow, scene, tap)
        except Refusal as refusal:
            reply = refusal_reply(refusal)
        return _json(reply | {"step": scene.step})

"""The server, as a task on the event loop of whatever holds the game."""

import asyncio
import socket
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from redbook.saves import Session
from redbook.tui.phone import limits, network
from redbook.tui.phone.host import Host
from redbook.tui.phone.routes import HEADERS, Routes
from redbook.tui.phone.streams import Streams

_ADDRESS_SECONDS = 3.0
_BUSY = b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 1\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class _Connection(H11Protocol):
    """uvicorn alone would keep any number of connections that never send a whole request."""

    _deadline: asyncio.TimerHandle | None = None

    @property
    def peer(self) -> str:
        return self.client[0] if self.client else ""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        theirs = sum(isinstance(each, _Connection) and each.peer == self.peer for each in self.connections)
        if len(self.connections) > limits.CONNECTIONS or theirs > limits.CONNECTIONS_FROM_ONE:
            self.connections.discard(self)
            transport.write(_BUSY)
            transport.close()
            return
        with suppress(OSError):
            line = transport.get_extra_info("socket")
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if hasattr(socket, "TCP_USER_TIMEOUT"):
                line.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limits.SILENCE * 1000)
        self._await_request()

    def on_response_complete(self) -> None:
        self._await_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        super().connection_lost(exc)

    def _await_request(self) -> None:
        def give_up() -> None:
            if not self.cycle or self.cycle.response_complete:
                self.transport.abort()

        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(limits.PATIENCE, give_up)


class _Uvicorn(uvicorn.Server):
    def __init__(self, app: ASGIApp) -> None:
        config = uvicorn.Config(
            app,
            http=_Connection,
            ws="none",
            lifespan="off",
            headers=HEADERS,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=1,
            # A log would hold the links, and be written across the screen.
            log_config=None,
            log_level="critical",
            access_log=False,
        )
        super().__init__(config)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """They are for whatever holds the game."""
        yield


class Server:
    """It listens from the moment it is made, which must be on a running event loop.

    What the main screen should hear is put in the session's notices, and then `on_news` is called.
    """

    def __init__(self, session: Session, host: str | None = None, port: int | None = None) -> None:
        self.on_news: Callable[[], None] = lambda: None  # also when a page opens or closes
        self.host, self._notices = Host(session), session.notices
        self._named, ledger = host or network.usual_host(), self.host.ledger
        try:
            self._socket = network.listen(self._named, port, ledger["port"])
        except network.CannotListen:
            ledger.close()
            raise
        self.port: int = self._socket.getsockname()[1]
        self.addresses, self.address = self._addresses(), ""
        self._choose_address(ledger["address"])
        if ledger["port"] not in (None, self.port):
            self._notices.append(f"The port has changed to {self.port}, so phones need their links again.")
        ledger["port"] = self.port
        self.streams = Streams(self.host, lambda: self.on_news(), self._fault)
        self._uvicorn = _Uvicorn(Routes(self.host, self.streams, self._fault).app)
        self._watching = asyncio.create_task(self._watch_address())
        self._serving = asyncio.create_task(self._uvicorn.serve([self._socket]))

    @property
    def links(self) -> dict[str, str]:
        address = f"[{self.address}]" if ":" in self.address else self.address
        return {seat: f"http://{address}:{self.port}{self.host.path_of(seat)}" for seat in self.host.seats}

    @property
    def connected(self) -> Counter[str]:
        return self.streams.connected

    def stop(self) -> None:
        """No command is taken from now on. `stopped` waits for the last replies to go out."""
        if self.streams.closed:
            return
        self.on_news = lambda: None
        self._uvicorn.should_exit = True
        for listening in self._uvicorn.servers if self._uvicorn.started else ():
            listening.close()  # at once, so that the port is free to start again
        self._watching.cancel()
        self.streams.close()
        self.host.ledger.close()

    async def stopped(self) -> None:
        await asyncio.shield(self._serving)

    def next_address(self) -> None:
        """For a machine on several networks, where the first guess isn't the phones'."""
        if self.addresses:
            self.address = self.addresses[(self.addresses.index(self.address) + 1) % len(self.addresses)]
            self.host.ledger["address"] = self.address

    def _addresses(self) -> list[str]:
        everywhere = ip_address(self._socket.getsockname()[0]).is_unspecified
        return network.addresses() if everywhere else [self._named]

    def _choose_address(self, last: str | None) -> None:
        if not self.addresses:
            self.address = network.LOOPBACK
            self._notices.append(network.NO_NETWORK)
            return
        chosen = last if last and last in self.addresses else self.addresses[0]
        if last and last != chosen:
            self._notices.append(f"This machine's address has changed to {chosen}, so phones need their links again.")
        elif self.address and self.address != chosen:
            self._notices.append(f"This machine is on a network now, at {chosen}.")
        self.address = self.host.ledger["address"] = chosen

    async def _watch_address(self) -> None:
        while True:
            await asyncio.sleep(_ADDRESS_SECONDS)
            with suppress(OSError):
                self.look_at_addresses()

    def look_at_addresses(self) -> None:
        if (now := self._addresses()) != self.addresses:
            self.addresses = now
            self._choose_address(self.host.ledger["address"])
            self.on_news()

    def _fault(self, error: BaseException) -> None:
        """Only where it happened: its text could hold a secret."""
        where = traceback.extract_tb(error.__traceback__)[-1]
        self._notices.append(
            f"A phone's request met a fault: {type(error).__name__} at {Path(where.filename).name}:{where.lineno}."
        )
        self.on_news()

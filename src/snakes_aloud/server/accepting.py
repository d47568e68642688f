"""An event loop whose listeners outlive a caller who hangs up while being accepted."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")
_PAUSE_SECONDS = 0.01


async def accept_past_resets(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_PAUSE_SECONDS)


if sys.platform == "win32":
    # Windows' own loop closes the listener at the first failed accept (CPython issue 93821),
    # and the selector loop stops at 512 sockets.
    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
            return asyncio.ensure_future(accept_past_resets(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
else:
    new_loop = asyncio.new_event_loop

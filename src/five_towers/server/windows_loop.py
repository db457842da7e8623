"""The event loop on Windows.

Python's own closes the listening socket for good if one client hangs up while it is being accepted (cpython
issue 93821). Its other loop, on `select`, fails at 512 sockets.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

_NETWORK_NAME_DELETED = 64


async def next_client(accept: Callable[[], Awaitable[T]]) -> T:
    """The first that does not hang up."""
    while True:
        try:
            return await accept()
        except OSError as error:
            if (
                not isinstance(error, ConnectionError)
                and getattr(error, "winerror", 0) != _NETWORK_NAME_DELETED
            ):
                raise


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: Any) -> asyncio.Future[Any]:
            accept = super().accept
            return asyncio.ensure_future(next_client(lambda: accept(listener)))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

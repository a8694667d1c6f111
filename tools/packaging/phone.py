"""Just enough of a phone to try a built program's server."""

import asyncio
from typing import Any

import aiohttp


async def visit(url: str) -> tuple[str, dict[str, Any]]:
    """Open the code's URL and say hello. Returns the page and the first panel."""
    origin, _slash, secret = url.partition("/#")
    assert origin.startswith("http://127.0.0.1:"), url
    async with asyncio.timeout(30), aiohttp.ClientSession(raise_for_status=True) as session:
        page = await (await session.get(origin)).text()
        async with session.ws_connect(f"{origin}/socket", origin=origin) as socket:
            await socket.send_json({"type": "hello", "secret": secret})
            while (message := await socket.receive_json())["type"] != "show":
                pass
            return page, message

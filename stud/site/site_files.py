"""Serving a site's files while it is being built."""

import asyncio
from pathlib import Path
from threading import Event

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope


class SiteFiles(StaticFiles):
    """The files in `folder`. While `building` is set, a request for a missing one waits for it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)
        self.building = Event()
        self.outdated: set[str] = set()  # languages that are being built again, and are waited for

    async def get_response(self, path: str, scope: Scope) -> Response:
        while path.replace("\\", "/").partition("/")[0] in self.outdated and "assets" not in path:
            await asyncio.sleep(0.1)
        while True:
            may_appear = self.building.is_set()
            try:
                response = await super().get_response(path, scope)
            except HTTPException as error:
                if error.status_code != 404 or not may_appear:
                    raise
                await asyncio.sleep(0.1)
            else:
                # A browser must check its copy each time: a restart may have changed the rules.
                response.headers["Cache-Control"] = "no-cache"
                return response

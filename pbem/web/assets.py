"""The scripts and styles. Their address names their contents, so a browser may keep them for good."""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from pbem.render import templating
from pbem.render.replay_page import compact

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_SHARED_WITH_THE_REPLAY = ("board.css", "board.js", "share.js")


@cache
def _files() -> dict[str, str]:
    own = sorted((Path(__file__).parent / "static").glob("[a-z]*"))
    paths = [*own, *(templating.FOLDER / name for name in _SHARED_WITH_THE_REPLAY)]
    return {path.name: compact(path.read_text(encoding="utf-8")) for path in paths}


@cache
def version() -> str:
    return sha256(repr(_files()).encode()).hexdigest()[:8]


@cache
def _packed(name: str) -> bytes:
    return gzip.compress(_files()[name].encode())


async def serve(headers: dict[str, str], request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _files():
        return Response(status_code=404, headers=headers)
    keep = {"Cache-Control": "max-age=31536000, immutable"} if request.path_params["version"] == version() else {}
    headers, kind = headers | keep | {"Vary": "Accept-Encoding"}, _TYPES[Path(name).suffix]
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(_packed(name), headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)
    return Response(_files()[name], headers=headers, media_type=kind)

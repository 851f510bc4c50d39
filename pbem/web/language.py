"""Which language a request is answered in."""

from starlette.requests import Request
from starlette.responses import Response

from pbem.i18n.languages import best_match, languages
from pbem.i18n.voice import Voice
from pbem.times import DAY

_COOKIE = "pbem-language"


def choose(
    request: Request, default: str, own: str | None = None, zone: str | None = None, paired: bool = False
) -> None:
    """`own` is the person's. The switch sets that in a paired browser, and in any other only a cookie."""
    switched = request.cookies.get(_COOKIE)
    liked = (
        request.query_params.get("lang"),  # the switch itself, and scripts, so that no page mixes two languages
        *((own, switched) if paired else (switched, own)),
        best_match(request.headers.get("accept-language", "")),
    )
    request.state.voice = Voice(next((code for code in liked if code and code in languages()), default), zone)


def voice_of(request: Request) -> Voice:
    voice: Voice = request.state.voice
    return voice


def keep_choice(request: Request, response: Response) -> None:
    if (code := request.query_params.get("lang", "")) in languages():
        response.set_cookie(_COOKIE, code, 365 * DAY, httponly=True, samesite="lax")

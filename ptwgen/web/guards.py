"""Who may use the app, and what its pages may load."""

from collections.abc import Collection
from hmac import compare_digest
from urllib.parse import urlencode, urlsplit

from flask import Flask, Response, redirect, request
from werkzeug.exceptions import Forbidden
from werkzeug.wrappers import Response as BaseResponse

from ptwgen.core.messages import N_, _

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")

_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_COOKIE_SECONDS = 7 * 24 * 3600


class NoKey(Forbidden):
    description = N_("this table needs its key; scan the QR code that ptwgen printed")


def policy(styles: str = "'self'") -> str:
    return (
        f"default-src 'none'; script-src 'self'; style-src {styles}; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    )


def guard(app: Flask, names: Collection[str], key: str | None) -> None:
    """Answer only to these host names and to our own pages; with a key, only to its holders."""
    known = {name.lower() for name in names}

    @app.before_request
    def check() -> BaseResponse | None:
        if _host_name() not in known:
            raise Forbidden(_("ptwgen does not answer to this name; use the link that it printed"))
        if _from_another_site():
            raise Forbidden(_("ptwgen takes requests only from its own pages"))
        if key and not _is(key, request.args.get("key")):
            if not _is(key, request.cookies.get(_cookie())):
                raise NoKey(_(NoKey.description))
            # A scanner's "Open in Safari" passes on the address but not the cookie.
            if _opens_page():
                query = urlencode({**request.args, "key": key})
                return redirect(f"{request.base_url}?{query}")
        return None

    @app.after_request
    def mark(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Content-Security-Policy", policy())
        response.headers.setdefault("Cache-Control", "no-store")
        if key and response.status_code != Forbidden.code and _is(key, request.args.get("key")):
            response.set_cookie(_cookie(), key, _COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response


def _host_name() -> str | None:
    """A page elsewhere can point a name of its own at this computer, but cannot borrow ours."""
    host = request.headers.get("Host", "")
    try:
        parts = urlsplit(f"//{host}")
        parts.port  # noqa: B018 - reading it checks it
    except ValueError:
        return None
    return parts.hostname if parts.netloc == host and "@" not in host else None


def _from_another_site() -> bool:
    origin = request.headers.get("Origin")
    if origin is not None:
        return origin.lower() != f"http://{request.headers['Host'].lower()}"
    # An <img> or a link sends no Origin. Links to our pages are welcome; nothing else is.
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    linked = request.headers.get("Sec-Fetch-Mode") == "navigate" and request.method == "GET"
    return foreign and (request.path.startswith("/api/") or not linked)


def _opens_page() -> bool:
    wants_html = "text/html" in request.headers.get("Accept", "")
    return request.method == "GET" and wants_html and not request.path.startswith("/api/")


def _is(key: str, offered: str | None) -> bool:
    return compare_digest(key.encode(), (offered or "").encode(errors="replace"))


def _cookie() -> str:
    # Browsers share cookies among a host's ports, and each port may be another table.
    return f"ptwgen-key-{urlsplit('//' + request.headers['Host']).port}"

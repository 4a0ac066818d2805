"""Talks to a Discord webhook. Its address is a secret, so no error from here holds it."""

import json
import re
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import aiohttp
import truststore

from bridge import __version__
from bridge.errors import BridgeError
from bridge.models import digest
from bridge.translatable import _

# An address on this computer is allowed too, for a stand-in to test against.
ADDRESS = re.compile(
    r"(?:https://(?:ptb\.|canary\.)?discord(?:app)?\.com|http://127\.0\.0\.1:\d{1,5})"
    r"/api(?:/v\d+)?/webhooks/(?P<id>\d+)/(?P<token>[\w-]+)/?(?:\?thread_id=(?P<thread>\d+))?",
    re.ASCII,
)
GONE = _("Discord no longer knows that webhook. Make a new one, and paste its address in the bridge's settings.")

_FORUM = _(
    "That is a forum channel. Add ?thread_id= and the id of one of its posts to the end of the webhook's address."
)
_CERTIFICATE = _(
    "This computer does not trust the certificate that it was shown for Discord. Check its date and "
    "time. An antivirus, or a school or office network, may also be putting its own certificate in "
    "Discord's place."
)
_NO_TLS = _(
    "No secure connection to Discord could be made. An antivirus, a firewall or a Wi-Fi login may be in the way."
)
_UNKNOWN_MESSAGE, _NEEDS_A_THREAD = 10008, 220001
_NO_PREVIEWS = 1 << 2
_TIMEOUT = aiohttp.ClientTimeout(total=60, connect=10)


class Undelivered(BridgeError):
    """Discord did nothing, and may do better later."""


class Busy(Undelivered):
    def __init__(self, seconds: float) -> None:
        super().__init__(_("Discord is asking the bridge to slow down."))
        self.seconds = seconds


class Unanswered(Undelivered):
    """The request may or may not have been carried out."""


class Rejected(BridgeError):
    """Asking again would get the same answer."""


class Gone(Rejected):
    """Discord asks that such a webhook is never tried again."""


class Attachment(NamedTuple):
    name: str
    media_type: str
    data: bytes


class DiscordMessage(NamedTuple):
    content: str
    files: tuple[Attachment, ...] = ()

    @property
    def digest(self) -> str:
        return digest(self.content + "".join(each.name + digest(each.data) for each in self.files))


def fingerprint(address: str | None) -> str:
    """Tells one webhook and thread from another, and gives away neither."""
    found = ADDRESS.fullmatch(address or "")
    return digest(repr(found.groups())) if found else ""


class Webhook:
    def __init__(self, session: aiohttp.ClientSession, address: str) -> None:
        url, _, query = address.partition("?")
        self._session, self._url, self._query = session, url.rstrip("/"), dict(parse_qsl(query))

    async def name(self) -> str:
        """Checks the webhook without posting."""
        return str((await self._ask("GET", "") or {}).get("name", ""))

    async def post(self, content: DiscordMessage) -> str:
        """Gives the message's id."""
        message = await self._ask("POST", "", _body(content, flags=_NO_PREVIEWS)) or {}
        if not str(message.get("id")).isdecimal():
            raise Unanswered(_("Discord gave no receipt for the message."))
        return str(message["id"])

    async def has(self, message: str) -> bool:
        return await self._ask("GET", f"/messages/{message}") is not None

    async def edit(self, message: str, content: DiscordMessage) -> bool:
        """Its files are replaced too. False if somebody has deleted the message."""
        return await self._ask("PATCH", f"/messages/{message}", _body(content)) is not None

    async def delete(self, message: str) -> None:
        await self._ask("DELETE", f"/messages/{message}")

    async def _ask(
        self, method: str, path: str, body: aiohttp.FormData | aiohttp.JsonPayload | None = None
    ) -> dict[str, Any] | None:
        url, query = self._url + path, {**self._query, **({"wait": "true"} if method == "POST" else {})}
        try:
            async with self._session.request(method, url, params=query, data=body, allow_redirects=False) as response:
                answer = None
                with suppress(ValueError):
                    answer = await response.json(content_type=None)
                return _understood(response, answer if isinstance(answer, dict) else {})
        except aiohttp.ClientConnectorCertificateError:
            raise Undelivered(_CERTIFICATE) from None
        except aiohttp.ClientSSLError:
            raise Undelivered(_NO_TLS) from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
            raise Undelivered(_("Discord cannot be reached. Check this computer's internet connection.")) from None
        except (aiohttp.ClientError, TimeoutError):
            raise Unanswered(_("Discord did not answer.")) from None


def _body(message: DiscordMessage, **more: int) -> aiohttp.FormData | aiohttp.JsonPayload:
    """An edit keeps only the files that `attachments` lists. Without that key, the old ones would stay."""
    listed = [{"id": number, "filename": each.name} for number, each in enumerate(message.files)]
    fields = {"content": message.content, "allowed_mentions": {"parse": []}, "attachments": listed, **more}
    if not message.files:
        return aiohttp.JsonPayload(fields)
    form = aiohttp.FormData(quote_fields=False)
    form.add_field("payload_json", json.dumps(fields), content_type="application/json")
    for number, each in enumerate(message.files):
        form.add_field(f"files[{number}]", BytesIO(each.data), filename=each.name, content_type=each.media_type)
    return form


def _understood(response: aiohttp.ClientResponse, answer: dict[str, Any]) -> dict[str, Any] | None:
    status, code = response.status, answer.get("code")
    if status < 300:
        return answer
    if status == 429:
        wait = str(answer.get("retry_after", response.headers.get("Retry-After")))
        raise Busy(float(wait) if re.fullmatch(r"\d{1,6}(\.\d+)?", wait) else 5)
    if status == 404 and code == _UNKNOWN_MESSAGE:
        return None
    if status in (401, 404):
        raise Gone(GONE)
    if status >= 500:
        raise Unanswered(_("Discord is having trouble (error {status}).", status=status))
    if code == _NEEDS_A_THREAD:
        raise Rejected(_FORUM)
    raise Rejected(
        _(
            "Discord refused it (error {status}: {why}).",
            status=status,
            why=str(answer.get("message", response.reason))[:200],
        )
    )


@asynccontextmanager
async def open_webhook(address: str) -> AsyncIterator[Webhook]:
    # Python's own list of authorities is empty on many Macs, and lacks those that Windows fetches on demand.
    system_trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # A connection for each request, so that a failure to connect is known to have posted nothing.
    connector = aiohttp.TCPConnector(force_close=True, ssl=system_trust)
    headers = {"User-Agent": f"DiscordBot (duel-bridge, {__version__})"}
    async with aiohttp.ClientSession(connector=connector, headers=headers, timeout=_TIMEOUT) as session:
        yield Webhook(session, address)

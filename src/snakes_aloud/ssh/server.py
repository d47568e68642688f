"""The SSH door: anyone may come in, and a signed key is remembered."""

import asyncio
import socket
from typing import Any

import asyncssh
from asyncssh.constants import MSG_IGNORE

from snakes_aloud.language import Text
from snakes_aloud.narration import online as words
from snakes_aloud.server.census import Census, address_group
from snakes_aloud.server.hub import Hub
from snakes_aloud.server.visitor import Origin
from snakes_aloud.ssh.channel import GameChannel

# The client's order decides, and OpenSSH would pick chacha20, which is far slower here.
CIPHERS = ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"]
MACS = ["hmac-sha2-256-etm@openssh.com", "hmac-sha2-256"]
# The clock runs while a person listens to their client's question about the host key.
LOGIN_SECONDS = 300
NO_SESSION_SECONDS = 30
_REFUSAL_SECONDS = 30


async def open_ssh_door(
    hub: Hub, listener: socket.socket, key: asyncssh.SSHKey
) -> asyncssh.SSHAcceptor:
    return await asyncssh.listen(
        sock=listener,
        backlog=1024,
        config=None,
        server_factory=lambda: _Doorkeeper(hub),
        server_host_keys=[key],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        compression_algs=None,
        encryption_algs=CIPHERS,
        mac_algs=MACS,
        # Dropbear guesses this one, and asyncssh fails on a guess that is not its own first.
        kex_algs="^curve25519-sha256",
        login_timeout=LOGIN_SECONDS,
        keepalive_interval=15,
        keepalive_count_max=3,
    )


def _send_no_fillers(connection: asyncssh.SSHServerConnection) -> None:
    """asyncssh sends an empty packet before each real one. Only CBC ciphers need that."""
    send = connection.send_packet

    def send_packet(kind: int, *parts: bytes, **options: Any) -> None:
        if kind != MSG_IGNORE:
            send(kind, *parts, **options)

    vars(connection)["send_packet"] = send_packet


class _Doorkeeper(asyncssh.SSHServer):
    _connection: asyncssh.SSHServerConnection

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._address = self._login = self._identity = self._candidate = ""
        self._refusal: Text | None = None
        self._counted_in: Census | None = None
        self._sessions = 0
        self._timer: asyncio.TimerHandle | None = None
        self._is_open = True

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        _send_no_fillers(conn)
        self._address = address_group((conn.get_extra_info("peername") or [""])[0])
        self._refusal = self._hub.census.admit(self._address)
        if self._refusal is None:
            self._counted_in = self._hub.census
        elif self._hub.sockets.admit(self._address) is None:
            self._counted_in = self._hub.sockets
            self._abort_in(_REFUSAL_SECONDS)
        else:
            self._abort_in(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_open = False
        vars(self._connection).pop("send_packet", None)  # Ends a cycle, so it is freed at once.
        self._abort_in(None)
        if self._counted_in:
            self._counted_in.release(self._address)
            self._counted_in = None

    def begin_auth(self, username: str) -> bool:
        self._login, self._candidate = username[:100], ""
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # This is also called for a key that is only offered. Anyone can offer anyone's.
        self._candidate = key.get_fingerprint()
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._candidate = ""
        return True

    def auth_completed(self) -> None:
        self._identity = self._candidate
        self._abort_in(NO_SESSION_SECONDS)

    def session_requested(self) -> GameChannel | bool:
        limit = self._hub.limits.max_sessions
        # One more than the limit is let in, just to be told why it cannot stay.
        if self._sessions > limit:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_RESOURCE_SHORTAGE, str(words.TOO_MANY_SESSIONS(n=limit))
            )
        refusal = self._refusal or ""
        if self._sessions == limit:
            refusal = words.TOO_MANY_SESSIONS(n=limit)
        self._sessions += 1
        if not self._refusal:
            self._abort_in(None)
        reached_as = self._connection.get_extra_info("sockname")[0]
        origin = Origin(self._address, reached_as, self._identity, self._login)
        return GameChannel(self._hub, origin, refusal, self._session_closed)

    def _session_closed(self) -> None:
        self._sessions -= 1
        if not self._sessions and self._is_open and not self._refusal:
            self._abort_in(NO_SESSION_SECONDS)

    def _abort_in(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        loop = asyncio.get_running_loop()
        self._timer = None if seconds is None else loop.call_later(seconds, self._connection.abort)

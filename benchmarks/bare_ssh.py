"""The yardstick for server_cost.py: an asyncssh server that answers every key with one line."""

import asyncio
import warnings

warnings.simplefilter("ignore")
import asyncssh  # noqa: E402

ANSWER = b"\r\nYou are on 14. Computer is on 22.\r\nYour turn. "


class Session(asyncssh.SSHServerSession):
    def connection_made(self, channel):
        self.channel = channel

    def shell_requested(self):
        return True

    def session_started(self):
        self.channel.write(ANSWER)

    def data_received(self, data, datatype):
        self.channel.write(ANSWER)


class Server(asyncssh.SSHServer):
    def begin_auth(self, username):
        return False

    def session_requested(self):
        return Session()


async def serve():
    door = await asyncssh.listen(
        "127.0.0.1",
        0,
        server_factory=Server,
        server_host_keys=[asyncssh.generate_private_key("ssh-ed25519")],
        encoding=None,
        line_editor=False,
        compression_algs=None,
        config=None,
    )
    print(door.get_port(), flush=True)
    await door.wait_closed()


if __name__ == "__main__":
    asyncio.run(serve())

"""A real server on a free loopback port, and the real OpenSSH client."""

import re
import shutil
import subprocess

from needs import require
from terminals import Program

# Tests press keys far faster than people do.
QUICK = ("--lines-per-second", 5000)


class Server(Program):
    def __init__(self, home, *options, port=0, web_port=None):
        self.home, self.options = home, options
        web = () if web_port is None else ("--web-port", web_port)
        arguments = ("serve", "--port", port, *web, *options)
        super().__init__(*arguments, terminal=False, env={"SNAKES_HOME": str(home)})
        self.directions = self.expect("Ctrl-C stops the server.\n")
        self.port = int(re.search(r"ssh -p (\d+)", self.directions)[1])
        found = re.search(r"http://127.0.0.1:(\d+)/", self.directions)
        self.url, self.web_port = (found[0], int(found[1])) if found else (None, web_port)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restarted(self):
        """A new server on the same ports and folder, after this one is killed."""
        self.kill()
        return Server(self.home, *self.options, port=self.port, web_port=self.web_port)

    def ssh_command(self, user, *, key=None, tool="ssh"):
        require(shutil.which(tool), "the OpenSSH client is missing")
        options = {
            "Port": self.port,
            "User": user,
            "StrictHostKeyChecking": "accept-new",
            "UserKnownHostsFile": self.home / "known_hosts",
            "LogLevel": "ERROR",
            "IdentityAgent": "none",
            **(
                {"IdentityFile": key, "IdentitiesOnly": "yes"}
                if key
                else {"PubkeyAuthentication": "no"}
            ),
        }
        return [tool, "-F", "none", *(f"-o{name}={value}" for name, value in options.items())]

    def ssh(self, user, *command, key=None, terminal=False):
        argv = [*self.ssh_command(user, key=key), "-tt" if terminal else "-T", "127.0.0.1"]
        return Program(*command, command=argv, terminal=terminal)


def new_key(path):
    require(shutil.which("ssh-keygen"), "the OpenSSH client is missing")
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path

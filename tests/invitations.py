"""A server that is for the invited."""

from typer.testing import CliRunner

from five_towers.cli import app
from tests.servers import Client


class Doorkeeper:
    """Its administrator."""

    def __init__(self, server):
        self.server, self.admin = server, server.account("Chief")
        CliRunner().invoke(app, ["admin", "grant", "chief", "--database", server.database])
        self.secret = self.admin.post("/api/admin/invitation").json()["secret"]

    def shut_everyone_out(self, door="invited"):
        self.admin.post("/api/admin/door", json={"door": door, "shut_out": True}).raise_for_status()

    def invited_guest(self):
        answer = self.server.visitor().post("/api/invitation", json={"secret": self.secret})
        return Client(self.server, answer.json()["token"])

"""`five-towers bot` on a server that is for the invited."""

from tests.cli.test_bot import Bot
from tests.invitations import Doorkeeper
from tests.servers import Server


def test_a_bot_that_was_shut_out_comes_back_as_itself(tmp_path):
    with Server(tmp_path) as server:
        door = Doorkeeper(server)
        door.shut_everyone_out()
        by_link = ("--server", f"{server.url}/invitation#{door.secret}")
        with Bot(tmp_path, *by_link) as bot:
            bot.says("Moody is online")
            door.shut_everyone_out()
            bot.says("Give that link as --server")
        by_token = ("--server", server.url, f"--token={door.invited_guest().token}")
        for options in (by_token, by_token, by_link):
            if options is by_link:
                door.shut_everyone_out()
            with Bot(tmp_path, *options) as bot:
                bot.says("Moody is online")
                assert "Made the bot account" not in bot.said

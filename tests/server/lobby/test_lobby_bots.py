"""Bots in the lobby."""

from five_towers.server.lobby.routes import LobbyMessage
from tests.server.games.test_challenges import account, refusal
from tests.servers import heard


def names(message):
    return [bot.username for bot in LobbyMessage.model_validate({"type": "lobby"} | message).bots]


def test_a_bot_is_listed_while_its_feed_is_open_but_not_to_someone_who_blocked_it(server):
    bot, person, blocker = account(server, bot=True), account(server), server.player()
    blocker.post(f"/api/players/{bot.username}/block").raise_for_status()
    with server.visitor().connect("/api/lobby/live", max_queue=None) as lobby, person.feed():
        assert bot.username not in names(heard(lobby))
        with bot.feed():
            assert person.username not in names(heard(lobby, lambda shown: bot.username in names(shown)))
            assert bot.username not in names(blocker.get("/api/lobby").json())
        heard(lobby, lambda shown: bot.username not in names(shown))


def test_a_bot_needs_the_invite_of_a_game_that_a_person_posted(server):
    bot, other = account(server, bot=True), account(server, bot=True)
    posted = server.player().create("online", public=True, clock="3d")
    for invite in (None, "", "wrong", "é"):
        assert refusal(bot.command(posted["id"], "join", invite=invite)) == (403, "listed_for_people")
    assert bot.command(posted["id"], "join", invite=posted["invite"]).json()["status"] == "playing"
    of_a_bot = other.create("online", public=True, clock="3d")
    assert bot.command(of_a_bot["id"], "join").json()["status"] == "playing"

"""The parts of a running server: each is made here, given only what it uses, and stopped with the rest."""

import os
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial

from five_towers.match.clocks import DAY, SECOND
from five_towers.match.deadlines import Lifetimes
from five_towers.server.accounts import access_queries
from five_towers.server.accounts.access import Door
from five_towers.server.accounts.deletion import Deletions
from five_towers.server.accounts.hashing import Hashing
from five_towers.server.accounts.service import Accounts
from five_towers.server.feed.open_games import OpenGames
from five_towers.server.feed.service import Feeds
from five_towers.server.friends.service import Friends
from five_towers.server.games.challenges import Challenges
from five_towers.server.games.cpu_turns import CpuTurns
from five_towers.server.games.new_games import NewGames
from five_towers.server.games.related_games import LooseEnds
from five_towers.server.games.rematches import Rematches
from five_towers.server.history.service import Transfers
from five_towers.server.live.background import Background
from five_towers.server.live.bus import Nodes
from five_towers.server.live.events import EventHandlers
from five_towers.server.live.games import LiveGames
from five_towers.server.live.online import Online
from five_towers.server.live.presence import Presence
from five_towers.server.live.searches import Searches
from five_towers.server.live.spectators import Spectators
from five_towers.server.live.stored_jobs import StoredJobs
from five_towers.server.live.upkeep import Upkeep
from five_towers.server.live.visibility import Looking
from five_towers.server.lobby.seeks import Seeks
from five_towers.server.lobby.service import Lobby
from five_towers.server.moderation.service import Moderation
from five_towers.server.push import subscription_queries
from five_towers.server.push.service import Notifications
from five_towers.server.push.web_push import WebPush
from five_towers.server.push.words import notification
from five_towers.server.ratings.counting import count_games
from five_towers.server.ratings.service import Ratings
from five_towers.server.reviews.analyses import Analyses
from five_towers.server.reviews.fair_play import FairPlay
from five_towers.server.reviews.hints import Hints
from five_towers.server.reviews.service import Reviews
from five_towers.server.settings import Settings
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import SILENCE, PlayTime
from five_towers.server.tournaments.audience import Audience
from five_towers.server.tournaments.service import Tournaments
from five_towers.words.languages import Languages


@dataclass(frozen=True)
class Services:
    """What the routes use. Nothing below them sees this."""

    settings: Settings
    languages: Languages
    database: Database
    time: PlayTime
    nodes: Nodes
    background: Background
    games: LiveGames
    events: EventHandlers
    online: Online
    presence: Presence
    spectators: Spectators
    upkeep: Upkeep
    searches: Searches
    hints: Hints
    reviews: Reviews
    analyses: Analyses
    transfers: Transfers
    open_games: OpenGames
    feeds: Feeds
    looking: Looking
    notifications: Notifications
    accounts: Accounts
    ratings: Ratings
    fair_play: FairPlay
    deletions: Deletions
    new_games: NewGames
    rematches: Rematches
    challenges: Challenges
    friends: Friends
    seeks: Seeks
    lobby: Lobby
    door: Door
    moderation: Moderation
    tournaments: Tournaments
    audience: Audience


@asynccontextmanager
async def running(settings: Settings, database: Database) -> AsyncIterator[Services]:
    time, nodes, languages = PlayTime(), Nodes(database), Languages(settings.catalogues)
    # A file has had no other server, so all the time since its last beat was downtime.
    time.heard(await database.write(time.beat, SILENCE if nodes.shared else 0))
    lifetimes = Lifetimes(round(settings.invite_days * DAY), round(settings.deserted_days * DAY))
    processes = settings.cpu_processes or max(1, ((os.cpu_count() or 1) - 1) // settings.workers)
    push_keys = await database.read(subscription_queries.keys)
    with ExitStack() as stack:
        searches = stack.enter_context(closing(Searches(processes)))
        hints = stack.enter_context(closing(Hints(lambda: searches.compiling)))
        reviews = stack.enter_context(closing(Reviews(database)))
        analyses = stack.enter_context(closing(Analyses(lambda: searches.compiling)))
        transfers = stack.enter_context(
            closing(Transfers(database, time, lifetimes, settings.max_open_games))
        )
        hashing = stack.enter_context(closing(Hashing()))
        web_push = stack.enter_context(closing(WebPush(push_keys.private)))
        background = stack.enter_context(closing(Background()))

        games = LiveGames(database, time, lifetimes, nodes, background)
        tournaments = Tournaments(database, time, games, nodes, background)
        stack.callback(tournaments.close)
        online = Online(nodes)
        presence = Presence(games.rooms, time, nodes, online, round(settings.claim_seconds * SECOND))
        upkeep = Upkeep(database, time, games, presence)
        open_games = OpenGames(database, time, games, presence)
        feeds = Feeds(database, open_games, nodes, background)
        looking = Looking(nodes)
        wording = partial(notification, languages)
        notifications = Notifications(
            settings, database, time, games, open_games, looking, web_push, push_keys.public, wording
        )
        deletions = Deletions(database, time, games, nodes)
        new_games = NewGames(database, games, time, presence, settings.max_open_games)
        challenges = Challenges(database, time, games, new_games, presence, online)
        seeks = Seeks(database, time, games, new_games, presence)
        lobby = Lobby(database, games, presence, online, nodes)
        events = EventHandlers(
            database,
            time,
            [tournaments.handle, count_games, LooseEnds(games).handle, feeds.handle, notifications.handle],
        )
        door = Door(database, nodes, (await database.read(access_queries.state)).mode)
        moderation = Moderation(database, time, games, feeds, nodes)
        stored = StoredJobs(
            database,
            time,
            {"import": transfers.store_part, "deletion": deletions.finish, "ban": moderation.finish_ban},
        )
        games.listeners.append(CpuTurns(games, searches, background).notice)
        games.listeners.append(tournaments.notice)
        games.on_events = events.wake

        await stored.finish()
        for part in (
            upkeep,
            door,
            nodes,
            events,
            stored,
            challenges,
            seeks,
            tournaments,
            lobby,
            notifications,
        ):
            background.start(part.run())
        yield Services(
            settings=settings,
            languages=languages,
            database=database,
            time=time,
            nodes=nodes,
            background=background,
            games=games,
            events=events,
            online=online,
            presence=presence,
            spectators=Spectators(games.rooms, nodes),
            upkeep=upkeep,
            searches=searches,
            hints=hints,
            reviews=reviews,
            analyses=analyses,
            transfers=transfers,
            open_games=open_games,
            feeds=feeds,
            looking=looking,
            notifications=notifications,
            accounts=Accounts(database, hashing, games, feeds, nodes),
            ratings=Ratings(database, time, events),
            fair_play=FairPlay(database, games),
            deletions=deletions,
            new_games=new_games,
            rematches=Rematches(database, games, new_games),
            challenges=challenges,
            friends=Friends(database, online, nodes),
            seeks=seeks,
            lobby=lobby,
            door=door,
            moderation=moderation,
            tournaments=tournaments,
            audience=Audience(tournaments, games, background),
        )

"""The parts of a running server: each is made here, given only what it uses, and stopped with the rest."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from typing import Any, TypeVar

from five_towers.match.clocks import DAY, SECOND
from five_towers.match.deadlines import Lifetimes
from five_towers.server.accounts import access_queries
from five_towers.server.accounts.access import Access
from five_towers.server.accounts.data_export import DataExports
from five_towers.server.accounts.deletion import Deletions
from five_towers.server.accounts.devices import Devices
from five_towers.server.accounts.forgetting import ForgottenGuests
from five_towers.server.accounts.hashing import Hashing
from five_towers.server.accounts.service import Accounts
from five_towers.server.feed.open_games import OpenGames
from five_towers.server.feed.service import Feeds
from five_towers.server.friends.service import Friends
from five_towers.server.games.challenges import Challenges
from five_towers.server.games.cpu_turns import CpuTurns
from five_towers.server.games.new_games import NewGames
from five_towers.server.games.related_games import RelatedGames
from five_towers.server.games.rematches import Rematches
from five_towers.server.games.service import Games
from five_towers.server.history.service import History
from five_towers.server.http.site import Site
from five_towers.server.insights.service import Habits
from five_towers.server.ladder.service import Ladders
from five_towers.server.live.background import Background
from five_towers.server.live.bus import Bus
from five_towers.server.live.events import EventHandlers
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.live.searches import Searches
from five_towers.server.live.stored_jobs import StoredJobs
from five_towers.server.live.upkeep import Upkeep
from five_towers.server.live.worker_pool import Lane, WorkerPool
from five_towers.server.lobby.seeks import Seeks
from five_towers.server.lobby.service import Lobby
from five_towers.server.moderation.overview import Overview
from five_towers.server.moderation.reports import Reports
from five_towers.server.moderation.service import Moderation
from five_towers.server.push import subscription_queries
from five_towers.server.push.service import Notifications
from five_towers.server.puzzles.service import Puzzles
from five_towers.server.ratings.profiles import Profiles
from five_towers.server.ratings.service import Ratings
from five_towers.server.reviews.advice import Advice
from five_towers.server.reviews.fair_play import FairPlay
from five_towers.server.reviews.service import Reviews
from five_towers.server.settings import Settings
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import SILENCE, PlayTime
from five_towers.server.tournaments.audience import Audience
from five_towers.server.tournaments.service import Tournaments
from five_towers.server.tunnel import Tunnel
from five_towers.words.languages import Languages
from five_towers.workers import cores

T = TypeVar("T")
FILES_PATIENCE = 0.5


@asynccontextmanager
async def running(settings: Settings, database: Database) -> AsyncIterator[dict[type, Any]]:
    """Each part by its class. A route names the one that it wants: see `provided` in http/context.py."""
    parts: dict[type, Any] = {}
    with ExitStack() as stack:

        def part(made: T) -> T:
            parts[type(made)] = made
            if close := getattr(made, "close", None):
                stack.callback(close)
            return made

        time, bus, languages = part(PlayTime()), part(Bus(database)), Languages(settings.catalogues)
        # A file has had no other server, so all the time since its last beat was downtime.
        time.heard(await database.write(time.beat, SILENCE if bus.shared else 0))
        lifetimes = Lifetimes(round(settings.invite_days * DAY), round(settings.deserted_days * DAY))
        processes = settings.cpu_processes or max(2, cores() // settings.workers)
        push_keys = await database.read(subscription_queries.keys)
        background, events, pool = (
            Background(),
            part(EventHandlers(database, time)),
            part(WorkerPool(processes)),
        )
        searches = part(Searches(pool))
        live = part(LiveGames(database, time, lifetimes, bus, events, background))
        presence = part(Presence(live.rooms, time, bus, round(settings.claim_seconds * SECOND)))
        part(Upkeep(database, time, live, presence))

        fair_play = FairPlay(database, live)
        advice = part(Advice(live, searches, fair_play, settings.play_outs))
        reviews = part(Reviews(database, live, searches, fair_play, settings.play_outs))
        open_games = OpenGames(database, time, live, presence)
        feeds = part(Feeds(database, live, open_games, presence, bus, background))
        notifications = part(
            Notifications(settings, database, time, live, open_games, presence, languages, push_keys)
        )
        ladders = part(Ladders(database, live))
        history = part(
            History(database, time, live, feeds, ladders, Lane(pool, FILES_PATIENCE), settings.max_open_games)
        )
        part(Habits(database, reviews, ladders, background))
        part(Puzzles(database, advice))
        ratings = part(Ratings(database, live, bus, background))
        part(Profiles(database, live, ladders))
        new_games = part(NewGames(database, live, time, presence, fair_play, settings.max_open_games))
        challenges = part(Challenges(database, time, live, new_games, open_games, presence))
        part(Friends(database, live, presence, bus, on_block=challenges.call_off))
        part(Rematches(database, live, new_games))
        part(
            Games(
                database,
                time,
                live,
                events,
                presence,
                searches,
                new_games,
                open_games,
                feeds,
                ladders,
                bus,
                background,
            )
        )
        CpuTurns(live, searches, bus, background)
        part(Seeks(database, time, live, new_games, presence))
        part(Lobby(database, live, presence, bus))
        tournaments = part(Tournaments(database, time, live, bus, background, Lane(pool)))
        part(Audience(tournaments, live, bus, background))
        part(Access(database, bus, (await database.read(access_queries.state)).mode))
        accounts = part(Accounts(database, part(Hashing()), live, feeds, bus, languages))
        part(Devices(database, bus))
        part(ForgottenGuests(database))
        part(DataExports(database, history, open_games))
        deletions = part(Deletions(database, time, live, bus))
        moderation = part(Moderation(database, time, live, accounts, tournaments, bus))
        part(Overview(database, live, presence))
        part(Reports(database, live))
        part(Site(settings, languages, database, presence, notifications.public_key, part(Tunnel(settings))))

        events.handlers += [tournaments.handle, ratings.handle, RelatedGames(live).handle]
        events.handlers += [feeds.handle, notifications.handle]
        finishers = {"import": history.store_part, "deletion": deletions.finish, "ban": moderation.finish_ban}
        await part(StoredJobs(database, time, finishers)).finish()
        part(background)  # Last, so that its tasks are the first to stop.
        for each in parts.values():
            if run := getattr(each, "run", None):
                background.start(run())
        yield parts

"""The schema. A change here needs a migration in migrations/versions.

Times are milliseconds. `created_at` and `at` are wall time; `played_at` and `due_at` are play
time, which stands still while no server runs (see uptime.py).
"""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    Float,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

# A column's `info` tells player_data.py what to do with it.
OWNED = {"player": "owned"}
"""A player's id. The row is erased with them."""
KEPT = {"player": "kept"}
"""A player's id. The row outlives them, and the id then names nobody."""
ABOUT = OWNED | {"theirs": False}
"""A player's id in another's row. It goes with them too, but their export must not show that row."""
SECRET = {"secret": True}
"""Left out of a player's export."""

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("kind", Text, nullable=False, server_default="guest"),
    Column("role", Text, nullable=False, server_default="player"),
    # Of an account: see server/usernames.py. The keys sort by code point, so a prefix is a range.
    Column("name_key", Text().with_variant(Text(collation="C"), "postgresql")),
    Column("name_look", Text),
    # 1 while the server is for the invited, and they have yet to open the invitation.
    Column("shut_out", Integer, nullable=False, server_default="0"),
    Column("language", Text),  # Null until they choose, and empty if they chose each browser's own.
    Column("muted", Integer, nullable=False, server_default="0"),  # 1 if a ban stands over a mute.
    Index("players_by_role", "role", "created_at"),
    Index("players_by_name", "name_key", unique=True),
    Index("players_by_look", "name_look"),  # Two that were told apart when they registered both stay.
)

passwords = Table(  # Hashes.
    "passwords",
    metadata,
    Column("player_id", Text, primary_key=True, info=OWNED),
    Column("password", Text, nullable=False, info=SECRET),
    Column("recovery", Text, nullable=False, info=SECRET),
)

guesses = Table(  # Recent wrong passwords, by a hash of who tried and for which name.
    "guesses",
    metadata,
    Column("key", Text, primary_key=True),
    Column("failures", Integer, nullable=False),
    Column("last_at", BigInteger, nullable=False),
    Index("guesses_by_time", "last_at"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True, info=SECRET),
    Column("player_id", Text, nullable=False, info=OWNED),
    Column("kind", Text, nullable=False),
    # These are unknown for a token of version 1, until it is next used.
    Column("created_at", BigInteger),
    Column("seen_at", BigInteger),
    Column("browser", Text),
    Column("system", Text),
    Index("tokens_by_player", "player_id"),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("mode", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("listing", Text, nullable=False),
    Column("variants", Text, nullable=False),
    Column("position", Text),
    Column("clock", Text),
    Column("secret", Text, nullable=False),
    Column("invite", Text),
    Column("tags", Text),
    Column("previous", Text),
    Column("score", Text),
    Column("rated", Integer, nullable=False, server_default="0"),
    Column("tournament", Text),
    # The rest follows from the log, and is kept here for lists and timers.
    Column("status", Text, nullable=False),
    Column("reason", Text),
    Column("assisted", Integer, nullable=False, server_default="0"),
    Column("due_at", BigInteger),
    Index("games_in_lobby", "listing", "status", "created_at"),
    Index("games_by_due", "due_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", Text),
    Column("level", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("result", Text),
    # Versions of the game: the last that this player is known to have seen, and a later one that is news.
    Column("seen", Integer, nullable=False, server_default="0"),
    Column("news", Integer),
    # 1 once this player has taken the game out of their history, and while it is a challenge to them.
    Column("hidden", Integer, nullable=False, server_default="0"),
    Index("seats_by_date", "player_id", "created_at", "game_id"),
    Index("seats_by_result", "player_id", "result"),
    Index(
        "seats_with_news",
        "player_id",
        "created_at",
        sqlite_where=text("news IS NOT NULL"),
        postgresql_where=text("news IS NOT NULL"),
    ),
)

entries = Table(
    "entries",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("text", Text, nullable=False),
    sqlite_with_rowid=False,
)

events = Table(  # Only those that have yet to be handled.
    "events",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("seat", Integer),
    Column("due_at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

jobs = Table(  # Only those that have yet to be finished.
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("player_id", Text, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("payload", LargeBinary, nullable=False),
    Column("open_games", Integer, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("review", Text, nullable=False),
)

erased_bouts = Table(  # The fields of solo.ladder.Bout.
    "erased_bouts",
    metadata,
    Column("player_id", Text, primary_key=True, info=OWNED),
    Column("created_at", BigInteger, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("variants", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("result", Text, nullable=False),
    Column("assisted", Integer, nullable=False),
)

solvers = Table(  # The fields of learning.ratings.Solver.
    "solvers",
    metadata,
    Column("player_id", Text, primary_key=True, info=OWNED),
    Column("rating", Integer, nullable=False),
    Column("rated", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best_streak", Integer, nullable=False),
    Column("day", Integer, nullable=False),
    Column("days", Integer, nullable=False),
)

puzzle_results = Table(
    "puzzle_results",
    metadata,
    Column("player_id", Text, primary_key=True, info=OWNED),
    Column("puzzle", Text, primary_key=True),
    Column("result", Text, nullable=False),
    sqlite_with_rowid=False,
)

ratings = Table(  # See ratings/skill.py. Someone who has played no rated game in a pool has no row.
    "ratings",
    metadata,
    Column("player_id", Text, primary_key=True, info=OWNED),
    Column("pool", Text, primary_key=True),
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("won", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
    Column("bot", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    # When absence will make it provisional again. 0 while it is provisional.
    Column("settled_until", BigInteger, nullable=False),
    Index(
        "ratings_by_mean",
        "pool",
        "bot",
        "mean",
        sqlite_where=text("settled_until > 0"),
        postgresql_where=text("settled_until > 0"),
    ),
)

rating_changes = Table(  # A player's rated games in a pool are numbered from 1.
    "rating_changes",
    metadata,
    Column("player_id", Text, primary_key=True, info=OWNED),
    Column("pool", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("value", Integer, nullable=False),
    Column("change", Integer, nullable=False),
    Column("provisional", Integer, nullable=False),
    Column("result", Text, nullable=False, server_default="void"),
    *(Column(name, Double, nullable=False, server_default="0") for name in ("if_won", "if_drawn", "if_lost")),
    Index("rating_changes_by_game", "game_id", "seat", unique=True),
    sqlite_with_rowid=False,
)

follows, blocks = (
    Table(
        name,
        metadata,
        Column("player_id", Text, primary_key=True, info=OWNED),
        Column("other_id", Text, primary_key=True, info=ABOUT),
        Column("created_at", BigInteger, nullable=False),
        Index(f"{name}_by_other", "other_id"),
    )
    for name in ("follows", "blocks")
)

tournaments = Table(  # The fields of Plan and Progress, in tournaments.py.
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("organiser_id", Text, nullable=False, info=KEPT),
    *(Column(name, Text, nullable=False) for name in ("name", "format", "clock", "variants")),
    *(Column(name, Integer) for name in ("rounds", "length")),
    *(Column(name, Integer, nullable=False) for name in ("rated", "listed", "rest")),
    Column("starts_at", BigInteger),
    Column("status", Text, nullable=False),
    *(
        Column(name, Integer, nullable=False)
        for name in ("version", "round", "size", "closing", "corrections")
    ),
    *(
        Column(name, BigInteger)
        for name in ("began_at", "ended_at", "wakes_at", "ends_at", "idle_since", "paused_at", "due_at")
    ),
    Index("tournaments_by_organiser", "organiser_id", "created_at"),
    Index("tournaments_in_lobby", "listed", "status"),
    Index("tournaments_by_due", "due_at"),
    Index("tournaments_by_waking", "wakes_at"),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player_id", Text, info=KEPT),
    Column("level", Text),
    Column("state", Text, nullable=False),
    Column("ready_in", Integer, nullable=False),
    # These follow from the games, and are kept here for lists once the tournament is over.
    Column("place", Integer),
    Column("points", Float),
    Index("entrants_by_player", "player_id"),
)

pairings = Table(  # A row for each side of a game, so that the key lets nobody be paired twice in a round.
    "pairings",
    metadata,
    Column("tournament_id", Text, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("entrant", Integer, primary_key=True),
    Column("board", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("opponent", Integer),
    Column("game_id", Text),
    Column("corrected", Text),
    sqlite_with_rowid=False,
)

installation = Table(  # One row, whose random id tells this database's cookie from another's.
    "installation",
    metadata,
    Column("id", Text, primary_key=True),
    Column("door", Text, nullable=False, server_default="open"),
    Column("invitation", Text),  # A hash.
)

uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("downtime", BigInteger, nullable=False),
)

push_keys = Table(  # One row: the VAPID keys by which push services know this server, in base64url.
    "push_keys",
    metadata,
    Column("public", Text, primary_key=True),
    Column("private", Text, nullable=False, info=SECRET),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("token_hash", Text, primary_key=True, info=SECRET),
    Column("player_id", Text, nullable=False, info=OWNED),
    Column("endpoint", Text, nullable=False, info=SECRET),
    Column("p256dh", Text, nullable=False, info=SECRET),
    Column("auth", Text, nullable=False, info=SECRET),
    Column("language", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("expired", Integer, nullable=False, server_default="0"),  # 1 once its service has said so.
    Index("push_subscriptions_by_player", "player_id"),
    Index("push_subscriptions_by_auth", "auth"),
)

pushes = Table(  # Only those that have yet to be sent. They go with their subscription.
    "pushes",
    metadata,
    Column("token_hash", Text, primary_key=True, info=SECRET),
    Column("game_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Index("pushes_by_due", "due_at"),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, info=OWNED),
    Column("other_id", Text, nullable=False, info=KEPT),
    Column("game_id", Text),
    Column("reason", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("answer", Text),
    Index("reports_by_player", "player_id"),
)

admin_log = Table(
    "admin_log",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("act", Text, nullable=False),
    Column("player_id", Text, info=KEPT),
    Column("admin_id", Text, info=KEPT),
    Column("game_id", Text),
    Column("tournament_id", Text),
    Index("admin_log_by_time", "at", "id"),
)

renames = Table(  # By an administrator.
    "renames",
    metadata,
    Column("log_id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, info=OWNED),
    Column("old_name", Text, nullable=False),
    Column("new_name", Text, nullable=False),
)

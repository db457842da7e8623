"""The player's own games: listing, deleting, importing and exporting them."""

from collections import Counter, defaultdict
from itertools import islice

from five_towers.analysis.summary import accuracy
from five_towers.cpu import LEVELS
from five_towers.match.clocks import DAY
from five_towers.match.deadlines import Lifetimes
from five_towers.match.log import Holder, Setup, Standing
from five_towers.match.policy import policy_of
from five_towers.match.refusals import Refused
from five_towers.match.summaries import summary_of
from five_towers.offline.device import Browser, Rows, now
from five_towers.offline.games import Games, bout_in, row_of
from five_towers.rules.json_values import Json
from five_towers.solo import cards, ladder
from five_towers.solo.history import files, known_games
from five_towers.solo.history.model import PAGE, Filter, Labelled
from five_towers.solo.history.saved import (
    BOUT,
    GAME,
    PLAYER,
    PUZZLES,
    REVIEW,
    bout_row,
    log_from,
    progress_from,
)
from five_towers.solo.puzzles.rating import joined_result

LIFETIMES = Lifetimes(100_000 * DAY, 100_000 * DAY)
"""A game on a device waits for good."""
MOST_RESTORED = 100_000


class History:
    def __init__(self, browser: Browser, rows: Rows, games: Games) -> None:
        self._browser, self._rows, self._games = browser, rows, games

    def open_games(self) -> list[Json]:
        unfinished = (
            s.id for s, row in self._games.newest_first() if Standing(*row["standing"]).status != "over"
        )
        return list(map(self.card, unfinished))

    def card(self, game_id: str) -> Json:
        around = self._games.surroundings(match := self._games.get(game_id))
        return cards.card_of(match, PLAYER, False, LIFETIMES, around.attendance, around.now)

    def page(self, before: str | None, wanted: Filter) -> Json:
        time, _, game_id = (before or "").partition(".")
        matching = (
            setup
            for setup, row in self._games.newest_first()
            if (not before or (setup.created_at, setup.id) < (int(time), game_id))
            and _fits(setup, row, wanted)
        )
        found = list(islice(matching, PAGE + 1))
        last = found[PAGE - 1] if len(found) > PAGE else None
        games = [self._row(setup.id) for setup in found[:PAGE]]
        return {"games": games, "next": last and f"{last.created_at}.{last.id}"}

    def _row(self, game_id: str) -> Json:
        summary, review = summary_of(self._games.get(game_id), PLAYER), self._rows.get(REVIEW + game_id)
        seat, *others = summary["yours"]
        return summary | {"accuracy": accuracy(review["decisions"], seat) if review and not others else None}

    def scores(self, assisted: bool) -> Json:
        found = Counter(
            (level, _result(row))
            for setup, row in self._games.newest_first()
            if policy_of(setup).scored and row["assisted"] == assisted
            for level in _levels(row)
        )
        return {level: {each: found[level, each] for each in ("won", "lost", "drawn")} for level in LEVELS}

    def ladder(self, variants: str | None, game_id: str | None) -> Json:
        bouts = [bout for each in reversed(self._games.newest_first()) if (bout := bout_in(*each))]
        bouts += [ladder.Bout(*row) for key, row in self._rows.items() if key.startswith(BOUT)]
        return ladder.ladder(bouts, ladder.checked_variants(variants), game_id)

    async def delete(self, game_id: str) -> None:
        if not self._games.get(game_id).outcome:
            raise Refused("still_in_play")
        await self._games.erase(game_id)

    def export(self) -> str:
        return "\n".join(files.texts_of([log_from(row["log"]) for _, row in self._games.newest_first()]))

    async def import_file(self, data: bytes) -> Json:
        if not await self._browser.load("files"):
            raise Refused("search_not_downloaded")
        labelled = [Labelled(s.id, s.origin, s.secret, s.tags) for s, _ in self._games.newest_first()]
        importer = files.Importer(PLAYER, labelled, most=MOST_RESTORED)
        prepared = files.prepare_import(data, importer, now(), now(), LIFETIMES)
        if prepared.alike:
            by_fingerprint = defaultdict[str, list[str]](list)
            logs = [log_from(self._rows[GAME + game_id]["log"]) for game_id in prepared.alike]
            for fingerprint, game_id in known_games.fingerprints(logs):
                by_fingerprint[fingerprint].append(game_id)
            prepared = files.prepare_import(
                data, files.Importer(PLAYER, games=by_fingerprint), now(), now(), LIFETIMES
            )
        rows = {GAME + game.log.setup.id: row_of(game.log, game.standing) for game in prepared.games}
        if prepared.backup:
            own, brought = progress_from(self._rows.get(PUZZLES)), prepared.backup.progress
            results = {key: joined_result(own.results.get(key), got) for key, got in brought.results.items()}
            solver = max(own.solver, brought.solver, key=lambda each: each.rated)
            rows[PUZZLES] = {"solver": solver, "results": own.results | results}
            for bout in prepared.backup.bouts:
                rows |= bout_row(bout, self._rows)
        await self._rows.save(rows)
        self._games.on_change("")
        return files.answer_to(prepared) | {"puzzles": []}


def _levels(row: Json) -> list[str]:
    return [level for holder in row["log"][1] if (level := Holder(*holder).level)]


def _result(row: Json) -> str | None:
    """Someone who holds several seats has no result of their own."""
    results = zip(row["log"][1], Standing(*row["standing"]).results, strict=True)
    own = [result for holder, result in results if not Holder(*holder).level]
    return own[0] if len(own) == 1 else None


def _fits(setup: Setup, row: Json, wanted: Filter) -> bool:
    kinds = (None, "imported" if setup.origin == "imported" else setup.mode, setup.variants and "variant")
    played = wanted.level in (None, *_levels(row)) and wanted.result in (None, _result(row))
    return played and wanted.kind in kinds and not wanted.opponent

"""From tokens to games, each played through by the rules and checked against its tags."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from five_towers.records import endings
from five_towers.records.decoding import decode
from five_towers.records.errors import RecordError, about
from five_towers.records.record import Record
from five_towers.records.tags import FORMAT
from five_towers.records.tokens import Number, Scanner, Tag, Token, Word, plain
from five_towers.rules.errors import IllegalAction, NotationError, cause, cause_of, quoted
from five_towers.rules.game import Game
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.state import State
from five_towers.rules.table import CHANCE_PHASES, Phase
from five_towers.rules.variants import Rules

_T = TypeVar("_T")


def read(data: bytes | str, *, note: Callable[[str], None] | None = None) -> Iterator[Record]:
    """The games of a .ftg file, one at a time. Raises RecordError on reaching a fault.

    `note` is told of anything passed over or guessed, in words that start with `line N: `.
    """

    def tell(line: int, remark: str) -> None:
        if note:
            note(cause("line {line}: {cause}", line=line, cause=remark))

    draft = None
    for token in Scanner(decode(data, tell), tell):
        if draft and draft.ends_before(token):
            yield draft.finish()
            draft = None
        draft = draft or _Draft(token.line)
        draft.take(token)
    if not draft:
        raise RecordError(1, cause('no game found: one starts with a tag such as [Format "1"], or with 0.'))
    yield draft.finish()


class _Draft:
    """The game that is being read."""

    def __init__(self, line: int) -> None:
        self._line = line
        self._tags: dict[str, Tag] = {}  # by the name in lower case
        self._game: Game | None = None  # None until the tags are over
        self._numbered: int | None = None

    def ends_before(self, token: Token) -> bool:
        opens = isinstance(token, Tag) or (isinstance(token, Number) and token.turn == 0)
        return opens and self._game is not None

    def take(self, token: Token) -> None:
        if isinstance(token, Tag):
            self._tag(token)
            return
        self._game = self._game or self._start()
        if isinstance(token, Word):
            _play(self._game, token)
            return
        if why := self._misnumbered(self._game.state, token.turn):
            raise RecordError(token.line, about(f"'{token.turn}.'", why))
        self._numbered = token.turn

    def finish(self) -> Record:
        game = self._game or self._start()
        ending = _ending(game.state, self._tags.get("result"), self._tags.get("termination"))
        return Record(game, {tag.name: tag.value for tag in self._tags.values()}, ending, line=self._line)

    def _tag(self, tag: Tag) -> None:
        if first := self._tags.get(tag.name.lower()):
            raise tag.error(cause("this game already has that tag, on line {line}", line=first.line))
        if tag.name == "Format" and _setting(tag) != FORMAT:
            raise tag.error(cause("this version of Five Towers reads only format {format}", format=FORMAT))
        self._tags[tag.name.lower()] = tag

    def _start(self) -> Game:
        variants, position = self._tags.get("variants"), self._tags.get("position")
        rules = _parsed(variants, Rules.parse) if variants else None
        if not position:
            return Game.replay((), rules)
        game = _parsed(position, lambda text: Game.replay((), position=text))
        if variants and rules != game.state.rules:
            theirs = str(game.state.rules) or cause("the standard game")
            raise variants.error(
                cause("the Position on line {line} is for {variants}", line=position.line, variants=theirs)
            )
        return game

    def _misnumbered(self, state: State, turn: int) -> str | None:
        table = state.table
        if turn == 0:
            return (
                None if table.phase is Phase.DEAL else cause("a game that starts from a Position has no deal")
            )
        if table.outcome:
            return cause("the game is over since turn {turn}", turn=table.turn)
        if table.phase is Phase.DEAL and not any(table.hand_sizes):
            return cause("a game starts with its deal, numbered 0, or with a Position tag")
        if table.phase is not Phase.TURN:
            part = cause("the deal") if table.phase is Phase.DEAL else cause("turn {turn}", turn=table.turn)
            facts = {"part": part, "seat": table.seat, "owed": table.owed}
            if table.phase in CHANCE_PHASES:
                return cause("{part} is not over: seat {seat} must take {owed} more from the bag", **facts)
            return cause(
                "{part} is not over: seat {seat} has a choice, such as {action}",
                action=state.legal_actions()[-1],
                **facts,
            )
        if turn != table.turn:
            return cause("turn {turn} comes next", turn=table.turn)
        return cause("turn {turn} is numbered twice", turn=turn) if turn == self._numbered else None


def _play(game: Game, word: Word) -> None:
    try:
        for action in word.actions:
            game.push(action)
    except IllegalAction as error:
        raise RecordError(word.line, about(quoted(word.text), error)) from None


def _setting(tag: Tag) -> str:
    """The value of a tag that is notation, and not someone's own text."""
    return plain(tag.value).strip().lower()


def _parsed(tag: Tag, parse: Callable[[str], _T]) -> _T:
    try:
        return parse(_setting(tag))
    except NotationError as error:
        raise tag.error(cause_of(error)) from None


def _ending(state: State, result: Tag | None, termination: Tag | None) -> Outcome | None:
    """How the game ended, once these tags are found to agree with the play and with each other."""
    said = _setting(result) if result else None
    if result and said not in (*map(str, state.rules.seats), endings.DRAWN, endings.UNDECIDED):
        raise result.error(cause("a Result is a seat from 1 to {last}, draw or *", last=state.rules.players))
    outcome, why = state.outcome, endings.standing(state)
    if termination:
        reason = _parsed(termination, _reason)
        if outcome or reason in endings.ON_BOARD:
            if not outcome or reason != outcome.reason:
                raise termination.error(why)
        else:
            if not result and reason not in endings.WITHOUT_WINNER:
                raise termination.error(cause("it takes a Result tag to say who won"))
            outcome = Outcome(int(said) if said and said.isdigit() else None, reason)
            if objection := endings.objection(state, outcome):
                raise (result or termination).error(objection)
            why = cause("that is not the Result of a game with the Termination {reason}", reason=reason)
    elif not outcome:
        why = cause(
            "the play stops in turn {turn} with the game not over, and no Termination tag says how it ended",
            turn=state.turn,
        )
    if result and said != endings.result_of(outcome):
        raise result.error(why)
    return outcome


def _reason(text: str) -> Termination:
    try:
        return Termination("-".join(text.replace("-", " ").split()))
    except ValueError:
        raise NotationError(
            cause("a Termination is one of {reasons}", reasons=", ".join(Termination))
        ) from None

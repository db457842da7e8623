"""How a game's end is told, and which ends can happen off the board."""

from five_towers.rules.errors import cause
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.state import State

DRAWN, UNDECIDED = "draw", "*"
ON_BOARD = (Termination.CENTER, Termination.CONTROL, Termination.STALEMATE, Termination.TURN_LIMIT)
WITHOUT_WINNER = (Termination.AGREEMENT, Termination.ABORTED)


def result_of(outcome: Outcome | None) -> str:
    """The text of the Result tag."""
    if not outcome or outcome.reason == Termination.ABORTED:
        return UNDECIDED
    return str(outcome.winner or DRAWN)


def standing(state: State) -> str:
    """What the board says, for a message about a tag that says otherwise."""
    if not state.outcome:
        return cause("the play stops in turn {turn} with the game not over", turn=state.turn)
    winner, reason = state.outcome
    if winner:
        return cause("the play ends in a win for seat {seat} by {reason}", seat=winner, reason=reason)
    return cause("the play ends in a draw by {reason}", reason=reason)


def objection(state: State, ending: Outcome) -> str | None:
    """Why a game that has reached this state cannot have ended so, or None if it can."""
    winner, reason = ending
    if state.outcome or reason in ON_BOARD:
        return None if ending == state.outcome else standing(state)
    if winner is not None and winner not in state.rules.seats:
        return cause("this game has no seat {seat}", seat=winner)
    if winner and reason in WITHOUT_WINNER:
        return cause("a game with the Termination {reason} has no winner", reason=reason)
    if not winner and reason == Termination.RESIGNATION and state.rules.players == 2:
        return cause("a resignation between two players has a winner")
    return None

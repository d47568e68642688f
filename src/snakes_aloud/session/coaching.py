"""Commands that need a game's solution: hint, odds, review and tips."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import coach, phrases
from snakes_aloud.rules import Game, State
from snakes_aloud.session.looking import board_in_view
from snakes_aloud.session.parsing import number_up_to
from snakes_aloud.session.questions import confirm
from snakes_aloud.session.sitting import Sitting

if TYPE_CHECKING:
    from snakes_aloud.ai.solution import Solution
    from snakes_aloud.session.session import Session

COSTLY = 0.5  # Turns.


def too_long(state: State) -> str | None:
    """A sentence, if a game from here is too long for anyone to finish."""
    from snakes_aloud.ai.length import TOO_LONG, expected_turns

    starts = {square for squares in state.squares for square in squares}
    if max(expected_turns(state.game, square) for square in starts) > TOO_LONG:
        return phrases.TOO_LONG.format(turns=TOO_LONG)
    return None


def with_solution(session: "Session", game: Game, then: Callable[["Solution"], None]) -> None:
    solver = session.services.solver
    if solution := solver.ready(game):
        then(solution)
        return
    if game.pieces == 4 and session.venue.has_devices and not session.cancel_work:
        session.say(phrases.SOLVING)
        session.flush()
    session.work(lambda progress: solver.solve(game, progress), then)


def hint(session: "Session", _: str) -> None:
    from snakes_aloud.ai.coach import advise

    sitting = session.playing()
    state = sitting.table.state
    if not session.tutorial and (refusal := session.venue.hints_refusal()):
        raise refusal
    if sitting.table.over:
        raise Refusal(phrases.GAME_OVER)
    if state.game.pieces == 1:
        raise Refusal(phrases.NO_HINT_ONE_PIECE)
    if state.die is None or not sitting.my_turn:
        raise Refusal(phrases.NO_HINT_YET)

    def answer(solution: "Solution") -> None:
        if sitting is not session.sitting or sitting.table.state is not state:
            raise Refusal(phrases.HINT_TOO_LATE)
        session.tell(coach.tell_hint(advise(solution, state)))

    with_solution(session, state.game, answer)


def check_move(session: "Session", sitting: Sitting, piece: int, move: Callable[[], None]) -> None:
    """Make the move, unless the coach is on and wants to ask about it first."""
    state, place = sitting.table.state, len(sitting.table.actions)
    is_on = session.preferences.coach and not (session.tutorial or session.venue.hints_refusal())
    if not is_on or sitting.coached == place:
        move()
        return
    sitting.coached = place

    def judge(solution: "Solution") -> None:
        costs, best = solution.costs(state), solution.best_piece(state)
        if (cost := costs[piece] - costs[best]) < COSTLY:
            move()
        else:
            confirm(session, coach.tell_warning(piece, best, cost), move)

    with_solution(session, state.game, judge)


def odds(session: "Session", _: str) -> None:
    from snakes_aloud.ai.odds import odds as work_out

    table, view = session.playing().table, session.view()

    def estimate(solution: "Solution") -> None:
        state = table.state
        session.work(
            lambda _: work_out(solution, state),
            lambda result: session.tell(coach.tell_odds(view, result)),
        )

    with_solution(session, table.game, estimate)


def review(session: "Session", _: str) -> None:
    from snakes_aloud.ai.coach import review as judge

    sitting = session.playing()
    table, view = sitting.table, session.view()
    # After a game at a shared keyboard there is no "whoever is to play", so all are reviewed.
    seats = sorted(sitting.mine) if table.over else sitting.mine & {sitting.asker}
    seats = [seat for seat in seats if any(play.seat == seat for play in table.plays)]
    if not seats:
        raise Refusal(phrases.NO_REVIEW)
    actions = tuple(table.actions)

    def lines(solution: "Solution") -> list[str]:
        reviews = {seat: judge(solution, table.opening, actions, seat) for seat in seats}
        return [line for s, r in reviews.items() for line in coach.tell_review(view, s, r)]

    with_solution(
        session,
        table.game,
        lambda solution: session.work(lambda _: lines(solution), session.tell_all),
    )


def tips(session: "Session", argument: str) -> None:
    from snakes_aloud.ai.facts import board_facts

    game = board_in_view(session)[0].game
    all_tips = coach.tell_tips(game, board_facts(game))
    place = number_up_to(len(all_tips), argument, "tips") - 1 if argument else session.next_tip
    place %= len(all_tips)
    session.next_tip = place + 1
    session.tell_all([all_tips[place]])
    session.unread = [[tip] for tip in all_tips[place + 1 :]]
    if not place:
        session.say(phrases.MORE_TIPS)


HANDLERS = {"hint": hint, "odds": odds, "review": review, "tips": tips}

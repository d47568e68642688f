"""Commands that need a game's solution: hint, odds, review and tips."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message, Text, term
from snakes_aloud.narration import phrases
from snakes_aloud.session.command import Rank, command
from snakes_aloud.session.commands.board import board_in_view
from snakes_aloud.session.input.arguments import NUMBER, up_to
from snakes_aloud.session.session import Session
from snakes_aloud.session.sitting import Sitting
from snakes_aloud.session.situations import in_a_game, to_choose
from snakes_aloud.session.solving import with_solution

if TYPE_CHECKING:
    from snakes_aloud.ai.solution import Solution

COSTLY = 0.5  # Turns.


@dataclass
class _Tips:
    heard: int = 0


@command("hint", "coach", term("menu", "Hint"), Message("Names the best piece, and why."),
         spoken=("hint", "give me a hint"), rank=Rank.EVERYDAY, menu=20,
         applies=lambda s: to_choose(s) and not s.venue.why_no_hints(),
         cues="""
             hint|clue|advice|advise|suggest|suggestion|recommend|recommendation;
             best move|piece|one|choice|option; what|which best;
             which|what should|shall|would|to move|pick [piece];
             what should|shall|would do @choice; help pick|decide;
             not know|sure which|what [pick|move|piece|do] @choice; not decide; what you think;
             you pick|decide
         """)  # fmt: skip
def hint(session: Session) -> None:
    from snakes_aloud.ai.coach import advise
    from snakes_aloud.narration.coach import tell_hint

    sitting = session.playing()
    state = sitting.table.state
    if not session.dialogues.practice and (reason := session.venue.why_no_hints()):
        raise Refusal(reason)
    if sitting.table.over:
        raise Refusal(phrases.GAME_OVER)
    if state.game.pieces == 1:
        raise Refusal(phrases.NO_HINT_ONE_PIECE)
    if state.die is None or not sitting.my_turn:
        raise Refusal(phrases.NO_HINT_YET)

    def answer(solution: "Solution") -> None:
        if sitting is not session.sitting or sitting.table.state is not state:
            raise Refusal(phrases.HINT_TOO_LATE)
        session.out.say(tell_hint(advise(solution, state)))

    with_solution(session, state.game, answer)


def check_move(session: Session, sitting: Sitting, piece: int, move: Callable[[], None]) -> None:
    """Make the move, unless the coach is on and wants to ask about it first."""
    from snakes_aloud.ai.solver import TOO_LARGE, too_large

    state, place = sitting.table.state, len(sitting.table.actions)
    is_off = session.dialogues.practice or session.venue.why_no_hints() or sitting.coached == place
    # A server starts no long solve, and the coach is not worth losing the move for.
    is_off = is_off or not session.preferences.coach
    if is_off or (session.venue.kind == "online" and not session.services.solver.ready(state.game)):
        move()
        return
    sitting.coached = place
    if too_large(state.game):
        session.out.say_once(TOO_LARGE)
        move()
        return

    def judge(solution: "Solution") -> None:
        from snakes_aloud.narration.coach import tell_warning

        costs, best = solution.costs(state), solution.best_piece(state)
        if (cost := costs[piece] - costs[best]) < COSTLY:
            move()
        else:
            session.dialogues.confirm(tell_warning(piece, best, cost), move)

    with_solution(session, state.game, judge)


@command("odds", "coach", term("menu", "Odds"), Message("Gives each player's chance of winning."),
         spoken=("odds", "what are the odds", "what are my chances"),
         rank=Rank.EVERYDAY, applies=in_a_game,
         cues="""
             odds|chance|chances|probability|likelihood|likely|percent [win|lose|who];
             will|going_to|can|could i win|lose !how; am_i going_to win|lose;
             who will|going_to win; any hope
         """)  # fmt: skip
def odds(session: Session) -> None:
    from snakes_aloud.ai.odds import odds as work_out
    from snakes_aloud.narration.odds import tell_odds

    table, view = session.playing().table, session.view()

    def estimate(solution: "Solution") -> None:
        state = table.state
        session.work.run(
            lambda _: work_out(solution, state),
            lambda result: session.out.say(tell_odds(view, result)),
        )

    with_solution(session, table.game, estimate)


@command("review", "coach", term("menu", "Review"), Message("Judges your choices and your luck."),
         spoken=("review", "review my game"), rank=Rank.EVERYDAY, applies=in_a_game,
         cues="""
             review|analyse|analyze|analysis|feedback;
             how did_i|did_we do|play|get_on [well|badly]; how well play|played|do|did;
             did|any|my|what|where mistake [make|go]; was|been|how lucky|unlucky|luck;
             go_over|look_back|rate|judge game|moves|play; did_i play well|badly; why lose|lost;
             was_i good
         """)  # fmt: skip
def review(session: Session) -> None:
    from snakes_aloud.ai.hindsight import review as judge
    from snakes_aloud.narration.coach import tell_review

    sitting = session.playing()
    table, view = sitting.table, session.view()
    # After a game at a shared keyboard there is no "whoever is to play", so all are reviewed.
    seats = sorted(sitting.mine) if table.over else sitting.mine & {sitting.asker}
    seats = [seat for seat in seats if any(play.seat == seat for play in table.plays)]
    if not seats:
        raise Refusal(phrases.NO_REVIEW)
    actions = tuple(table.actions)

    def lines(solution: "Solution") -> list[Text]:
        reviews = {seat: judge(solution, table.opening, actions, seat) for seat in seats}
        return [line for s, r in reviews.items() for line in tell_review(view, s, r)]

    def work(solution: "Solution") -> None:
        session.work.run(lambda _: lines(solution), lambda told: session.out.say(*told))

    with_solution(session, table.game, work)


@command("tips", "coach", term("menu", "Tips"), Message("Teaches the strategy, one tip at a time."),
         takes=NUMBER, spoken=("tips", "give me a tip", "next tip"),
         rank=Rank.EVERYDAY,
         cues="""
             tips|tip|tricks|pointers [another]; tip {n}; get|play|be better; improve;
             teach|learn|explain|good|some strategy; how win more
         """)  # fmt: skip
def tips(session: Session, number: int | None) -> None:
    from snakes_aloud.ai.facts import board_facts
    from snakes_aloud.narration.tips import tell_tips

    game, progress = board_in_view(session)[0].game, session.notes(_Tips)
    all_tips = tell_tips(game, board_facts(game))
    count = len(all_tips)
    progress.heard = progress.heard % count + 1 if number is None else up_to(count, number)
    session.out.say(all_tips[progress.heard - 1])
    session.out.continuation = partial(tips.run, session, None) if progress.heard < count else None
    if progress.heard == 1:
        session.out.say(phrases.MORE_TIPS)

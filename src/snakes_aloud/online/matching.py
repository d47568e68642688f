"""Pairs strangers who want the same game."""

from dataclasses import dataclass

from snakes_aloud.online.lobby import Lobby
from snakes_aloud.online.room import Member, Notice, Place
from snakes_aloud.rules import Game
from snakes_aloud.table.seats import Seat


@dataclass(eq=False)
class Seeker:
    member: Member
    game: Game
    since: float
    offered_computer: bool = False


class Matchmaker:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._waiting: dict[Game, Seeker] = {}

    def seek(self, member: Member, game: Game) -> Seeker | None:
        """Start a game with whoever is waiting, or else wait."""
        other = self._waiting.get(game)
        if other is None:
            seeker = self._waiting[game] = Seeker(member, game, self._lobby.clock())
            return seeker
        self._lobby.make_space()
        room = self._lobby.open("matched", game, [Place(Seat(other.member.name), other.member)])
        del self._waiting[game]
        self._lobby.seat(room, member)
        with room.together():
            for player in room.members:
                if player.guest:
                    player.guest.admitted(room, player)
            self._lobby.begin(room)
        return None

    def withdraw(self, seeker: Seeker) -> None:
        if self._waiting.get(seeker.game) is seeker:
            del self._waiting[seeker.game]

    def tend(self) -> None:
        for seeker in tuple(self._waiting.values()):
            waited = self._lobby.clock() - seeker.since
            if waited >= self._lobby.limits.match_seconds and not seeker.offered_computer:
                seeker.offered_computer = True
                if seeker.member.guest:
                    seeker.member.guest.notice(Notice("no match"))

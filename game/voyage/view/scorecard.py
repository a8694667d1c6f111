"""A round of golf on a book, between its holes."""

from collections.abc import Iterator

from pygame import FRect

from game.core.errors import RefusedError
from game.core.match import Match
from game.core.words import _, listed, ngettext
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.scenes import parts
from game.scenes.faces import draw_face
from game.storage import files
from game.ui import backdrops, flow, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, STAGE, columns, rest, rows
from game.ui.scene import Scene
from game.ui.widgets import Button, Widget
from game.voyage import stops
from game.voyage.chapters import Chapter, Stop
from game.voyage.golf import OVER_PAR, Round
from game.voyage.logbook import Logbook
from game.voyage.party import party_at
from game.voyage.view.mode import StopMode
from game.voyage.view.outing import Outing

_PAPER = FRect(MARGIN, 220, STAGE.w - 2 * MARGIN, 720)
_HOLES_SHOWN = 9
_NAMES = 480


class Scorecard(Scene):
    def __init__(self, app: App, chapter: Chapter) -> None:
        super().__init__(app)
        self.title, self.logbook = chapter.name, Logbook(app.home, party_at(app.home))
        self.party, holes = self.logbook.party, tuple(stop for stop in chapter.stops if stop.page.par)
        # The order of the players matters to a round, though not to a journey.
        self._key = files.version(
            "\n".join([*(hole.key for hole in holes), self.logbook.traveller.name]).encode()
        )
        self.round = Round(holes, len(self.party), self.logbook.journey.rounds.get(self._key, ()))

    def widgets(self) -> Iterator[Widget]:
        again = Button(
            "new-round", _("New round"), lambda: self._keep(Round(self.round.holes, len(self.party)))
        )
        if self.round.over:
            again.main, ways_on = True, [again]
        else:
            label = _("Play hole {number}", number=self.round.up[0] + 1)
            ways_on = [Button("play", label, self._tee_off, main=True)]
        yield from flow.bar([Button("back", _("Back"), self.back)], ways_on, parts.FOOT_LINE)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("scorecard", self.title, self._key, self.round.scores), self._paint, keep=False)

    def _keep(self, played: Round) -> None:
        self.round = played
        self.logbook.change(rounds=self.logbook.journey.rounds | {self._key: played.scores})

    def _tee_off(self) -> None:
        app, (number, player) = self.app, self.round.up
        page = self.round.holes[number].page
        hole = Stop(f"golf/{self._key}/{len(self.round.scores)}", page)
        try:
            opening = stops.opening(stops.require_sound(page), self.party[player])
        except RefusedError as error:
            app.notify(_("{sky} cannot be played ({reason}).", sky=page.sky.name[:40], reason=error))
            self._score(None)
            return
        host = stops.host_for(page, self.logbook.under_way(hole, opening) or opening, app.luck)

        def keep(match: Match[Race]) -> None:
            if match.over:
                self._score(flicks_made(match.state) if match.state.winners else None)
            else:
                self.logbook.keep_going(hole, match)

        def give_up() -> None:
            if not host.match.over:
                self._score(None)
            app.pop()

        host.keepers.append(keep)
        tip = _("It counts as {count} over par", count=OVER_PAR)
        button = Button("give-up", _("Give up"), give_up, tip=tip)
        app.push(StopMode(app, host, Outing(page), lambda match: app.pop(), button).table())

    def _score(self, flicks: int | None) -> None:
        self._keep(self.round.scored(flicks))
        self.logbook.put_away()

    def _headline(self) -> str:
        if not self.round.over:
            hole, player = self.round.up
            return _(
                "{name} is to play {sky}",
                name=self.party[player].name,
                sky=self.round.holes[hole].page.sky.name,
            )
        names = [self.party[player].name for player in self.round.leaders]
        return ngettext(
            "{names} wins the round!", "{names} share the round!", len(names), names=listed(names)
        )

    def _paint(self, canvas: Canvas) -> None:
        played = self.round
        backdrops.milky_way(canvas)
        canvas.text(self._headline(), (STAGE.centerx, 92), theme.HEADLINE, theme.PAPER, "center", width=1776)
        canvas.text(self.title, (STAGE.centerx, 168), theme.ASIDE, theme.MIST, "center", width=1700)
        paper = _PAPER.move_to(h=160 + 140 * len(self.party))
        backdrops.paper(canvas, paper, 18)
        head, *lines = rows(paper.inflate(-60, -30), len(self.party) + 1, 0)
        first = min(played.up[0], len(played.holes) - 1) // _HOLES_SHOWN * _HOLES_SHOWN
        shown = range(first, min(first + _HOLES_SHOWN, len(played.holes)))
        *cells, total = columns(rest(head, _NAMES), len(shown) + 1, 0)
        canvas.text(_("To par"), total.center, theme.NAME, theme.DARK_GOLD, "center", width=total.w)
        for number, cell in zip(shown, cells, strict=True):
            canvas.text(str(number + 1), (cell.centerx, cell.centery - 20), theme.TITLE, theme.INK, "center")
            par = _("Par {par}", par=played.holes[number].page.par)
            canvas.text(
                par, (cell.centerx, cell.centery + 26), theme.SMALL, theme.FAINT_INK, "center", width=cell.w
            )
        for seat, (player, line) in enumerate(zip(self.party, lines, strict=True)):
            ink, y = parts.style_of(player).on_paper, line.centery
            canvas.segment(line.topleft, line.topright, theme.PAPER_EDGE, 3)
            draw_face(canvas, player, 0, (line.x + 56, y), 48, "glad" if seat in played.leaders else "calm")
            canvas.text(player.name, (line.x + 126, y), theme.TITLE, ink, width=_NAMES - 136)
            canvas.text(
                f"{played.to_par(seat):+}".replace("+0", "0"), (total.centerx, y), theme.TITLE, ink, "center"
            )
            for score, cell in zip(played.card(seat)[first:], cells, strict=False):
                canvas.text(str(score), (cell.centerx, y), theme.EXCLAMATION, ink, "center")

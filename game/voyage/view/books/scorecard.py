"""The scorecard that is shown between the holes of a round of golf."""

import math
from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.errors import RefusedError
from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import _, listed, ngettext
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.scenes import parts
from game.scenes.dialogs.question import Question
from game.scenes.faces import Mood, draw_face
from game.storage.people import id_of
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE, columns, rest, rows
from game.ui.phone.panels import Panel
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.voyage import golf, stops
from game.voyage.chapters import Chapter, Stop
from game.voyage.golf import OVER_PAR, Round
from game.voyage.journeys.journeys import GolfCard, Play
from game.voyage.journeys.party import party_at, settle
from game.voyage.logbook import Logbook
from game.voyage.view.phone_buttons import setting_out
from game.voyage.view.table.mode import StopMode
from game.voyage.view.table.stop_hud import StopHud
from game.voyage.view.travellers import Travellers

_PAPER = FRect(MARGIN, 220, STAGE.w - 2 * MARGIN, 720)
_HOLES_ACROSS = 18
_ROOMY = 9  # Up to this many holes have room for large figures.
_NAMES, _TOTAL = 400, 140


class Scorecard(Scene):
    open_to_phones = True

    def __init__(self, app: App, chapter: Chapter, book_file: str) -> None:
        super().__init__(app)
        self.title, self._holes, self._book_file = chapter.name, golf.holes_among(chapter.stops), book_file
        self.round = self._read(party_at(app.home, "golf"))

    def enter(self) -> None:
        self.round = self._read(party_at(self.app.home, "golf"))

    def widgets(self) -> Iterator[Widget]:
        who = Button("who-plays", _("Who plays"), lambda: self.app.push(Travellers(self.app, "golf")))
        if up := self.round.up:
            label = _("Play hole {number}", number=self._holes.index(up[0]) + 1)
            way_on = Button("play", label, lambda: self._tee_off(*up), main=True)
        else:
            afresh = Round(self._holes, self.round.golfers)
            way_on = Button("new-round", _("New round"), lambda: self._keep(afresh), main=True)
        yield from flow.bar([Button("back", _("Back"), self.back)], [who, way_on], parts.FOOT_LINE)

    def phone_panel(self, person: str) -> Panel:
        up, buttons = self.round.up, setting_out(self.app, self.phone_choices(), self.round.golfers)
        return Panel(self._headline(), (buttons,), up, your_turn=bool(up and id_of(up[1]) == person))

    def draw(self, canvas: Canvas) -> None:
        golfers = self.round.golfers
        key = "scorecard", self.title, self._holes, golfers, *map(self.round.scores, golfers)
        canvas.layer(key, self._paint)

    def _read(self, golfers: tuple[Player, ...]) -> Round:
        card = self.app.home.load(golf.card_file(golfers, self._book_file), GolfCard)
        return Round(self._holes, golfers, card or GolfCard())

    def _keep(self, played: Round) -> None:
        self.round = played
        self.app.home.store(golf.card_file(played.golfers, self._book_file), played.card)

    def _note(self, hole: Stop, golfer: Player, play: Play) -> None:
        """Add to the card as it is on disk, where another running copy may have written on it."""
        self._keep(self._read(self.round.golfers).noted(hole, golfer, play))

    def _tee_off(self, hole: Stop, golfer: Player) -> None:
        app, page, begun = self.app, hole.page, self.round.play(hole, golfer)
        settle(app.home, "golf")
        Logbook(app.home, self.round.golfers).change()  # This puts the party among the house's journeys.
        try:
            opening = stops.opening(stops.require_sound(page), golfer)
        except RefusedError as error:
            app.notify(_("{sky} cannot be played ({reason}).", sky=page.sky.name[:40], reason=error))
            self._note(hole, golfer, golf.finished(hole, None))
            return
        host = stops.host_for(page, stops.resumed(page, golfer, begun.log, begun.notes) or opening, app.luck)

        def keep(match: Match[Race]) -> None:
            if match.over:
                play = golf.finished(hole, flicks_made(match.state) if match.state.winners else None)
            else:
                play = Play(log=match.record.log, notes=match.record.notes)
            self._note(hole, golfer, play)

        def give_up() -> None:
            self._note(hole, golfer, golf.finished(hole, None))
            app.pop()

        def button() -> Button:
            cost = _("It counts as {count} over par", count=OVER_PAR)

            def ask() -> None:
                app.push(Question(app, _("Give up this hole?"), cost, _("Give up"), _("Play on"), give_up))

            return Button("give-up", _("Give up"), app.pop if host.match.over else ask, tip=cost)

        host.savers.append(keep)
        app.push(StopMode(app, host, StopHud(page), lambda match: app.pop(), button).table())

    def _headline(self) -> str:
        if up := self.round.up:
            return _("{name} is to play {sky}", name=up[1].name, sky=up[0].page.sky.name)
        names = [golfer.name for golfer in self.round.leaders]
        return ngettext(
            "{names} wins the round!", "{names} share the round!", len(names), names=listed(names)
        )

    def _paint(self, canvas: Canvas) -> None:
        backdrops.milky_way(canvas)
        canvas.text(self._headline(), (STAGE.centerx, 92), theme.HEADLINE, theme.PAPER, "center", width=1776)
        canvas.text(self.title, (STAGE.centerx, 168), theme.ASIDE, theme.MIST, "center", width=1700)
        blocks = math.ceil(len(self._holes) / _HOLES_ACROSS)
        across = math.ceil(len(self._holes) / blocks)
        paper = _PAPER.move_to(h=min(blocks * (160 + 140 * len(self.round.golfers)), _PAPER.h))
        backdrops.paper(canvas, paper, 18)
        for number, room in enumerate(rows(paper.inflate(-60, -30), blocks, 0)):
            self._paint_block(canvas, room, self._holes[number * across :][:across], across)

    def _paint_block(self, canvas: Canvas, room: FRect, holes: Sequence[Stop], across: int) -> None:
        """Paint a run of holes with everyone's scores. The totals stand beside the last run."""
        played, roomy, is_last = self.round, len(self._holes) <= _ROOMY, holes[-1] is self._holes[-1]
        head, *lines = rows(room, len(played.golfers) + 1, 0)
        heading, figures = (theme.TITLE, theme.EXCLAMATION) if roomy else (theme.LABEL, theme.WRITTEN)
        cells = columns(rest(head.move_to(w=head.w - _TOTAL), _NAMES), across, 0)
        total, (above, below) = head.right - _TOTAL / 2, (20, 26) if roomy else (17, 18)
        if is_last:
            canvas.text(
                _("To par"), (total, head.centery), theme.NAME, theme.DARK_GOLD, "center", width=_TOTAL
            )
        small = theme.exactly(theme.SMALL)
        if not roomy:
            at = cells[0].x - 10, head.centery + below
            canvas.text(_("Par"), at, small, theme.FAINT_INK, "midright", width=_NAMES - 20)
        for hole, (x, y) in zip(holes, (cell.center for cell in cells), strict=False):
            number = str(self._holes.index(hole) + 1)
            canvas.text(number, (x, y - above), theme.exactly(heading), theme.INK, "center")
            par = _("Par {par}", par=hole.page.par) if roomy else str(hole.page.par)
            canvas.text(par, (x, y + below), small, theme.FAINT_INK, "center", width=cells[0].w)
        for golfer, line in zip(played.golfers, lines, strict=True):
            ink, y, radius = parts.style_of(golfer).on_paper, line.centery, min(line.h * 0.38, 48)
            canvas.segment(line.topleft, line.topright, theme.PAPER_EDGE, 3)
            mood: Mood = "glad" if golfer in played.leaders else "calm"
            draw_face(canvas, golfer, 0, (line.x + radius + 8, y), radius, mood)
            indent = 2 * radius + 30
            canvas.text(golfer.name, (line.x + indent, y), heading, ink, width=_NAMES - indent - 10)
            if is_last:
                to_par = f"{played.to_par(golfer):+}".replace("+0", "0")
                canvas.text(to_par, (total, y), theme.exactly(theme.TITLE), ink, "center")
            for hole, cell in zip(holes, cells, strict=False):
                if score := played.play(hole, golfer).score:
                    canvas.text(str(score), (cell.centerx, y), theme.exactly(figures), ink, "center")

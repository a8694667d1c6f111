"""What the standings look like: the table, the evening's programme, and the round that is up."""

from pygame import FRect

from game.catalog import GAMES
from game.core.record import Player
from game.core.words import _, listed
from game.menu.night import plan
from game.scenes import parts
from game.storage.nights import Fixture, Night
from game.ui import backdrops, shapes, theme
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, centred, columns, rows

_TABLE = FRect(MARGIN, 186, 1130, 760)
_NEXT = FRect(1214, 140, 658, 806)
_TALLEST_ROW = 150
_PROGRAMME = FRect(MARGIN, 796, _TABLE.w, 150)


def paint(night: Night, up: Fixture, canvas: Canvas) -> None:
    backdrops.night(canvas)
    scoring = _(
        "First gets {win} points, last none. A draw or sitting out gets {bye}.",
        win=plan.WIN,
        bye=plan.BYE,
    )
    parts.heading(canvas, _("Game night"), scoring, _TABLE.w)
    _paint_table(canvas, night, up)
    if _rows(night)[-1].bottom < _PROGRAMME.y:
        _paint_programme(canvas, night, up)
    _paint_round(canvas, night, up)


def draw_points(canvas: Canvas, night: Night, risen: float) -> None:
    """Each total, and its bar towards the most that the night has to give."""
    for rect, standing in zip(_rows(night), plan.standings(night), strict=True):
        points, track = standing.points * risen, _track(rect, night)
        canvas.text(str(round(points)), (rect.right - 30, rect.centery), theme.TITLE, theme.GOLD, "midright")
        if points:
            bar = track.move_to(w=max(track.w * min(points / plan.WIN / _rounds(night), 1), track.h))
            canvas.panel(bar, track.h / 2, parts.style_of(night.players[standing.player]).on_night)


def _rounds(night: Night) -> int:
    return night.fixtures[-1].round + 1


def _rows(night: Night) -> list[FRect]:
    count = len(night.players)
    room = _TABLE.h if count > 5 else _PROGRAMME.y - _TABLE.y - 24
    return rows(_TABLE.move_to(h=min(room, (_TALLEST_ROW + 50) * count)), count, 10)


def _cells(row: FRect, night: Night) -> list[FRect]:
    rounds = _rounds(night)
    side = min(464 / rounds, 84)
    return columns(FRect(row.right - 130 - side * rounds, row.y, side * rounds, row.h), rounds, 0)


def _track(row: FRect, night: Night) -> FRect:
    left = row.x + 140
    return FRect(
        left, row.centery + min(row.h * 0.2, 26), _cells(row, night)[0].x - left - 24, min(row.h / 9, 16)
    )


def _paint_table(canvas: Canvas, night: Night, up: Fixture) -> None:
    heads = _cells(_TABLE, night)
    canvas.text(_("Round"), (heads[0].x - 12, _TABLE.y - 24), theme.FINE, theme.MIST, "midright")
    for number, head in enumerate(heads):
        colour = theme.GOLD if number == up.round else theme.MIST
        canvas.text(str(number + 1), (head.centerx, _TABLE.y - 24), theme.SMALL, colour, "center")
    for rect, standing in zip(_rows(night), plan.standings(night), strict=True):
        player, track = night.players[standing.player], _track(rect, night)
        leading = standing.place == 1 and standing.points > 0
        parts.card(canvas, rect, theme.GOLD if leading else theme.PANEL_EDGE, 3 if leading else 2)
        canvas.text(str(standing.place), (rect.x + 40, rect.centery), theme.TITLE, theme.MIST, "center")
        parts.badge(canvas, parts.style_of(player), (rect.x + 98, rect.centery), min(rect.h / 5, 26))
        name = theme.TITLE if rect.h > _TALLEST_ROW - 20 else theme.NAME
        canvas.text(player.name, (track.x, track.y - name.size * 0.85), name, theme.PAPER, width=track.w)
        canvas.panel(track, track.h / 2, theme.NIGHT)
        own = {each.round: each for each in night.fixtures if standing.player in each.seats}
        for number, cell in enumerate(_cells(rect, night)):
            _paint_cell(
                canvas, centred(cell.center, cell.w - 8, cell.w - 8), own.get(number), standing.player
            )


def _paint_cell(canvas: Canvas, cell: FRect, fixture: Fixture | None, player: int) -> None:
    points = fixture.points[fixture.seats.index(player)] if fixture and fixture.points else None
    won = points == plan.WIN
    canvas.panel(cell, 12, theme.GOLD if won else theme.NIGHT if points is None else theme.RAISED)
    if points is not None:
        canvas.text(
            str(points), cell.center, theme.exactly(theme.NAME), theme.INK if won else theme.PAPER, "center"
        )
    elif fixture and fixture.bye:
        canvas.text(_("bye"), cell.center, theme.exactly(theme.FINE), theme.MIST, "center", width=cell.w + 8)


def _paint_programme(canvas: Canvas, night: Night, up: Fixture) -> None:
    games = {fixture.round: fixture.game for fixture in night.fixtures if fixture.round < _rounds(night)}
    for rect, (number, game) in zip(columns(_PROGRAMME, len(games), 14), games.items(), strict=True):
        backdrops.parchment(canvas, rect, 14)
        canvas.picture(game, rect.inflate(-24, -30))
        if number < up.round:
            canvas.panel(rect, 14, theme.NIGHT, opacity=0.6)
        elif number == up.round:
            canvas.panel(rect.inflate(12, 12), 20, None, theme.GOLD, 4)


def _paint_round(canvas: Canvas, night: Night, up: Fixture) -> None:
    x = _NEXT.x + 40
    backdrops.paper(canvas, _NEXT, 20)
    place = _("Round {number} of {count}", number=up.round + 1, count=_rounds(night))
    canvas.text(place, (x, _NEXT.y + 48), theme.LABEL, theme.FAINT_INK)
    canvas.text(GAMES[up.game].title, (x, _NEXT.y + 102), theme.TITLE, theme.INK, width=_NEXT.w - 80)
    canvas.picture(up.game, FRect(x, _NEXT.y + 146, _NEXT.w - 80, 190))
    others = [each for each in night.fixtures if each.round == up.round and each is not up][:3]
    room = FRect(x, _NEXT.y + 356, _NEXT.w - 80, _NEXT.h - 386 - 46 * len(others))
    _paint_line_up(canvas, room, [night.players[player] for player in up.seats])
    for number, each in enumerate(others):
        at = room.centerx, room.bottom + 32 + 46 * number
        canvas.text(_in_words(night, each), at, theme.CAPTION, theme.FAINT_INK, "center", width=room.w)


def _in_words(night: Night, fixture: Fixture) -> str:
    names = [night.players[player].name for player in fixture.seats]
    if fixture.bye:
        return _("{name} sits out", name=names[0])
    who = _("{one} v {other}", one=names[0], other=names[1]) if len(names) == 2 else listed(names)
    return _("Played: {players}", players=who) if fixture.points else _("Then: {players}", players=who)


def _paint_line_up(canvas: Canvas, room: FRect, players: list[Player]) -> None:
    """Who plays now: two face each other, and more are listed."""
    canvas.panel(room, 16, None, theme.DARK_GOLD, 2)
    inner, duel = room.inflate(-48, -24), len(players) == 2
    for rect, player in zip(rows(inner, len(players), 40 if duel else 0), players, strict=True):
        style, size = parts.style_of(player), theme.TITLE if rect.h > 70 else theme.LABEL
        name = canvas.text(
            player.name, (rect.centerx + 26, rect.centery), size, style.on_paper, "center", width=rect.w - 60
        )
        canvas.paint(
            shapes.marker(style.shape, size.size * 0.38, style.on_paper), (name.x - 32, rect.centery)
        )
    if duel:
        canvas.text(_("against"), inner.center, theme.ASIDE, theme.FAINT_INK, "center")

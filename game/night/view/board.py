"""Drawing the standings table and the next round."""

from pygame import FRect

from game.catalog import GAMES
from game.core.records.night import Fixture, Night
from game.core.records.record import Player
from game.core.words import _, facts, listed, ngettext
from game.night import cups, plan, scoring
from game.scenes import parts
from game.scenes.faces import draw_portrait
from game.ui import theme
from game.ui.layout import MARGIN, centred, columns, rows
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas

_TABLE = FRect(MARGIN, 186, 1030, 760)
_NEXT = FRect(1110, 40, 762, 906)
_INSIDE = _NEXT.inflate(-56, 0)
_TALLEST_ROW = 190
OFFERS = FRect(_INSIDE.x, _NEXT.y + 196, _INSIDE.w, 216)


def paint(night: Night, up: Fixture, canvas: Canvas) -> None:
    backdrops.night(canvas)
    words = _("Longer games are worth more. Between equal points, wins decide.")
    if night.format == 1:
        words = _(
            "First gets {win} points, last none. A draw or sitting out gets {bye}.",
            win=up.worth,
            bye=up.worth // 2,
        )
    parts.heading(canvas, _("Game night"), words, _TABLE.w)
    _paint_table(canvas, night, up)
    _paint_round(canvas, night, up)


def draw_points(canvas: Canvas, night: Night, risen: float) -> None:
    """Draw each player's total, with a bar scaled to the most points possible so far."""
    most = max(sum({each.round: each.worth for each in night.fixtures}.values()), 1)
    for rect, standing in zip(_rows(night), night.standings, strict=True):
        points, track = standing.points * risen, _track(rect, night)
        canvas.text(str(round(points)), (rect.right - 24, rect.centery), theme.TITLE, theme.GOLD, "midright")
        if points:
            bar = track.move_to(w=max(track.w * min(points / most, 1), track.h))
            canvas.panel(bar, track.h / 2, parts.style_of(night.players[standing.player]).on_night)


def draw_offer(game: str, chosen: bool, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        layer.panel(rect, 12, theme.WHITE if chosen else theme.PAPER_EDGE)
        layer.picture(GAMES[game].picture, rect.inflate(-20, -84).move(0, -34))
        at, width = (rect.centerx, rect.bottom - 50), rect.w - 6
        layer.paragraph(GAMES[game].title, at, theme.SMALL, theme.INK, width, "center", height=68)

    canvas.layer(("offer", game, chosen, rect.size), paint, rect)


def _rows(night: Night) -> list[FRect]:
    count = len(night.players)
    return rows(_TABLE.move_to(h=min(_TABLE.h, _TALLEST_ROW * count)), count, 10)


def _cells(row: FRect, night: Night) -> list[FRect]:
    side = min(420 / night.rounds, 80)
    return columns(
        FRect(row.right - 110 - side * night.rounds, row.y, side * night.rounds, row.h), night.rounds, 0
    )


def _track(row: FRect, night: Night) -> FRect:
    left = row.x + 84 + 2 * _radius(row)
    return FRect(
        left, row.centery + min(row.h * 0.2, 26), _cells(row, night)[0].x - left - 16, min(row.h / 9, 16)
    )


def _radius(row: FRect) -> float:
    return min(round(row.h * 0.42), 60)


def _paint_table(canvas: Canvas, night: Night, up: Fixture) -> None:
    heads = _cells(_TABLE, night)
    canvas.text(_("Round"), (heads[0].x - 12, _TABLE.y - 24), theme.FINE, theme.MIST, "midright")
    for number, head in enumerate(heads):
        colour = theme.GOLD if number == up.round else theme.MIST
        canvas.text(str(number + 1), (head.centerx, _TABLE.y - 24), theme.SMALL, colour, "center")
    for rect, standing in zip(_rows(night), night.standings, strict=True):
        player, track = night.players[standing.player], _track(rect, night)
        leading = standing.place == 1 and standing.points > 0
        parts.card(canvas, rect, theme.GOLD if leading else theme.PANEL_EDGE, 3 if leading else 2)
        canvas.text(str(standing.place), (rect.x + 34, rect.centery), theme.TITLE, theme.MIST, "center")
        face, radius = (rect.x + 68 + _radius(rect), rect.centery), _radius(rect)
        draw_portrait(canvas, player, 0, face, radius, "glad" if leading else "calm")
        name = theme.TITLE if rect.h > 130 else theme.NAME
        canvas.text(player.name, (track.x, track.y - name.size * 0.85), name, theme.PAPER, width=track.w)
        canvas.panel(track, track.h / 2, theme.NIGHT)
        own = {each.round: each for each in night.fixtures if standing.player in each.seats}
        for number, cell in enumerate(_cells(rect, night)):
            _paint_cell(
                canvas, centred(cell.center, cell.w - 6, cell.w - 6), own.get(number), standing.player
            )


def _paint_cell(canvas: Canvas, cell: FRect, fixture: Fixture | None, player: int) -> None:
    points = fixture.points[fixture.seats.index(player)] if fixture and fixture.points else None
    won = fixture and points == fixture.worth
    canvas.panel(cell, 12, theme.GOLD if won else theme.NIGHT if points is None else theme.RAISED)
    if points is not None:
        canvas.text(
            str(points), cell.center, theme.exactly(theme.LABEL), theme.INK if won else theme.PAPER, "center"
        )
    elif fixture and not fixture.waiting:
        canvas.text("–", cell.center, theme.exactly(theme.LABEL), theme.MIST, "center")


def _paint_round(canvas: Canvas, night: Night, up: Fixture) -> None:
    x, width, final = _INSIDE.x, _INSIDE.w, plan.is_final(night, up)
    backdrops.paper(canvas, _NEXT, 20)
    place = (
        _("The final!") if final else _("Round {number} of {count}", number=up.round + 1, count=night.rounds)
    )
    worth = ngettext("{n} point to the winner", "{n} points to the winner", up.worth)
    canvas.text(facts(place, worth), (x, _NEXT.y + 44), theme.LABEL, theme.DARK_GOLD, width=width)
    canvas.text(title_of(night, up), (x, _NEXT.y + 98), theme.TITLE, theme.INK, width=width)
    if not up.offers:
        canvas.picture(GAMES[up.game].picture, OFFERS.inflate(0, 40).move(0, -26))
    else:
        canvas.text(who_picks(night, up), (x, _NEXT.y + 156), theme.PROSE, theme.INK, width=width)
    notes = [_in_words(night, each) for each in night.fixtures if each.round == up.round and each is not up][
        :3
    ]
    if final:
        count = len(scoring.contenders(night))
        notes = [ngettext("{n} of you can still win the night", "{n} of you can still win the night", count)]
    elif len(up.teams) < len(up.seats):
        notes = [_("A team takes its turns one after another")]
    if up.game == cups.GAME:
        heats = int(up.options.get("best_of") or 1)
        notes.insert(
            0,
            ngettext(
                "{n} heat, with everybody flicking at once",
                "{n} heats, with everybody flicking at once",
                heats,
            ),
        )
    if cup_theme := cups.theme_in(night, up):
        notes.insert(0, str(cup_theme.skies))
    room = FRect(x, OFFERS.bottom + 26, width, _NEXT.bottom - OFFERS.bottom - 50 - 42 * len(notes))
    _paint_line_up(canvas, room, [[night.players[player] for player in team] for team in up.teams])
    for number, words in enumerate(notes):
        at = room.centerx, room.bottom + 32 + 42 * number
        canvas.text(words, at, theme.CAPTION, theme.FAINT_INK, "center", width=room.w)


def title_of(night: Night, up: Fixture) -> str:
    """Return a round's name, which is its game's unless it is a cup with a theme."""
    cup_theme = cups.theme_in(night, up)
    return str(cup_theme.name if cup_theme else GAMES[up.game].title)


def who_picks(night: Night, up: Fixture) -> str:
    if up.picker is None:
        return _("Pick the game:")
    if (picker := night.players[up.picker]).bot:
        return _("{name} is last, and has picked:", name=picker.name)
    return _("{name} is last, and picks the game:", name=picker.name)


def _in_words(night: Night, fixture: Fixture) -> str:
    names = [night.players[player].name for player in fixture.seats]
    if fixture.bye:
        return _("{name} sits out", name=names[0])
    who = _("{one} v {other}", one=names[0], other=names[1]) if len(names) == 2 else listed(names)
    return _("Played: {players}", players=who) if fixture.points else _("Then: {players}", players=who)


def _paint_line_up(canvas: Canvas, room: FRect, teams: list[list[Player]]) -> None:
    """Paint a strip for each team, in their order of play."""
    across = 2 if len(teams) > 5 else 1
    cells = [cell for row in rows(room, -(-len(teams) // across), 8) for cell in columns(row, across, 8)]
    for rect, team in zip(cells, teams, strict=False):
        radius, ink = min(round(rect.h * 0.4), 44), parts.style_of(team[0]).on_paper
        canvas.panel(rect, 14, ink, opacity=0.1)
        for number, player in enumerate(team):
            draw_portrait(
                canvas, player, 0, (rect.x + 12 + radius * (1 + 2.1 * number), rect.centery), radius, "keen"
            )
        left = rect.x + 24 + radius * 2.1 * len(team)
        names = listed([player.name for player in team])
        canvas.block(names, FRect(left, rect.y, rect.right - left - 8, rect.h), theme.NAME, ink)

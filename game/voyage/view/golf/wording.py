"""The words and figures that several of golf's screens show."""

from game.core.words import _, listed, ngettext
from game.voyage.golf.course_records import CourseRecord
from game.voyage.golf.round import Round


def to_par(difference: int) -> str:
    return f"{difference:+}".replace("-", "\N{MINUS SIGN}") if difference else "±0"


def headline(played: Round) -> str:
    if up := played.up:
        return _("{name} is to play {sky}", name=up[1].name, sky=up[0].page.sky.name)
    if len(played.golfers) == 1:
        flicks = played.total(played.golfers[0])
        return ngettext("A round in {n} flick!", "A round in {n} flicks!", flicks)
    names = [golfer.name for golfer in played.leaders]
    return ngettext("{names} wins the round!", "{names} share the round!", len(names), names=listed(names))


def course_record(record: CourseRecord | None) -> str:
    if not record:
        return _("No course record yet")
    names = listed([holder.name for holder in record.holders])
    return ngettext(
        "Course record: {n} flick, by {names}",
        "Course record: {n} flicks, by {names}",
        record.flicks,
        names=names,
    )

"""Putting the benchmark's figures into words and tables."""

import statistics
from collections.abc import Iterator
from itertools import islice

from tools.bench.figures import Figures
from tools.bench.rows import title_of
from tools.bench.stopwatch import LONG_MS

_LEAST_MS = 1  # A smaller share of a long frame is left to the JSON output.


def lines(size: str, result: Figures) -> Iterator[str]:
    yield f"{size}, in milliseconds of {result['clock']} time"
    yield from _rows(result["scenes"])
    yield from _long_frames(result)
    if "ratios" in result:
        yield from _ratios(result["ratios"])
    yield ""
    visible, held = result["visible"], result["held"]
    yield f"Of {visible['frames']:,} visible frames, {visible['long']} took over {LONG_MS} ms."
    yield (
        f"Another {held['frames']:,} were spent behind a held picture. "
        f"Of those, {held['long']} took over {LONG_MS} ms, and the worst {held['worst_ms']} ms."
    )
    yield from _in_a_window(result["window"]) if "window" in result else _off_screen(result)


def _rows(rows: Figures) -> Iterator[str]:
    yield f"{'':<30}{'Visible frames':>40}{'Held frames':>24}{'Both':>8}"
    yield _columns("", "number", "median", "99%", "worst", "long", "number", "worst", "long", "99%")
    for row, both in rows.items():
        visible = (both["visible"][key] for key in ("frames", "median_ms", "p99_ms", "worst_ms", "long"))
        held = (both["held"][key] for key in ("frames", "worst_ms", "long"))
        yield _columns(title_of(row), *visible, *held, both["p99_ms"])


def _long_frames(result: Figures) -> Iterator[str]:
    yield f"\nWhere the time went in each frame over {LONG_MS} ms"
    for frame in sorted(result["long_frames"], key=lambda frame: frame["held"]):
        kind = "held" if frame["held"] else "visible"
        yield f"{frame['ms']:>7} {title_of(frame['row'])}, {kind}, {frame['cpu_ms']} on the processor"
        yield f"{'':>10}{_shares(frame['phases_ms'])}: {_shares(frame['causes_ms'])}"
    yield "\nWhere the time went in all visible frames over 8 ms"
    yield from (f"{ms:>7} {cause}" for cause, ms in result["causes_ms"].items())


def _ratios(rows: Figures) -> Iterator[str]:
    yield "\nThis run divided by the earlier one, for visible and held frames together"
    yield _columns("", "median", "99%", "worst")
    yield from (_columns(title_of(row), *ratios.values()) for row, ratios in rows.items())
    columns = zip(*(ratios.values() for ratios in rows.values()), strict=False)
    yield _columns("The median row", *map(statistics.median, columns))


def _off_screen(result: Figures) -> Iterator[str]:
    baking = result["baking_ms"]
    yield f"The tours hold a picture for a median of {baking['median']} ms, at most {baking['worst']} ms."
    yield from (f"The menu reads the folder in {ms} ms {when}." for when, ms in result["menu_ms"].items())
    yield f"A full-screen blit costs {result['full_screen_blit_ms']} ms."
    yield f"The run took {result['run_seconds']} s."
    if "timed_seconds" in result:  # An earlier release's JSON lacks it.
        yield f"Its timed frames add up to {result['timed_seconds']} s."


def _in_a_window(window: Figures) -> Iterator[str]:
    (width, height), presenting = window["pixels"], window["presenting"]
    yield (
        f"A window of {width}x{height} on {window['driver']} missed {window['missed_refreshes']} "
        f"of {window['refreshes']:,} refreshes at {window['refresh_rate']} Hz."
    )
    yield f"Presenting takes a median of {presenting['median_ms']} ms, and {presenting['p99_ms']} ms at 99%."


def _columns(title: str, *cells: object) -> str:
    texts = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    return f"{title:<30}" + "".join(f"{text:>8}" for text in texts)


def _shares(shares: dict[str, float]) -> str:
    return ", ".join(f"{name} {ms}" for name, ms in islice(shares.items(), 3) if ms >= _LEAST_MS)

"""Summing timed frames up as the figures of the JSON output."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from game.ui.loop import BAKING_RATE
from tools.bench.stopwatch import LONG_MS, Frame

Figures = dict[str, Any]
_COMPARED = ("median_ms", "p99_ms", "worst_ms")
_CAUSES = 15


def spread(times: Sequence[float]) -> Figures:
    """Return the number of frames, how many were long, and their median, 99th percentile and worst."""
    ordered = sorted(times) or [0.0]
    p99 = statistics.quantiles(ordered, n=100, method="inclusive")[-1] if len(ordered) > 1 else ordered[0]
    return {
        "frames": len(times),
        "long": sum(ms > LONG_MS for ms in times),
        "median_ms": round(statistics.median(ordered), 2),
        "p99_ms": round(p99, 2),
        "worst_ms": round(ordered[-1], 2),
    }


def visible_and_held(frames: Sequence[Frame]) -> Figures:
    return {
        "visible": spread([frame.ms for frame in frames if not frame.held]),
        "held": spread([frame.ms for frame in frames if frame.held]),
    }


def by_row(frames: Sequence[Frame]) -> Figures:
    """Return each row's figures for all its frames, and within those for its visible and its held frames."""
    rows: dict[str, list[Frame]] = defaultdict(list)
    for frame in frames:
        rows[frame.row].append(frame)
    return {row: spread([frame.ms for frame in own]) | visible_and_held(own) for row, own in rows.items()}


def baking_waits(frames: Sequence[Frame]) -> Figures:
    """Return the median and the worst of the milliseconds for which one picture was held."""
    holds = (run for held, run in groupby(frames, lambda frame: frame.held) if held)
    waits = [sum(max(frame.ms, 1000 / BAKING_RATE) for frame in run) for run in holds] or [0.0]
    return {"median": round(statistics.median(waits)), "worst": round(max(waits))}


def explanations(frames: Sequence[Frame]) -> Figures:
    """Return every long frame, and the functions that took the most of all visible frames over 8 ms."""
    causes: Counter[str] = Counter()
    for frame in frames:
        if not frame.held:
            causes.update(frame.causes)
    long_frames = [
        {
            "row": frame.row,
            "held": frame.held,
            "ms": round(frame.ms, 1),
            "cpu_ms": round(frame.cpu_ms, 1),
            "phases_ms": frame.phases,
            "causes_ms": frame.causes,
        }
        for frame in sorted(frames, key=lambda frame: -frame.ms)
        if frame.ms > LONG_MS
    ]
    return {
        "long_frames": long_frames,
        "causes_ms": {cause: round(ms) for cause, ms in causes.most_common(_CAUSES)},
    }


def ratios(rows: Figures, earlier: Figures) -> Figures:
    """Return each figure divided by the earlier run's, for the rows that both runs have."""
    return {
        row: {key: round(own[key] / earlier[row][key], 2) for key in _COMPARED if earlier[row][key]}
        for row, own in rows.items()
        if row in earlier
    }

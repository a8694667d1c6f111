"""Feed seeded random input to the real scenes, and look for crashes, dead ends and illegal records.

The monkey begins at the menu until it has sent `--events`. Then it begins at the tours' stops, once at
each scene that has had too few. A failure is printed with the flags that repeat it.
"""

import argparse
import json
import math
import os
import sys
import traceback
from collections import Counter

from tools.drive.monkey.legs import LEG, WAYS_IN, LegError, from_a_tour, from_the_menu
from tools.drive.robot import without_a_screen
from tools.drive.screens import every_screen

_ENOUGH = 200  # A scene that has had this many events needs no visit of its own.
_VISIT = 1000  # The number of events in a leg that begins at a tour's stop.


class Run:
    """Counts the events that each scene has had, and the legs that failed."""

    def __init__(self, seed: int, scenes: set[str]) -> None:
        self.seen: Counter[str] = Counter()
        self.failed: list[str] = []
        self._seed, self._unvisited = seed, set(scenes)

    def roam(self, events: int) -> None:
        for seed in range(self._seed, self._seed + math.ceil(events / LEG)):
            try:
                self.seen += from_the_menu(seed)
            except Exception:
                self._fail(f"--seed {seed} --events {LEG} --tours")

    def visit(self, tour: str) -> None:
        """Begin a leg at each of this tour's scenes that has had too few events."""
        while wanted := {name for name in self._unvisited if self.seen[name] < _ENOUGH}:
            try:
                name, seen = from_a_tour(tour, wanted, self._seed, _VISIT)
            except LegError as error:
                self._fail(f"--seed {self._seed} --events 0 --tours {tour} --scenes {error.scene}")
                name, seen = error.scene, Counter()
            if not name:
                return
            print(f"{tour}: {name} had {seen[name]} events", file=sys.stderr)
            self.seen += seen
            self._unvisited.remove(name)

    def _fail(self, flags: str) -> None:
        self.failed.append(flags)
        print(flags, traceback.format_exc(), sep="\n", flush=True)


def main() -> None:
    scenes = sorted(screen.__name__ for screen in every_screen())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1, help="of the first leg; the others count on from it")
    parser.add_argument("--tours", nargs="*", choices=WAYS_IN, default=list(WAYS_IN), help="default: all")
    parser.add_argument(
        "--scenes", nargs="+", choices=scenes, default=scenes, metavar="CLASS", help="to begin at"
    )
    args = parser.parse_args()
    without_a_screen()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    run = Run(args.seed, set(args.scenes))
    run.roam(args.events)
    for tour in args.tours:
        run.visit(tour)
    missed = [name for name in scenes if name not in run.seen]
    print(
        json.dumps(
            {"events": run.seen.total(), "failed": run.failed, "never_reached": missed, "by_scene": run.seen}
        )
    )
    raise SystemExit(bool(run.failed))


if __name__ == "__main__":
    main()

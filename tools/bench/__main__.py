"""Measure what a frame costs in every scene. docs/measurements.md describes the method."""

import argparse
import json
from pathlib import Path

from tools.bench import SIZES, figures, off_screen, real_window, report, waits
from tools.bench.figures import Figures
from tools.drive.robot import without_a_screen


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--size", choices=SIZES, action="append", help="default: all")
    parser.add_argument("--cpu", action="store_true", help="time frames by their thread's processor time")
    parser.add_argument("--serial", action="store_true", help="use one process: slower, but less noisy")
    parser.add_argument("--compare", type=_saved, metavar="FILE", help="give ratios to an earlier --json")
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--only", choices=off_screen.PARTS, action="append", default=[], help="play only these parts"
    )
    source.add_argument("--window", action="store_true", help="count a race's missed refreshes in a window")
    source.add_argument("--read", type=_saved, metavar="FILE", help="report a saved --json, and play nothing")
    return parser.parse_args()


def _saved(name: str) -> Figures:
    try:
        return dict(json.loads(Path(name).read_bytes()))
    except OSError as error:
        raise argparse.ArgumentTypeError(error) from None


def _measure(args: argparse.Namespace) -> Figures:
    sizes = {name: SIZES[name] for name in args.size or SIZES}
    if args.window:
        return {name: real_window.measure(size, cpu=args.cpu) for name, size in sizes.items()}
    without_a_screen()
    results: Figures = {}
    if not args.only:
        results = {"stargame_hint_ms": waits.hint(), "first_balance_seconds": waits.first_balance()}
    for name, size in sizes.items():
        results[name] = off_screen.measure(
            size, args.only, cpu=args.cpu, serial=args.serial or bool(args.only)
        )
    return results


def main() -> None:
    args = _arguments()
    results = args.read or _measure(args)
    sizes = [size for size in args.size or SIZES if size in results]
    for size in sizes:
        if args.compare and size in args.compare:
            results[size]["ratios"] = figures.ratios(results[size]["scenes"], args.compare[size]["scenes"])
    if args.json:
        print(json.dumps(results))
        return
    for size in sizes:
        print(*report.lines(size, results[size]), sep="\n")
    if "stargame_hint_ms" in results:
        print(f"A StarGame hint takes at most {results['stargame_hint_ms']} ms.")
        print(f"A balance's first figures take {results['first_balance_seconds']} s.")


if __name__ == "__main__":
    main()

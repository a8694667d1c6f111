"""Throw dice with one fixed gesture and test the faces, and pairs of neighbours, against chance."""

import argparse
from collections import Counter
from random import Random

from game.physics.dice import Toss, throw

DICE = 6
# Fair dice exceed these chi-square values once in twenty runs, for 5 and 35 degrees of freedom.
CRITICAL = {6: 11.07, 36: 49.80}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dice", type=int, default=60_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    luck, seconds = Random(args.seed), []
    faces: Counter[object] = Counter()
    pairs: Counter[object] = Counter()
    for _ in range(args.dice // DICE):
        thrown = throw(DICE, Toss(), luck)
        faces.update(thrown.faces)
        pairs.update(zip(thrown.faces[::2], thrown.faces[1::2], strict=True))
        seconds.append(thrown.seconds)
    for name, counts, kinds in (("faces", faces, 6), ("pairs", pairs, 36)):
        fair = counts.total() / kinds
        chi_square = sum(count**2 for count in counts.values()) / fair - counts.total()
        print(f"{counts.total()} {name}: chi-square {chi_square:.2f}, 5% critical value {CRITICAL[kinds]}")
    print(f"Settled in {min(seconds):.2f} to {max(seconds):.2f} s")


if __name__ == "__main__":
    main()

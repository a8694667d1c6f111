"""`paper-stars simulate`: computers play each other on the real rules and physics."""

import json
import statistics
from argparse import Namespace
from pathlib import Path
from random import Random
from typing import Any

from tqdm import trange

from game.catalog import GAMES
from game.commands.new_record import new_record
from game.core.errors import RefusedError
from game.core.host import Host
from game.core.match import Match
from game.core.thinking import finish
from game.storage import files
from game.storage.home import Home


def run(args: Namespace) -> None:
    game = GAMES[args.game]
    record = new_record(game, args, Home.default(), people=False)
    seed = Random().randrange(10**6) if args.seed is None else args.seed
    seats = range(len(record.players))
    wins, scores, unfinished = [0 for _ in seats], [], 0
    for number in trange(1, args.games + 1, unit="game", leave=False):
        match = game.match(record)
        finish(Host(match, Random(f"{seed}/{number}")).play_out())
        unfinished += not match.over
        scores.append(match.state.scores)
        for seat in match.state.winners:
            wins[seat] += 1
        if args.records:
            _keep(args.records / f"{game.id}-{seed}-{number:04}.json", match)
    means = [round(statistics.fmean(column), 4) for column in zip(*scores, strict=True)]
    if args.json:
        totals = {
            "games": args.games,
            "unfinished": unfinished,
            "wins": wins,
            "mean_scores": means,
            "seed": seed,
        }
        print(json.dumps(totals))
        return
    print(f"{game.title}, seed {seed}: {args.games} played, {unfinished} unfinished")
    for seat, player in enumerate(record.players):
        share = wins[seat] / args.games
        print(f"Player {seat + 1} ({player.bot}): won {wins[seat]} ({share:.0%}), mean score {means[seat]:g}")


def _keep(path: Path, match: Match[Any]) -> None:
    try:
        files.write(path, match.record)
    except OSError as error:
        raise RefusedError(f"{path}: {files.cause(error)}") from None

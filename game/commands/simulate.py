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
from game.core.play.match import Match
from game.core.tasks import finish
from game.core.words import N_, _
from game.storage import files
from game.storage.home import Home


def run(args: Namespace) -> None:
    game = GAMES[args.game]
    record = new_record(game, args, Home.default(), people=False)
    seed = Random().randrange(10**6) if args.seed is None else args.seed
    wins, scores, unfinished = [0] * len(record.players), [], 0
    for number in trange(1, args.games + 1, unit=_("game"), leave=False):
        match = game.match(record)
        finish(game.host(match, Random(f"{seed}/{number}")).play_out())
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
    heading = N_("{game}, seed {seed}: {played} played, {unfinished} unfinished")
    print(heading.filled(game=game.title, seed=seed, played=args.games, unfinished=unfinished))
    line = N_("Player {number} ({level}): won {wins} ({share:.0%}), mean score {mean:g}")
    for number, (player, won, mean) in enumerate(zip(record.players, wins, means, strict=True), 1):
        # The level is as it was typed after --players.
        print(line.filled(number=number, level=player.bot, wins=won, share=won / args.games, mean=mean))


def _keep(path: Path, match: Match[Any]) -> None:
    try:
        files.write(path, match.record)
    except OSError as error:
        raise RefusedError(f"{path}: {files.cause(error)}") from None

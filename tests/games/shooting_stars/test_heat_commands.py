"""Shooting Stars on the command line."""

import json

from game.cli import main


def test_simulate_plays_heats_whose_records_check(tmp_path, capsys):
    flags = "--players medium,medium,easy --sky whale --games 2 --seed 1 --json --option delays=0,2000,0"
    assert main(["simulate", "shooting-stars", *flags.split(), "--records", str(tmp_path / "heats")]) == 0
    totals, wins = json.loads(capsys.readouterr().out), [0, 0, 0]
    for file in (tmp_path / "heats").iterdir():
        assert main(["check", str(file), "--json"]) == 0
        wins[json.loads(capsys.readouterr().out)["home"][0]] += 1
    assert (totals["wins"], sum(wins), totals["unfinished"]) == (wins, 2, 0)

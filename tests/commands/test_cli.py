import json
import os
import subprocess
import sys

import pytest

from game import __version__
from game.cli import main
from tests.support.records import EXAMPLES, OPEN_SHEET

SIMULATE = ["simulate", "stroke-star", "--players", "easy,medium", "--games", "2"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def command(*arguments, **env):
    clean = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    line = [sys.executable, "-m", "game", *arguments]
    return subprocess.run(line, capture_output=True, text=True, env=clean | env, timeout=60)


def test_version_and_help():
    assert command("--version").stdout == f"paper-stars {__version__}\n"
    assert "simulate" in command("--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_line(tmp_path):
    result = command(XDG_RUNTIME_DIR=str(tmp_path))
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert "no display" in line


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_check_gives_each_example_its_expected_result(run, path):
    expect = json.loads(path.read_bytes()).get("expect", {"kind": "sky"})
    status, out, err = run("check", path, "--json")
    if "refused_at_entry" in expect:
        assert (status, out, err.count("\n")) == (1, "", 1)
        assert f"{path}: log entry {expect['refused_at_entry']}: " in err
    else:
        assert (status, err) == (0, "")
        assert {key: json.loads(out)[key] for key in expect} == expect


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (OPEN_SHEET | {"star": {"at": [5, "x"]}}, "star.at[1]: expected 'float'"),
        (OPEN_SHEET | {"starts": [[1, 1], [30, 30]]}, "starts[0]: the dot is outside"),
        (OPEN_SHEET | {"name": "x" * 2**21}, "limit of 2 MB"),
        ({"format": 1, "game": "chess", "players": [], "log": []}, "game: 'chess' is not one of"),
        ({"format": 1, "game": "stroke-star", "players": [], "log": []}, "players: Stroke Star is for 1–4"),
        ({"log": ["x" * 11 * 2**20]}, "limit of 10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_check_names_the_file_the_place_and_the_cause(run, tmp_path, document, message):
    (tmp_path / "bad.json").write_text(json.dumps(document))
    status, _, err = run("check", tmp_path / "bad.json")
    assert status == 1
    assert "bad.json: " in err
    assert message in err


def test_check_of_a_missing_file(run, tmp_path):
    assert run("check", tmp_path / "gone.json")[0] == 1


def test_simulate_repeats_with_its_seed_and_writes_records_that_check(run, tmp_path):
    def records(folder):
        totals = json.loads(run(*SIMULATE, "--seed", 4, "--json", "--records", tmp_path / folder)[1])
        return totals, [path.read_bytes() for path in sorted((tmp_path / folder).iterdir())]

    totals, written = records("first")
    assert (totals, written) == records("second")
    assert (totals["games"], totals["unfinished"], len(set(written))) == (2, 0, 2)
    checked = [json.loads(run("check", path, "--json")[1]) for path in (tmp_path / "first").iterdir()]
    assert totals["wins"] == [sum(seat in game["winners"] for game in checked) for seat in (0, 1)]
    assert totals["mean_scores"] == [wins / 2 for wins in totals["wins"]]


def test_options_and_a_sky_file_reach_the_record(run, tmp_path):
    flags = ["--option", "swap_dots=true", "--option", "cutting_rounds=3", "--records", tmp_path / "out"]
    run(*SIMULATE, "--sky", EXAMPLES / "sky-open-sheet.json", *flags)
    record = json.loads(next((tmp_path / "out").iterdir()).read_bytes())
    assert record["options"] == {"swap_dots": True, "cutting_rounds": 3}
    assert record["sky"]["name"] == "Open Sheet"


@pytest.mark.parametrize(("typed", "seats"), [("1", [1]), ("0,1", [0, 1]), ("[0, 1]", [0, 1])])
def test_an_option_can_list_seats(run, tmp_path, typed, seats):
    sky = EXAMPLES / "sky-open-sheet.json"
    run(*SIMULATE, "--sky", sky, "--option", f"sheltered={typed}", "--records", tmp_path / "out")
    file = next((tmp_path / "out").iterdir())
    assert json.loads(file.read_bytes())["options"] == {"sheltered": seats}
    assert run("check", file)[0] == 0


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--players", "human,hard"], "'human' is not one of easy, medium, hard"),
        (["--players", "hard,hard,hard,hard,hard"], "for 1–4 players, not 5"),
        (["--sky", "nowhere"], "nowhere: no sky is called that"),
        (["--option", "colour=red"], "swap_dots, obstacles, cutting_rounds"),
        (["--option", "sheltered=2"], "options.sheltered: expected seats from 0 to 1"),
        (["--option", "cutting_rounds=many"], "options.cutting_rounds: expected 'int'"),
    ],
)
def test_a_wrong_flag_is_explained(run, flags, message):
    status, _, err = run(*SIMULATE, *flags)
    assert status == 1
    assert message in err


@pytest.mark.parametrize(
    ("players", "flags", "winners"),
    [(1, [], 1), (3, ["--option", "obstacles=0"], 1), (4, ["--option", "teams=true"], 2)],
)
def test_one_to_four_race_from_the_command_line(run, tmp_path, players, flags, winners):
    seats = ",".join(["medium"] * players)
    _, out, _ = run(*SIMULATE[:3], seats, "--games", 1, "--records", tmp_path / "out", "--json", *flags)
    assert sum(json.loads(out)["wins"]) == winners
    summary = json.loads(run("check", *(tmp_path / "out").iterdir(), "--json")[1])
    assert [len(summary[key]) for key in ("scores", "dots", "stardust")] == [players] * 3

import json
from pathlib import Path

import pytest

from game.core import documents
from game.core.errors import IllegalError
from game.core.play.match import Match
from game.core.records.record import Record
from game.games.stroke_star.engine import ENGINE
from game.sky.checks import require_playable
from game.sky.model import read_sky

EXAMPLES = Path(__file__).parents[2] / "examples"


def examples(pattern):
    return pytest.mark.parametrize("file", sorted(EXAMPLES.glob(pattern)), ids=lambda file: file.stem)


@examples("stroke-star-*.json")
def test_a_record_gives_its_summary(file):
    document = documents.parse(file.read_bytes())
    summary = Match(ENGINE, documents.typed(document, Record)).summary()
    nothing_gathered = {"stardust": [0, 0]}
    assert json.loads(json.dumps(summary)) == nothing_gathered | document["expect"]


@examples("illegal-stroke-star-*.json")
def test_an_illegal_record_is_refused_at_its_entry(file):
    document = documents.parse(file.read_bytes())
    with pytest.raises(IllegalError, match=f"^log entry {document['expect']['refused_at_entry']}:"):
        Match(ENGINE, documents.typed(document, Record))


@examples("sky-*.json")
def test_a_sky_is_playable(file):
    require_playable(read_sky(documents.parse(file.read_bytes())))

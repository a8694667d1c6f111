"""Tonight's sky is the same on every processor."""

import os
import subprocess
import sys

import pytest
from numpy._core import _multiarray_umath

# Days on which places tie in a sort: each sky's name, first dot and star, and a digest of all that it holds.
PINNED = """\
2027-01-11 The Sleepy Bay (51.78, 57.74) (260.0, 74.0) ba80c983edb0
"""
DESCRIBE = """
import datetime, hashlib, sys, msgspec
from game.voyage.daily import sky_of
for day in sys.argv[1:]:
    sky = sky_of(datetime.date.fromisoformat(day))
    digest = hashlib.sha256(msgspec.json.encode(msgspec.structs.astuple(sky)[1:])).hexdigest()[:12]
    print(day, sky.name, sky.starts[0], sky.star.at, digest)
"""


@pytest.mark.parametrize("disabled", [[], _multiarray_umath.__cpu_dispatch__], ids=["as it is", "no vectors"])
def test_a_day_has_its_sky_whichever_instructions_numpy_uses(disabled):
    days = [line.split()[0] for line in PINNED.splitlines()]
    environment = os.environ | {"NPY_DISABLE_CPU_FEATURES": " ".join(disabled)}
    told = subprocess.check_output([sys.executable, "-c", DESCRIBE, *days], env=environment, text=True)
    assert told == PINNED

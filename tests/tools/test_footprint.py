import os
import sys

from tools.measure import footprint


def test_a_program_that_shows_nothing_has_no_launch_time(tmp_path):
    (screen := tmp_path / "screen").write_bytes(bytes(1920 * 1080 * 4))
    seconds = footprint.launch_seconds([sys.executable, "-c", ""], dict(os.environ), screen)
    assert (footprint.median_seconds([0.2, seconds]), footprint.median_seconds([0.2, 0.4])) == (None, 0.3)

import subprocess
import sys

import pytest

from game.ui import jobs


def test_an_endless_job_does_not_keep_the_program_alive():
    program = "import threading; from game.ui import jobs; jobs.begin(threading.Event().wait)"
    assert subprocess.run([sys.executable, "-c", program], timeout=30).returncode == 0


def test_an_job_that_fails_hands_back_its_error_and_the_next_one_runs():
    failed, following = jobs.begin(lambda: 1 / 0), jobs.begin(lambda: 7)
    assert following.result() == 7
    with pytest.raises(ZeroDivisionError):
        failed.result()

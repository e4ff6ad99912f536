import os
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("node") and "CI" not in os.environ, reason="needs Node.js")
def test_the_outbox():
    tests = Path(__file__).with_name("outbox.test.js")
    done = subprocess.run(["node", "--test", tests], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout

import gc
import os

import pytest
from browser import browser, fresh_contexts, page  # noqa: F401
from hypothesis import HealthCheck, settings
from werkzeug.routing import Rule

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads spin, on cores that other tests need
# The desk never calls url_for, and compiling that for every route takes longer than most tests.
Rule._compile_builder = lambda *_: lambda *_, **__: pytest.fail("url_for is switched off in tests")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As at the desk. By default, the collector walks every imported library again and again."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "state"))
    monkeypatch.setenv("SCATTERKIT_FIT_MODEL", "none")  # whatever this computer has downloaded
    monkeypatch.chdir(tmp_path)

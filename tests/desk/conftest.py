import pytest
from desk.running import start_desk


@pytest.fixture
def open_desk():
    started = []

    def start(*args, **options):
        started.append(start_desk(*args, **options))
        return started[-1]

    yield start
    for running in started:
        running.stop()

"""The download's own code, without building it, and the check for wheels."""

import sys
from importlib.metadata import distribution
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest
from organiser import ROOT


def loaded(path):
    spec = spec_from_file_location(Path(path).stem, ROOT / path)
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def launch(tmp_path, monkeypatch):
    module = loaded("app/launch.py")
    module.seen = []
    module.user_documents_path = lambda: tmp_path / "Documents"
    module.run = lambda: module.seen.append((Path.cwd(), sys.argv[1:]))
    monkeypatch.setattr(sys, "argv", ["scatterkit"])
    monkeypatch.setattr("click.pause", lambda: module.seen.append("paused"))
    return module


def test_opening_it_starts_the_desk_in_documents(launch, tmp_path):
    launch.main()
    assert launch.seen == [(tmp_path / "Documents/scatterkit", ["desk"])]


def test_with_arguments_it_is_the_command(launch, tmp_path):
    sys.argv.append("status")
    launch.main()
    assert launch.seen == [(tmp_path, ["status"])]
    assert not Path("Documents").exists()


def test_the_window_stays_open_on_a_problem(launch, capsys):
    Path("Documents").touch()
    with pytest.raises(SystemExit, match="1"):
        launch.main()
    assert launch.seen == ["paused"]
    assert "in a folder of your own" in capsys.readouterr().err


def test_gpl_libraries_are_known_by_any_systems_name():
    gpl = ["libreadline.so.8", "libx264.164.dylib", "libx265-1a2b.so.215", "x265.dll"]
    others = ["libde265-90fb.so.0", "libheif.1.dylib", "libavcodec.so.63"]
    assert loaded("app/notices.py").under_the_gpl(Path("libs", n) for n in gpl + others) == gpl


def test_only_what_is_bundled_has_its_notices_copied():
    bundled = {Path(distribution("waitress").locate_file("waitress/server.py"))}
    loaded("app/notices.py").write_notices(bundled, Path("licences"))
    assert {path.name for path in Path("licences").glob("*/")} >= {"Python", "waitress"}
    assert Path("licences/versions.txt").read_text().split()[::2] == ["waitress"]
    assert "Zope Public License" in next(Path("licences/waitress").rglob("LICENSE*")).read_text()


@pytest.mark.parametrize(("newest", "status"), [("cv==5.0", 0), ("cv==5.1", 1)])
def test_an_older_wheel_is_not_enough(newest, status, capsys):
    wheels = loaded("scripts/wheels.py")
    wheels.chosen = lambda system, python, *only_wheels: {"cv==5.0" if only_wheels else newest}
    assert wheels.main(["linux"]) == status
    assert ("would compile ['cv==5.1']" in capsys.readouterr().out) == bool(status)

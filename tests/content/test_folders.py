"""Where the user's folder is."""

import os

import platformdirs

from sim.content.folders import user_root


def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("GLOWLANDS_HOME", "~/glow")
    assert user_root() == tmp_path / "glow"


def test_a_folder_that_windows_redirects_is_named_where_it_really_is(monkeypatch, tmp_path):
    asked, real = tmp_path / "Local" / "glowlands", tmp_path / "LocalCache" / "glowlands"
    monkeypatch.delenv("GLOWLANDS_HOME")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_: asked)
    with monkeypatch.context() as store:
        # As under the Microsoft Store's Python, which redirects only what it has made.
        store.setattr(os.path, "realpath", lambda path: real if path.is_dir() else path)
        assert user_root() == real

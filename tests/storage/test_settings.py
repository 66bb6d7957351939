from sim.storage.folder import UserFolder
from sim.storage.settings import Settings, read_settings
from tests.samples import SAMPLES

SAMPLE = SAMPLES / "settings-1.toml"


def test_the_sample_of_the_first_format_opens_whole():
    settings = read_settings(SAMPLE)
    assert (settings.volume, settings.ui_scale, settings.animation_speed) == (0.2, 1.25, 2)
    assert (settings.reduced_motion, settings.window_px) == (True, (1600, 900))


def test_with_no_file_there_are_the_defaults(tmp_path):
    assert read_settings(tmp_path / "none.toml") == Settings()


def test_the_folder_is_the_platforms_unless_another_is_named(monkeypatch, tmp_path):
    monkeypatch.delenv("GLOWLANDS_HOME", raising=False)
    assert UserFolder.usual().root.name == "glowlands"
    monkeypatch.setenv("GLOWLANDS_HOME", str(tmp_path))
    assert UserFolder.usual().saves == tmp_path / "saves"

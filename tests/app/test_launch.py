"""The greeting waits for nothing that it does not need."""

from tests.support.command import lanternless


def test_the_greeting_loads_no_games_scene_and_no_model():
    imports = lanternless("--text", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "voice.dialogue.menus.main_menu" in imports
    later = ("labyrinth.race", "library.scene", "free.weighing", "onnxruntime", "aiohttp")
    assert [name for name in later if name in imports] == []

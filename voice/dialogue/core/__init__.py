"""What every scene shares: speech, questions, the clock, and the routing of what is heard."""

from voice.dialogue.core.questions import Handler, Question
from voice.dialogue.core.scene import Scene, SceneContext, find_handler

__all__ = ["Handler", "Question", "Scene", "SceneContext", "find_handler"]

"""The greeting, the main menu, and the scenes that belong to no game."""

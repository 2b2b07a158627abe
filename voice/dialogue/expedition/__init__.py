"""The expedition in the dialogue: its scene, its save, and what the Keeper tells of it."""

"""The expedition: a journey of stages, whose cards are dealt one at a time to fit the player."""

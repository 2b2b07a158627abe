"""Seats: players who each have a phone. Who spoke or pressed, and what is said to one alone."""

"""The recognisers, their registry, and the process that each runs in."""

"""The ways in and out: the terminal, the sound device, and the file of events."""

"""The command line, and the loop that wires the dialogue to its frontends."""

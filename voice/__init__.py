"""Lanternless: two card games played by voice. The public surface is the command line."""

import os

# Libraries read these as they load, and this runs before any of them, in every process.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

"""Signal processing: from a microphone's frames to the frames that hold a voice."""

"""Speech out and recognition in, for any frontend that has sound."""

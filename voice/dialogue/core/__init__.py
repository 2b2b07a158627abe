"""What every scene shares: speech, questions, the clock, and the routing of what is heard."""

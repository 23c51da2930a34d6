"""Seats, turn-taking and the store. Knows nothing of HTTP or terminals."""

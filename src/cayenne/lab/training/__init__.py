"""Training the bots' networks by self-play. `model`, `soap` and `learner` need PyTorch."""

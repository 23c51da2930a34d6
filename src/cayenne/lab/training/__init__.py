"""Training the bots' networks by self-play, which needs PyTorch.

The rules, features and conventions are the engine's own kernels, on the processor's threads. The
networks and all learning are PyTorch, on a GPU where there is one.
"""

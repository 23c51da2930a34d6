"""The arena, studies, training and the PettingZoo environment."""

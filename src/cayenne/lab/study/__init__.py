"""The study: many rubbers, played to answer the open questions about the game."""

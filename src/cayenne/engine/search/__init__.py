"""The loops of a search: sorting and weighing sampled deals, and adding up what they gave."""

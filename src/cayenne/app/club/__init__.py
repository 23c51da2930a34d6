"""Where an event meets the pads and the online tables that its rounds are played at."""

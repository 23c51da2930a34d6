"""What the second worker has ready in its snapshot, so that a first hint need not wait for it."""

import cayenne.bots.players.expert
import cayenne.coach.hints
import cayenne.offline.jobs  # noqa: F401
from cayenne.bots import networks
from cayenne.rules import Call

networks.policy(Call.GRAND)
networks.critic(Call.GRAND)
networks.forecaster()

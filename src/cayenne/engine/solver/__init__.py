"""The exact open-hand solver. Importing it does not import Numba: making a `Solver` does."""

from cayenne.engine.solver.boards import solve
from cayenne.engine.solver.budget import Budget
from cayenne.engine.solver.position import Bounds, Position
from cayenne.engine.solver.solver import Solver

__all__ = ["Bounds", "Budget", "Position", "Solver", "solve"]

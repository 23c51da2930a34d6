"""Making bots by name: the built-in levels, and other people's."""

import ast
import importlib
import inspect
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from operator import index
from pathlib import Path
from typing import Any, SupportsIndex, cast

from cayenne.bots.base import Bot, Level
from cayenne.rules import CayenneError, Rubber
from cayenne.rules.arguments import check_seed

#: From the weakest to the strongest.
LEVELS = ("random", "bell", "casual", "jalapeno", "chili", "habanero", "club", "expert")
#: The opponents that a player picks from, at even steps. `club` is too near `expert` to be one.
LADDER = ("bell", "casual", "jalapeno", "chili", "habanero", "expert")
DEFAULT_LEVEL = "expert"
#: Whom a newcomer plays against, and with.
FIRST_OPPONENT, GOOD_PARTNER = LADDER[0], "club"
#: About how many deals `expert` samples for a card. `club` takes a quarter, when it searches.
DEFAULT_EFFORT = 256
MOST_EFFORT = 100_000

#: Those that need the kernels.
COMPILED_LEVELS = ("jalapeno", "chili", "habanero", "club", "expert")
#: The others have a module each, under their own names.
_MODULES = dict.fromkeys(("jalapeno", "chili", "habanero"), "obvious")
#: Short names for outside bots that come with the package. Players are not offered them.
_BASELINES = {"montecarlo": "cayenne.lab:MonteCarlo"}
_OUR_OWN = (*LEVELS, *_BASELINES)


def create(level: str, *, seed: int | None = None, effort: int | None = None) -> Level:
    """A built-in bot. `effort` is a count, never a clock: seed, effort and view fix each choice."""
    if level not in LEVELS:
        raise CayenneError("bot.unknown", name=level, choices=", ".join(LEVELS))
    check_seed(seed)
    effort = DEFAULT_EFFORT if effort is None else effort
    check_effort(effort)
    # A level's module is imported late, since the stronger ones bring Numba with them.
    module = importlib.import_module(f"cayenne.bots.players.{_MODULES.get(level, level)}")
    seed = secrets.randbits(63) if seed is None else seed
    return cast(Level, getattr(module, level.capitalize())(seed, int(effort)))


def check_effort(effort: object) -> None:
    if not isinstance(effort, SupportsIndex) or not 1 <= index(effort) <= MOST_EFFORT:
        raise CayenneError("bot.effort", effort=repr(effort), most=MOST_EFFORT)


def load(name: str, *, seed: int | None = None, effort: int | None = None) -> Bot:
    """A built-in level, or an outside bot named `module:factory`, perhaps with `(key=value, ...)`.

    This imports what it is told to, so the name must come from a command line, never a request.
    """
    path, given = parameters_of(name)
    module, colon, attribute = _BASELINES.get(path, path).partition(":")
    if not colon:
        if path not in LEVELS:
            raise CayenneError("bot.unknown", name=path, choices=", ".join(_OUR_OWN))
        if not given:
            return create(path, seed=seed, effort=effort)
        return make(name, partial(create, path, **given), seed=seed, effort=effort)
    # An installed command does not look in the current folder, where a first bot usually lies.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    with _loading(name):
        factory = partial(getattr(importlib.import_module(module), attribute), **given)
    return make(name, factory, seed=seed, effort=effort)


def make(name: str, factory: Callable[..., Any], *, seed: int | None, effort: int | None) -> Bot:
    """The factory is given `seed` and `effort` if it has such parameters, and they are not set."""
    with _loading(name):
        whole = partial(factory)
        # Asked of a partial with a wrong keyword, `signature` would not say which it is.
        unnamed = partial(whole.func, *whole.args)
        wanted = inspect.signature(unnamed).parameters.keys() - whole.keywords
        offered = {"seed": seed, "effort": effort}
        bot = factory(**{k: v for k, v in offered.items() if k in wanted and v is not None})
    if not callable(getattr(bot, "choose", None)):
        raise CayenneError("bot.no_choose", name=name)
    return cast(Bot, bot)


def parameters_of(name: str) -> tuple[str, dict[str, Any]]:
    """A name's two parts. The values are Python's literals, so reading them runs no code."""
    path, bracket, rest = name.partition("(")
    if not bracket:
        return name, {}
    try:
        match ast.parse(f"bot({rest}", mode="eval").body:
            case ast.Call(ast.Name(), [], keywords) if all(each.arg for each in keywords):
                given = {str(each.arg): ast.literal_eval(each.value) for each in keywords}
                return path.rstrip(), given
    except (SyntaxError, ValueError, TypeError):
        pass
    raise CayenneError("bot.parameters", name=name)


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        # Ours say what is wrong themselves, and as a cause that would stay in English.
        if isinstance(error, CayenneError) and parameters_of(name)[0] in _OUR_OWN:
            raise
        cause = f"{type(error).__name__}: {error}"
        raise CayenneError("bot.import", name=name, cause=cause) from error


def warm_up() -> None:
    """Compile or load the kernels. It takes a while on the first run, so call it in a thread."""
    from cayenne.bots.thinking.advice import examine

    bot = create("expert", seed=0, effort=1)
    rubber = Rubber.new(seed=1)
    # The last tricks have kernels of their own.
    while rubber.turn is not None and not rubber.finished:
        view = rubber.view(rubber.turn)
        rubber = rubber.apply(bot.choose(view))
        # And so have hints.
        if view.trick is not None and not view.tricks:
            examine(view, seed=0, effort=1)

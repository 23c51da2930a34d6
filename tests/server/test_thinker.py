import asyncio
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from cayenne.app.host import BotFault
from cayenne.app.tables.live import bot_turns
from cayenne.bots import levels, warm_up
from cayenne.server import outside_bots
from cayenne.server import thinker as threaded
from cayenne.table.players import BotPlayer
from tests.servers import PATIENCE, wait_for
from tests.table.tables import W, new_table, play, refused


def test_bots_think_less_under_load_and_never_all_at_once(monkeypatch):
    efforts, threads, queued = [], set(), threading.Event()
    real_choice = threaded.built_in_choice

    def choose(level, view, seed, effort):
        efforts.append(effort)
        threads.add(threading.current_thread())
        queued.wait(PATIENCE)
        return real_choice(level, view, seed, effort)

    async def think(count):
        view = play(new_table(), "grand").rubber.view(W)
        thoughts = asyncio.gather(*(thinker.choose("casual", view, 1) for _ in range(count)))
        asyncio.get_running_loop().call_soon(queued.set)
        await thoughts

    monkeypatch.setattr(threaded, "built_in_choice", choose)
    monkeypatch.setattr(threaded, "usable_cores", lambda: 3)
    thinker = threaded.ThreadedThinker()
    asyncio.run(think(100))
    asyncio.run(think(1))
    thinker.close()
    assert len(threads) == 2
    assert (min(efforts), efforts[-1]) == (threaded.LEAST_EFFORT, levels.DEFAULT_EFFORT)


VIEW = play(new_table(), "grand").rubber.view(W)


@pytest.fixture
def compiled(monkeypatch):
    """Compiling lasts until this is set. After it, each level plays its own card."""
    done = threading.Event()
    cards = dict(zip(("random", "casual", "club", "expert"), VIEW.legal_actions(), strict=False))
    monkeypatch.setattr(warm_up, "start_compiling", lambda: None)
    monkeypatch.setattr(levels, "warm_up", lambda: done.wait(PATIENCE))
    monkeypatch.setattr(
        levels, "create", lambda level, **_: SimpleNamespace(choose=lambda _: cards[level])
    )
    yield done, cards
    done.set()


def test_a_level_that_is_still_compiling_waits_and_then_moves_itself(compiled):
    done, cards = compiled

    async def scenario():
        waiting = asyncio.gather(*(thinker.choose(name, VIEW, 1) for name in ("expert", "club")))
        await asyncio.sleep(0)
        assert await thinker.choose("casual", VIEW, 1) == cards["casual"]
        assert (thinker.is_warming_up, waiting.done()) == (True, False)
        done.set()
        assert await waiting == [cards["expert"], cards["club"]]
        assert not thinker.is_warming_up

    with closing(threaded.ThreadedThinker()) as thinker:
        asyncio.run(scenario())


def test_nobody_moves_in_the_name_of_a_level_that_cannot_start(monkeypatch, caplog):
    monkeypatch.setattr(warm_up, "start_compiling", lambda: None)
    monkeypatch.setattr(levels, "warm_up", lambda: 1 / 0)
    table = play(new_table(), "grand")
    table = table.changed(seats={**table.seats, W: BotPlayer("expert")})
    with closing(threaded.ThreadedThinker()) as thinker, refused("bot.cannot_start"):
        asyncio.run(bot_turns.choose(table, thinker))
    assert "cannot start: division by zero" in caplog.text


def outside(name):
    return outside_bots.OutsideBot(f"tests.server.outside_bots:{name}")


def test_bots_that_hang_starve_no_other_seat(monkeypatch):
    monkeypatch.setattr(outside_bots, "SLOW_SECONDS", 0.01)

    async def scenario():
        bot = outside("Moody")
        hung = [asyncio.create_task(bot.choose(VIEW, seed)) for seed in range(1, 20, 2)]
        await asyncio.sleep(0)
        assert await bot.choose(VIEW, 2) == VIEW.legal_actions()[-1]
        assert not any(task.done() for task in hung)

    asyncio.run(scenario())


def test_a_seat_that_has_hung_is_not_waited_for_again_and_a_loop_is_ended(monkeypatch):
    monkeypatch.setattr(outside_bots, "SLOW_SECONDS", 0.01)
    monkeypatch.setattr(outside_bots, "PATIENCE_SECONDS", 0.05)

    def fault_of(bot):
        with pytest.raises(BotFault) as fault:
            asyncio.run(bot.choose(VIEW, 1))
        return str(fault.value)

    frozen = outside("Frozen")
    assert "took over" in fault_of(frozen)
    assert "earlier move" in fault_of(frozen)
    before = set(threading.enumerate())
    assert "took over" in fault_of(outside("Spinning"))
    wait_for(lambda: set(threading.enumerate()) <= before)

import asyncio
import gc
import math
import os
import sys
import weakref

import pytest

from bot.cli import interpreter
from tests.fakes.waiting import wait_until


@pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="one core")
async def test_a_busy_process_keeps_to_one_core_and_gets_the_others_back(monkeypatch):
    monkeypatch.setattr(interpreter, "BUSY_SHARE", -1)
    monkeypatch.setattr(interpreter, "PINNED_SECONDS", math.inf)
    allowed = await asyncio.to_thread(os.sched_getaffinity, 0)

    pinning = asyncio.create_task(interpreter.pin_while_busy())
    try:
        await wait_until(lambda: len(os.sched_getaffinity(0)) == 1)
        assert await asyncio.to_thread(os.sched_getaffinity, 0) == os.sched_getaffinity(0)
    finally:
        pinning.cancel()
        await asyncio.wait([pinning])

    assert await asyncio.to_thread(os.sched_getaffinity, 0) == os.sched_getaffinity(0) == allowed


class Cycle:
    def __init__(self):
        self.itself = self


async def test_an_idle_process_frees_the_cycles_that_outlived_young_collections(monkeypatch):
    monkeypatch.setattr(interpreter, "IDLE_SHARE", math.inf)
    monkeypatch.setattr(interpreter, "TRIM_INTERVAL", 0.01)
    gc.disable()
    collecting = asyncio.create_task(interpreter.collect_when_idle())
    try:
        cycle = Cycle()
        for _ in range(5):
            gc.collect(0)
        find = weakref.ref(cycle)
        del cycle
        assert find()

        await wait_until(lambda: find() is None)
    finally:
        collecting.cancel()
        gc.enable()

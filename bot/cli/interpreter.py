"""Settings of the interpreter that suit a long-lived server."""

import asyncio
import ctypes
import gc
import os
import platform
import sys
import threading
import time
from contextlib import suppress

M_ARENA_MAX = -8
TRIM_INTERVAL = 2
IDLE_SHARE, BUSY_SHARE = 0.1, 0.8  # of one core
FREE_SECONDS, PINNED_SECONDS = 0.1, 3


async def release_memory() -> None:
    """Runs until cancelled. glibc would keep what each download of a sanctions list has used."""
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(M_ARENA_MAX, 1)  # It can trim only part of a thread's own heap.
    while True:
        await asyncio.sleep(TRIM_INTERVAL)
        libc.malloc_trim(0)


async def collect_when_idle() -> None:
    """Runs until cancelled. After a burst, a full collection has few objects left to walk."""
    while True:
        _, young_collections, _ = gc.get_count()
        if await _measure_cpu_share(TRIM_INTERVAL) < IDLE_SHARE and young_collections >= 5:
            gc.collect()


async def pin_while_busy() -> None:
    """Runs until cancelled. On Linux, keeps a busy process's threads on the core that it is on.

    Python runs one thread at a time, so a second core adds nothing, and passing the GIL between
    cores takes up to a third of a burst's CPU. Between periods, the system may move the process.
    """
    if sys.platform != "linux":
        return
    find_core = ctypes.CDLL(None).sched_getcpu
    while True:
        if await _measure_cpu_share(FREE_SECONDS) > BUSY_SHARE:
            allowed = os.sched_getaffinity(0)
            _run_threads_on({find_core()})
            try:
                await asyncio.sleep(PINNED_SECONDS)
            finally:
                _run_threads_on(allowed)


async def _measure_cpu_share(seconds: float) -> float:
    cpu, start = time.process_time(), time.monotonic()
    await asyncio.sleep(seconds)
    return (time.process_time() - cpu) / (time.monotonic() - start)


def _run_threads_on(cores: set[int]) -> None:
    for thread in threading.enumerate():
        with suppress(OSError):  # It has just ended, or the host forbids it.
            os.sched_setaffinity(thread.native_id or 0, cores)


def tune_interpreter() -> None:
    """Call it once all is imported."""
    gc.collect()
    gc.freeze()  # A full collection would otherwise walk all of ADK, and stall every request.
    # A dossier under way holds 4,000 objects, and leaves few cycles: walk a burst's only once.
    gc.set_threshold(50_000, 40, 0)
    # A database thread gives up the lock at each statement, and waits this long to have it back.
    sys.setswitchinterval(0.0005)

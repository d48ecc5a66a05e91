"""Work on a file in a process of its own, under limits of time and memory.

A thread would hold the GIL, and could be neither stopped nor limited. The child imports this
module and that of the function it runs, so neither may import ADK.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

P = ParamSpec("P")
T = TypeVar("T")

# What the server leaves of 512 MiB goes to one child, unless its caller allows more.
MAX_CHILDREN = 1
MAX_MEMORY = 200 * 2**20
MAX_SECONDS = 300

_slots: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


class LimitExceeded(Exception):
    """The child ran out of time or memory, or a native library ended it."""


async def run_in_child(
    function: Callable[Concatenate[IO[bytes], P], T],
    file: IO[bytes],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """Give what `function(file, ...)` returns, or raise what it raises.

    `file` is a real file, read from its start. The rest is pickled, and the arguments must be
    small. Calls past `MAX_CHILDREN` wait, and their time starts with their process.
    """
    return await run_with_memory(MAX_MEMORY, function, file, *args, **kwargs)


async def run_with_memory(
    max_memory: int,
    function: Callable[Concatenate[IO[bytes], P], T],
    file: IO[bytes],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """As `run_in_child`, within `max_memory` bytes."""
    call = pickle.dumps((function, args, kwargs)).hex()
    slots = _slots.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(MAX_CHILDREN))
    async with slots:
        with TemporaryFile() as output:
            file.flush()
            os.lseek(file.fileno(), 0, os.SEEK_SET)
            await _run_process(call, max_memory, file, output)
            output.seek(0)
            value, error = await asyncio.to_thread(pickle.load, output)
    if error:
        raise error
    result: T = value
    return result


async def _start_process(
    call: str, max_memory: int, file: IO[bytes], output: IO[bytes]
) -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, str(max_memory), call),
        stdin=file,
        stdout=output,
        stderr=subprocess.DEVNULL,  # a library's warnings may quote the file
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )


async def _run_process(call: str, max_memory: int, file: IO[bytes], output: IO[bytes]) -> None:
    process = await _start_process(call, max_memory, file, output)
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), MAX_SECONDS)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        status = await process.wait()
    if status:
        raise LimitExceeded(f"the child process ended with status {status}")


def _limit_self(max_memory: int) -> None:
    if sys.platform == "linux":  # the others have no such limit, or do not enforce it
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (max_memory, max_memory))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _answer(call: str) -> None:
    output, sys.stdout = sys.stdout.buffer, sys.stderr
    outcome: tuple[Any, Exception | None]
    try:
        function, args, kwargs = pickle.loads(bytes.fromhex(call))
        outcome = function(sys.stdin.buffer, *args, **kwargs), None
    except Exception as error:
        if isinstance(error, MemoryError) or isinstance(error.__cause__, MemoryError):
            raise
        outcome = None, error
    pickle.dump(outcome, output)
    output.flush()


if __name__ == "__main__":
    _limit_self(int(sys.argv[1]))
    _answer(sys.argv[2])

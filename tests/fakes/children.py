"""The children of `pipeline.child_process` as forks of a process that has made their imports.

Each is a real process, which runs the product's own code under the product's own limits.
"""

import asyncio
import gc
import importlib
import os
import select
import signal
import socket
import subprocess
import sys

from pipeline import child_process

MODULES = (
    "bot.exports.stored_portefeuille",
    "bot.exports.workbook.report",
    "bot.portefeuille.read",
    "bot.wording.portefeuille",
    "pipeline.documents.kinds",
    "pipeline.documents.read",
)
start_interpreter = child_process._start_process


def start_server(folder):
    """It ends when this process does."""
    with socket.create_server(str(folder / "children"), family=socket.AF_UNIX) as listener:
        return subprocess.Popen(
            [sys.executable, "-m", __name__, str(listener.fileno())],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[listener.fileno()],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )


def enable(folder):
    async def start_fork(call, max_memory, file, output):
        connection = socket.socket(socket.AF_UNIX)
        connection.connect(str(folder / "children"))
        socket.send_fds(connection, [b"."], [file.fileno(), output.fileno()])
        reader, writer = await asyncio.open_unix_connection(sock=connection)
        writer.write(f"{max_memory} {call}\n".encode())
        return _Fork(int(await reader.readline()), reader, writer)

    child_process._start_process = start_fork


class _Fork:
    """The part of `asyncio.subprocess.Process` that the product uses."""

    def __init__(self, pid, reader, writer):
        self._pid, self._reader, self._writer = pid, reader, writer
        self._status = None

    async def wait(self):
        if self._status is None:
            self._status = 0 if await self._reader.read() == b"done" else 1
            self._writer.close()
        return self._status

    def kill(self):
        if self._status is None:
            os.kill(self._pid, signal.SIGKILL)


def _work(connection):
    _, files, *_ = socket.recv_fds(connection, 1, 2)
    for number, file in enumerate([*files, os.open(os.devnull, os.O_WRONLY)]):
        os.dup2(file, number)
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", closefd=False)
    max_memory, call = connection.makefile().readline().split()
    connection.sendall(f"{os.getpid()}\n".encode())
    child_process._limit_self(int(max_memory))
    child_process._answer(call)
    connection.sendall(b"done")


def _serve(listener):
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        for name in MODULES:  # only now, as many runs read no file
            importlib.import_module(name)
        gc.freeze()
        with listener.accept()[0] as connection:
            if not os.fork():
                try:
                    _work(connection)
                finally:
                    os._exit(0)


if __name__ == "__main__":
    _serve(socket.socket(fileno=int(sys.argv[1])))

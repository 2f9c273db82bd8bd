"""Slow work, in a process of its own at the lowest priority, so that it never delays a press."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar, cast

from tablebox_rules.values import Refused

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
_LENGTH_BYTES = 8


class Worker:
    """Does one job at a time. A job that is abandoned or overruns takes the process with it."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._turn = seconds, asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None

    async def run(
        self, job: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        async with self._turn:
            try:
                async with asyncio.timeout(self._seconds):
                    answer, refusal = await self._exchange(pickle.dumps((job, args, kwargs)))
            except BaseException as error:
                await self.close()
                if isinstance(error, TimeoutError):
                    raise Refused(f"That takes over {self._seconds:g} s on this box.") from None
                if isinstance(error, EOFError | ConnectionError):
                    raise Refused("The box could not finish that. Its log says why.") from None
                raise
        if refusal:
            raise Refused(refusal)
        return cast(Answer, answer)

    async def close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, question: bytes) -> tuple[object, str | None]:
        process = self._process = self._process or await _start()
        assert process.stdin
        assert process.stdout
        process.stdin.write(question)
        length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
        answer, refusal = pickle.loads(await process.stdout.readexactly(length))
        return answer, refusal


async def _start() -> asyncio.subprocess.Process:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    )
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, process.pid, 19)
    if sys.platform == "linux":  # unlike a nice process, this one gives way the moment others wake
        with suppress(PermissionError):
            os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))
    return process


def _work() -> None:
    """The far end, which lasts until the box closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        job, args, kwargs = pickle.load(sys.stdin.buffer)
        try:
            answer = pickle.dumps((job(*args, **kwargs), None))
        except Refused as refusal:
            answer = pickle.dumps((None, str(refusal)))
        sys.stdout.buffer.write(len(answer).to_bytes(_LENGTH_BYTES) + answer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _work()

"""A sign of life during long work, which reads as well in a log as in a terminal."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS = 20


@contextmanager
def heartbeat(message: str) -> Iterator[None]:
    started, finished = time.monotonic(), threading.Event()

    def beat() -> None:
        while not finished.wait(SECONDS):
            print(f"{message} ({time.monotonic() - started:.0f} s)", flush=True)

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        finished.set()

"""What a job says while it works, in lines that read as well in a log as in a terminal."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from binormal.wording import filled, template

SECONDS = 20
_language = "en"


def speak(language: str) -> None:
    """Sets the language for this process, which serves one study."""
    global _language
    _language = language


def worded(key: str, language: str | None = None, /, **values: object) -> str:
    """The text under `progress` in the translations."""
    language = language or _language
    return filled(language, template(language, f"progress.{key}"), values, str)


def say(key: str, /, **values: object) -> None:
    print(worded(key, **values), flush=True)


@contextmanager
def heartbeat(key: str, /, **values: object) -> Iterator[None]:
    """Gives a sign of life during long work."""
    started, finished = time.monotonic(), threading.Event()

    def beat() -> None:
        while not finished.wait(SECONDS):
            say(key, seconds=round(time.monotonic() - started), **values)

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        finished.set()

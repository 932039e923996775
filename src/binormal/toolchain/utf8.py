"""Calls a function in a Python that reads text as UTF-8. One that is already running cannot be switched to that."""

import codecs
import locale
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import TypeVar

Result = TypeVar("Result")


def is_utf8() -> bool:
    return codecs.lookup(locale.getpreferredencoding(False)).name == "utf-8"


def called_in_utf8(function: Callable[..., Result], *arguments: object) -> Result:
    command, call = [sys.executable, "-P", "-X", "utf8", "-m", __name__], pickle.dumps((function, arguments))
    done = subprocess.run(command, input=call, capture_output=True, check=False)
    if done.returncode:
        raise RuntimeError(done.stderr.decode(errors="replace"))
    return pickle.loads(done.stdout)


if __name__ == "__main__":
    called, given = pickle.load(sys.stdin.buffer)
    with redirect_stdout(sys.stderr):
        result = called(*given)
    pickle.dump(result, sys.stdout.buffer)

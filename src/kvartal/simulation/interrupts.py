"""Putting off Ctrl-C for a moment."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits for the end of the block. A process started in it never hears one."""
    caught: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, lambda number, _frame: caught.append(number))
            stack.callback(signal.signal, signal.SIGINT, handler)
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if caught:
        signal.raise_signal(signal.SIGINT)

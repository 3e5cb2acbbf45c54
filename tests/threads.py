"""Running calls on several threads at once."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def together(*calls):
    """Start the calls at the same moment. An error in any of them is raised here."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))

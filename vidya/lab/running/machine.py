"""The machine that a run is timed on, in a line."""

import os
import platform
import re
from contextlib import suppress
from functools import cache
from pathlib import Path


@cache
def this_machine() -> str:
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    return f"{_processor()}, {os.cpu_count()} cores, {system}"


def _processor() -> str:
    with suppress(OSError):  # only Linux has the file, and there `platform` knows no model
        if model := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return model[1]
    return platform.processor() or "An unknown processor"

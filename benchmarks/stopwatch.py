"""Runs a command, then prints its seconds and peak bytes as a last line.

A child's peak memory starts at its parent's, so the parent has to be this small.
"""

import os
import sys
import time

if __name__ == "__main__":
    began = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"\n{time.perf_counter() - began} {peak}")
    sys.exit(os.waitstatus_to_exitcode(status))

"""The child process in which a server makes an automatic backup."""

import os
import signal
import sys
import threading

from daicho.commands.site import reaching_database
from rules.refusal import Refusal


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    try:
        with reaching_database():
            from exchange.backups.making import make_if_wanted

            # Only now, or on a busy machine it could take a minute just to start.
            if sys.platform != "win32":
                os.nice(10)
            make_if_wanted()
    except Refusal as refusal:
        sys.exit(" ".join(str(refusal).split()))


def _end_with_the_server() -> None:
    """The next backup clears away whatever this one leaves."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()

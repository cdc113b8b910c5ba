"""The thread, in each of the server's processes, that looks for what Discord is owed."""

import logging
import threading

from django.db import connection

from exchange.discord.models import Channel
from exchange.discord.sending import send_a_round

# In seconds. Whatever is written between two looks goes in one message.
BETWEEN_LOOKS, WHILE_UNUSED, AFTER_A_FAILURE, TO_FINISH = 1, 5, 10, 1.5


class Courier:
    def __init__(self) -> None:
        self._is_stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="discord", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """A message that is sent and not yet recorded would be sent again, so it may finish."""
        self._is_stopped.set()
        self._thread.join(TO_FINISH)

    def _run(self) -> None:
        wait = BETWEEN_LOOKS
        while not self._is_stopped.wait(wait):
            try:
                wait = self._look()
            except Exception as error:
                logging.getLogger(__name__).error("Cannot look for what to post: %s", error)
                connection.close()
                wait = AFTER_A_FAILURE

    def _look(self) -> int:
        if not Channel.objects.filter(is_dead=False).exists():
            return WHILE_UNUSED
        return 0 if send_a_round() else BETWEEN_LOOKS

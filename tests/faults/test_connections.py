from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection


def test_a_thread_that_ends_gives_up_its_connection(client, transactional_db):
    def serve_one_request():
        assert client.get("/healthz").status_code == 200
        return connection.connection

    with ThreadPoolExecutor(1) as thread:
        kept = thread.submit(serve_one_request).result()
        kept.execute("SELECT 1")
    with pytest.raises(connection.Database.Error, match="closed"):
        kept.execute("SELECT 1")

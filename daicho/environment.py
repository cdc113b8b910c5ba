"""What the settings read from outside: the data folder, the secret key and the database."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs

from rules.refusal import Refusal


def named_data_dir() -> Path:
    named = os.environ.get("DAICHO_DATA_DIR") or platformdirs.user_data_dir("daicho", False)
    return Path(named).expanduser().resolve()


def data_dir() -> Path:
    folder = named_data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot use {folder} as the data folder: {error.strerror}.") from error
    return folder


def backups_dir(data: Path) -> Path | None:
    """Where automatic backups go, unless they are turned off. Nothing is made."""
    named = os.environ.get("DAICHO_BACKUPS", "").strip()
    if named.lower() in ("off", "no", "none", "false", "0"):
        return None
    # A relative path starts from the data folder, so that every command means the same place.
    return data / Path(named or "backups").expanduser()


def secret_key(folder: Path) -> str:
    if given := os.environ.get("DAICHO_SECRET_KEY"):
        return given
    file = folder / "secret-key"
    if not file.exists():
        # Written whole and then linked, so that processes starting together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            with suppress(FileExistsError):
                os.link(draft.name, file)
    return file.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if url and urlsplit(url).scheme not in ("postgres", "postgresql", "sqlite"):
        raise Refusal("DATABASE_URL must start with postgres:// or sqlite://.")
    config: dict[str, Any] = (
        environ.Env.db_url_config(url)
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "daicho.sqlite3"}
    )
    if "postgresql" in config["ENGINE"]:
        # Each thread keeps a connection. A pool would make every request wait out its timeout while
        # Postgres is away, and back off for minutes before it noticed the return.
        options: dict[str, Any] = {"connect_timeout": 3}
        # Postgres takes longer to plan most of our queries than to run them.
        options |= {"server_side_binding": True, "prepare_threshold": 2}
        # A pooler such as PgBouncer may answer a cursor's next fetch on another connection.
        config |= {"CONN_HEALTH_CHECKS": True, "DISABLE_SERVER_SIDE_CURSORS": True}
    else:
        # Without these three, two phones that write at once get "database is locked". A write
        # waits its turn for longer than any other can last.
        options = {
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 600,
        }
    return config | {"CONN_MAX_AGE": None, "OPTIONS": options | config.get("OPTIONS", {})}


def sqlite_file() -> Path | None:
    """Where the database is or would be, unless it is Postgres. Nothing is made."""
    config = database(named_data_dir())
    return Path(config["NAME"]) if "sqlite" in config["ENGINE"] else None


def keep_files_private() -> None:
    """The data folder may be one that others can read, and the database holds every secret."""
    os.umask(0o077)
    if database := sqlite_file():
        for ending in ("", "-wal", "-shm"):
            # It may not be there yet, or be on a disk that has no permissions.
            with suppress(OSError):
                if (file := Path(f"{database}{ending}")).is_file():
                    file.chmod(0o600)


def public_url() -> str:
    """The address at which a proxy serves Daicho, or nothing."""
    url = os.environ.get("DAICHO_URL", "").rstrip("/")
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise Refusal("DAICHO_URL is an address with no path, such as https://daicho.example.")
    return url


def discord_origin() -> str:
    url = os.environ.get("DAICHO_DISCORD_ORIGIN", "").rstrip("/") or "https://discord.com"
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path:
        raise Refusal(
            "DAICHO_DISCORD_ORIGIN is an address with no path, as https://discord.com is."
        )
    return url


def is_in_container() -> bool:
    return os.environ.get("DAICHO_IN_CONTAINER") == "1"


def bundled(name: str) -> Path:
    """A wheel keeps templates and static files inside this package; a checkout, beside it."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name

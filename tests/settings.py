import atexit
import os
import shutil
import socket
import tempfile

os.environ["DAICHO_DATA_DIR"] = tempfile.mkdtemp(prefix="daicho-test-")
atexit.register(shutil.rmtree, os.environ["DAICHO_DATA_DIR"], ignore_errors=True)
for name in (
    "DAICHO_URL",
    "DAICHO_BACKUPS",
    "DAICHO_LAN_URL",
    "DAICHO_IN_CONTAINER",
    "DAICHO_DEBUG",
    "DAICHO_SECRET_KEY",
):
    os.environ.pop(name, None)

# No test may reach Discord. This port is held and never listened on, so it refuses every caller.
_no_discord = socket.socket()
_no_discord.bind(("127.0.0.1", 0))
atexit.register(_no_discord.close)
os.environ["DAICHO_DISCORD_ORIGIN"] = f"http://127.0.0.1:{_no_discord.getsockname()[1]}"

from daicho.settings import *  # noqa: E402, F403
from daicho.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Compressing the files, and listing them for each new client, are left to the real server's tests.
STORAGES = {
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.ManifestStaticFilesStorage"}
}
WHITENOISE_AUTOREFRESH = True
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that other threads and the browser tests' server can open it too.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

import os
from datetime import timedelta
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from daicho import environment

DATA_DIR = environment.data_dir()
# Emptied at will, so its name is one that no other program would use in a shared folder.
CACHE_DIR = DATA_DIR / "daicho-cache"
BACKUPS_DIR = environment.backups_dir(DATA_DIR)
BACKUP_STATE_DIR = DATA_DIR / "daicho-backup-state"
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEBUG = os.environ.get("DAICHO_DEBUG") == "1"

PUBLIC_URL = environment.public_url()
# `serve` sets this when it listens beyond loopback, where phones reach it by any name.
LAN_URL = os.environ.get("DAICHO_LAN_URL", "")
# The image sets this. A container's own addresses are of no use to anyone outside it.
IN_CONTAINER = environment.is_in_container()
DISCORD_ORIGIN = environment.discord_origin()
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = ["*"] if LAN_URL or IN_CONTAINER else LOOPBACK_HOSTS
if PUBLIC_URL:
    ALLOWED_HOSTS = [str(urlsplit(PUBLIC_URL).hostname), *LOOPBACK_HOSTS]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    # A container or a load balancer asks this directly, not through the proxy.
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    # HSTS for subdomains, and preloading, would bind other sites under the host's domain.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "daicho",
    "exchange.discord",
    "war",
    "play.letters",
    "play.plans",
    "play.petitions",
    "play",
    "world.handouts",
    "world.calendar",
    "world.threads",
    "world.ties",
    "world.people",
    "world.places",
    "world",
    "characters.library",
    "characters.notes",
    "characters.review",
    "characters.experience",
    "characters.favors",
    "characters.pips",
    "characters",
    "campaigns.pictures",
    "campaigns.catalogue",
    "campaigns.factions",
    "campaigns.chronicle",
    "campaigns.sessions",
    "campaigns",
    "accounts",
    "pages",
    "axes",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "pages.sending.telling_where_to_go",
    "accounts.cookies.dropping_garbled",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "characters.notes.mentions.guarding_secrets",
    "axes.middleware.AxesMiddleware",
    "daicho.views.OutageMiddleware",
]
ROOT_URLCONF = "daicho.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [environment.bundled("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "environment": "pages.templating.environment",
            "context_processors": [
                "pages.templating.context",
                "exchange.backups.troubles.context",
                "war.templating.context",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "pages.responses.layout",
                "campaigns.access.seat_context",
                "campaigns.views.live.context",
                "play.prompts.context",
                "world.lore.sections.context",
                "world.ties.templating.context",
                "world.threads.reading.context",
                "world.people.page.context",
                "play.petitions.reading.context",
                "characters.notes.mentions.context",
            ],
        },
    }
]
WAYS_OF_PLAYING = {"table": "play.way.AtATable", "war": "war.way.ByPost"}
FORM_RENDERER = "pages.forms.Renderer"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

STATIC_URL = "/static/"
STATIC_ROOT = CACHE_DIR / "static"
STATICFILES_DIRS = [environment.bundled("static")]
STORAGES = {"staticfiles": {"BACKEND": "daicho.assets.Storage"}}
# The originals are served too, for when there was no room to make the copies.
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
# An import's preview carries its file, of up to 10 MB, in Base64.
DATA_UPLOAD_MAX_MEMORY_SIZE = 16_000_000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
CSRF_FAILURE_VIEW = "daicho.views.stale_form"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60

# Name and address together: a whole table often shares one address, and a name alone would let
# anyone lock its owner out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = "accounts.throttling.tries_allowed"
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_CALLABLE = "accounts.views.locked"
AXES_CLIENT_IP_CALLABLE = "accounts.throttling.place_of"
AXES_USERNAME_CALLABLE = "accounts.throttling.attempted_name"

LANGUAGE_CODE = "en"
USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "root": {"handlers": ["stderr"]},
    # Below this level they log each address that they ask, and a webhook's is a secret.
    "loggers": {"httpx": {"level": "WARNING"}, "httpcore": {"level": "WARNING"}},
}

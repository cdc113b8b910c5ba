import gc

from django.core.handlers.wsgi import WSGIHandler

from daicho import assets
from daicho.commands.site import start_django

start_django()
assets.collect()
application = WSGIHandler()
# What is loaded by now lives for ever, and a request leaves little garbage in cycles.
gc.freeze()
gc.set_threshold(20_000)

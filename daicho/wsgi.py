from django.core.handlers.wsgi import WSGIHandler

from daicho import assets
from daicho.commands.site import start_django

start_django()
assets.collect()
application = WSGIHandler()

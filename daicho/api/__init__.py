"""The JSON API. Only `urls` is imported at start-up; django-ninja loads on the first call."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_cache_control

from campaigns.pictures.models import Picture


def picture_response(request: HttpRequest, picture: Picture) -> HttpResponse:
    """A browser may keep it, but must ask each time, since it may have become a secret again."""
    etag = f'"{picture.digest}"'
    response = get_conditional_response(request, etag=etag) or HttpResponse(
        bytes(picture.webp), content_type="image/webp"
    )
    response["ETag"] = etag
    patch_cache_control(response, private=True, no_cache=True)
    return response

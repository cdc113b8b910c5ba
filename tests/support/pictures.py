from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from pages.pictures import whole_webp
from world.places.editing import save_place
from world.places.mapping import pin_place, set_map, share_map


def upload(colour="red", size=(40, 20)):
    Image.new("RGB", size, colour).save(file := BytesIO(), "PNG")
    return SimpleUploadedFile("picture.png", file.getvalue())


def dot(colour="red"):
    return whole_webp(upload(colour))


def known_map(place, *, by):
    share_map(map_ := set_map(place, picture=dot(), by=by), is_secret=False, by=by)
    return map_


def pinned_map(place, *, by):
    pond = save_place(None, name="Pond", by=by)
    return pin_place(known_map(place, by=by), pond, across=500, down=500, by=by)


def uploads(seat, button, picture, **fields):
    url, data = seat.fills(button, fields)
    return seat.sends(url, data | {"picture": picture})

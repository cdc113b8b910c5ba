import hashlib

from django.db.models import Sum
from django.db.models.functions import Length

from campaigns.chronicle.writing import Writer
from campaigns.pictures.models import Picture
from pages.pictures import Encoded
from rules.refusal import Refusal

# In Base64 this is 400 MB, so the campaign's archive stays small enough to be restored.
MOST_MB = 300


def store_picture(writer: Writer, encoded: Encoded) -> Picture:
    pictures, digest = writer.campaign.pictures, hashlib.sha256(encoded.webp).hexdigest()
    if stored := pictures.defer("webp").filter(digest=digest).first():
        return stored
    held = pictures.aggregate(size=Sum(Length("webp"), default=0))["size"]
    if held + len(encoded.webp) > MOST_MB * 10**6:
        raise Refusal(f"A campaign holds at most {MOST_MB} MB of pictures.", field="picture")
    return pictures.create(digest=digest, **encoded._asdict())

from collections import Counter
from urllib.parse import parse_qsl, urldefrag, urljoin, urlsplit

from django.urls import resolve

# These have a page for each of hundreds of entries, for each character.
ALIKE, MOST_ALIKE = {"pick", "picker"}, 6


def crawl(visitor, start, most_of_a_kind=1000, also=()):
    """Open every page and htmx partial that links lead to, and yield the visitor at each."""
    queue, found, kinds = [start, *also], {start}, Counter()
    while queue:
        url = queue.pop()
        yield visitor.opens(url)
        for link in visitor.tree.xpath("//a/@href | //@hx-get", smart_strings=False):
            target = urldefrag(urljoin(visitor.url, link)).url
            if target.startswith(start) and target not in found:
                found.add(target)
                parts = urlsplit(target)
                kind = resolve(parts.path).url_name, *(name for name, _ in parse_qsl(parts.query))
                kinds[kind] += 1
                is_enough = kind[0] in ALIKE and kinds[kind] > MOST_ALIKE
                if kinds[kind] <= most_of_a_kind and not is_enough:
                    queue.append(target)

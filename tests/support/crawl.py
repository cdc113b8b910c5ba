from collections import Counter
from urllib.parse import parse_qsl, urldefrag, urljoin, urlsplit

from django.urls import resolve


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
                if kinds[kind] <= most_of_a_kind:
                    queue.append(target)

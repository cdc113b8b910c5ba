"""Backups and archives as their documented format has them, read and altered without our reader."""

import hashlib
import json
from io import BytesIO
from zipfile import ZipFile


def opened(data):
    with ZipFile(BytesIO(data)) as zipped:
        manifest = json.loads(zipped.read("manifest.json"))
        lines = {label: zipped.read(f"{label}.jsonl").splitlines() for label in manifest["tables"]}
    return manifest, {label: list(map(json.loads, rows)) for label, rows in lines.items()}


def altered(data, change, checksums=True):
    manifest, tables = opened(data)
    change(manifest, tables)
    with ZipFile(file := BytesIO(), "w") as zipped:
        for label, rows in tables.items():
            text = "".join(json.dumps(row) + "\n" for row in rows).encode()
            zipped.writestr(f"{label}.jsonl", text)
            if checksums:
                digest = hashlib.sha256(text).hexdigest()
                manifest["tables"][label] = {"rows": len(rows), "sha256": digest}
        zipped.writestr("manifest.json", json.dumps(manifest))
    return file.getvalue()


def setting(label, place=0, **values):
    return lambda manifest, tables: tables[label][place].update(values)

from pathlib import Path

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/backup.zip"))
assert RELEASES, "The frozen releases are missing."


def frozen(pattern):
    return [file for release in RELEASES for file in sorted(release.glob(pattern))]


def named(file):
    return f"{file.parent.name}/{file.name}"

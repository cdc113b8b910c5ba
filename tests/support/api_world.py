"""A small world, made through the API, and a sound request for each of the world's operations."""

from daicho.api.root import specification
from tests.support.script import Script

# The operations with these tags are walked by tests/daicho/api/test_world.py.
WORLD_TAGS = ("The library", "People", "Ties", "Threads", "Clues", "Places")


def make(script, path, **body):
    answer = script.calls("POST", path, body)
    assert answer.status_code == 200, answer.content
    return answer.json()["id"]


def furnish_world(table):
    """All of it is in the open, and the player's Sōta knows the clue."""
    gm, sota, aki = Script(table.gm.member), table.samurai(), table.samurai("Aki", table.other)
    seen = {"seen_by": "everyone"}
    person = make(gm, "/people", name="Doji Shizu", wants="Rice")
    thread = make(gm, "/threads", name="Tax rice", segments=6, **seen)
    clue = make(gm, "/clues", name="The seal is forged", thread=thread)
    make(gm, f"/clues/{clue}/give", to=[sota.pk])
    ends = {"source": f"character-{person}", "target": f"character-{sota.pk}"}
    return {
        "slug": table.campaign.slug,
        "character_id": sota.pk,
        "other_id": aki.pk,
        "person_id": person,
        "thread_id": thread,
        "clue_id": clue,
        "tie_id": make(gm, "/ties", word="rival", **ends, **seen),
        "place_id": make(gm, "/places", name="The garden", **seen),
        "original_key": make(gm, "/library", name="Fan", kind="Item"),
    }


def sound_bodies(ids):
    """By the end of each path that is written to."""
    sota, aki = ids["character_id"], ids["other_id"]
    return {
        "/library": {"name": "Jade", "kind": "Item", "tags": ["old"], "uses": 2},
        "{original_key}": {"text": "Old", "when": "toggled"},
        "{original_key}/give": {"characters": [sota]},
        "/people": {"name": "Ide Tan", "office": "Envoy", "place": ids["place_id"]},
        "{person_id}": {"manner": "Curt", "hides": "Debts", "description": "Tall"},
        "/attitudes": {"character": sota, "attitude": "wary", "note": "A duel"},
        "{person_id}/reveal": {"what": "wants"},
        "/ties": {"source": f"character-{sota}", "target": f"character-{aki}", "word": "kin"},
        "{tie_id}": {"word": "enemy", "note": "Since spring"},
        "/threads": {"name": "The duel", "segments": 4},
        "{thread_id}": {"gm_text": "Soon", "segments": 8},
        "/clock": {"steps": 1},
        "/clues": {"name": "Ash on the mat", "thread": ids["thread_id"]},
        "{clue_id}": {"text": "Badly", "person": ids["person_id"]},
        "{clue_id}/give": {"to": [aki]},
        "/pass-on": {"teller": sota, "to": [aki]},
        "/places": {"name": "The pond", "parent": ids["place_id"]},
        "{place_id}": {"name": "The old garden"},
        "/party": {"place": ids["place_id"]},
    }


def world_operations(ids):
    bodies = sound_bodies(ids)
    for path, methods in specification()["paths"].items():
        for method, operation in methods.items():
            if operation["tags"][0] in WORLD_TAGS:
                ends = [body for end, body in bodies.items() if path.endswith(end)]
                yield method.upper(), path.format(**ids), "" if method == "get" else ends[0]

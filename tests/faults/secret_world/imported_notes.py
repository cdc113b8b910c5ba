from pathlib import PurePosixPath

from exchange.notes.bringing_in import bring_in
from exchange.notes.vault import vault_of


def play(story):
    if story.has_secrets:
        text = f"---\noffice: {story.word}\nparent: {story.word}\n---\n[[{story.word} spy]]"
        names = (f"People/{story.word} spy", "Factions/Crane Clan", f"Places/{story.word} den")
        vault = vault_of({PurePosixPath(f"{name}.md"): text.encode() for name in names})
        bring_in(vault, vault.guesses(), by=story.gm)

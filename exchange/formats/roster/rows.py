"""One row of a roster, as a dossier."""

import re
from itertools import zip_longest

from exchange.decoding import as_json
from exchange.dossier import LONGEST_NAME, Depth, Dossier, Reading
from exchange.formats.fight_figures import attack_cells, take_attacks, take_figure, take_wounds
from exchange.formats.roster.cells import number_in, parts, whole_in
from exchange.formats.roster.columns import NUMBERS, THE_GMS, Column
from exchange.formats.roster.secrets import VERBATIM, says_secret, unmarked, without_asides
from exchange.formats.spreadsheets import Merged, Unreadable, cell_name, joined_again
from exchange.parts import AbilityPart, SkillPart
from exchange.sheets import pools_of
from exchange.skills import bare, skill_and_emphases
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.sheet import HIGHEST_RANK
from rules.words import listed, plain

BLANKS = ("", "-", "—", "n/a", "na", "none", "null")
FOOTERS = ("total", "totals", "sum", "average", "grandtotal")
DEPTHS: dict[Depth, str] = {"face": "Face", "block": "Stat block", "sheet": "Full"}
FIXED = " (fixed)"
_LISTS = ("skills", "abilities", "tags", "secret_tags", "spent", "conditions", "known_to")
_CLEARED = ("tags", "spent", "conditions")
_PROSE = ("notes", "gm_notes", "description", "gear", "wants", "hides")
_OF_A_PERSON = ("office", "manner", "place", *THE_GMS)
_STATES = {"active": "active", "alive": "active", "retired": "retired", "dead": "dead"}
_TICKS = dict.fromkeys(("yes", "y", "x", "true", "1", "✓", "✔"), True)
_TICKS |= dict.fromkeys(("no", "n", "false", "0"), False)
_IS_NPC = {"npc": True, "pc": False, "player": False, "playercharacter": False}


class RowReader:
    def __init__(self, rules: Ruleset, reading: Reading, number: int, delimiter: str) -> None:
        self.rules, self.reading, self.number, self.delimiter = rules, reading, number, delimiter
        self.dossier = Dossier(name="", catalogue=bool(rules.catalogue))
        self.rings: dict[str, int] = {}
        self.experience: dict[str, int] = {}
        # By track. What these figures mean is settled for the whole roster at once.
        self.harm: dict[str, int] = {}
        self.strikes = {"attack": "", "damage": ""}
        # The headings of the cells that had no place.
        self.unknown: list[str] = []

    def read(self, columns: list[Column], cells: list[str]) -> bool:
        """Reads one row, and returns False if it is blank, a remark or a total."""
        dossier = self.dossier
        filled = [cell for cell in cells if cell and not isinstance(cell, Merged)]
        is_beside = [isinstance(cell, Merged) and cell.is_beside for cell in cells]
        is_remark = len(filled) == 1 and (filled[0].startswith("#") or any(is_beside))
        if not filled:
            return False
        self._must_be_readable(columns, cells)
        if not self.reading.is_own and (bare(filled[0]) in FOOTERS or is_remark):
            self.reading.warnings.append(f"Row {self.number} (“{filled[0][:40]}”) was left out.")
            return False
        cells = ["" if beside else cell for cell, beside in zip(cells, is_beside, strict=True)]
        # What the row says in its own notes comes before what is set aside there.
        pairs = _whole_cells(columns, cells)
        for column, cell in sorted(pairs, key=lambda pair: pair[0].sort not in _PROSE):
            try:
                self._take(column, cell)
            except Refusal as why:
                raise Refusal(f"Row {self.number}, column “{column.heading}”: {why}") from why
        if not dossier.name:
            raise Refusal(f"Row {self.number} has no name. Give it one, or empty the row.")
        if self.delimiter and any(column.sort in NUMBERS for column in columns[len(cells) :]):
            lacking = columns[len(cells)].heading
            dossier.warn(f"Row {self.number} ends before the column “{lacking}”")
        self._spread_rings()
        self._settle_attacks()
        self._settle_experience()
        return True

    def _must_be_readable(self, columns: list[Column], cells: list[str]) -> None:
        if self.delimiter and any(cells[len(columns) :]):
            cause = f"A cell with a “{self.delimiter}” in it needs quotes around it"
            raise Refusal(f"Row {self.number} has more cells than there are headings. {cause}.")
        headings = {place: f" (“{c.heading}”)" for place, c in enumerate(columns) if c.heading}
        faults = [
            f"Cell {cell_name(self.number, place)}{headings.get(place, '')} {cell.why}."
            for place, cell in enumerate(cells)
            if isinstance(cell, Unreadable)
        ]
        if faults:
            raise Refusal(" ".join(faults[:5]))

    def _take(self, column: Column, cell: str) -> None:
        sort = column.sort
        may_be_blank = sort in (*NUMBERS, *_LISTS, *_OF_A_PERSON, "strike")
        if not cell or (may_be_blank and plain(cell).lower() in BLANKS):
            # "None" clears them, and so does emptying the tags of an export.
            if (cell and sort in _CLEARED) or (sort == "tags" and self.reading.is_own):
                setattr(self.dossier, sort, getattr(self.dossier, sort))
            return
        is_verbatim = cell.startswith(VERBATIM) or sort in ("", "gm_notes", "whole", *THE_GMS)
        cell = cell.removeprefix(VERBATIM) if is_verbatim else self._open_part(column, cell)
        if not cell:
            return
        line = " ".join(cell.split())
        if sort in _PROSE:
            setattr(self.dossier, sort, f"{getattr(self.dossier, sort)}\n\n{cell}".strip())
        elif sort in NUMBERS:
            self._take_number(column, line)
        elif sort in _LISTS:
            for part in parts(cell):
                self._take_part(column, part, is_verbatim)
        elif not self._take_line(column, line):
            self.dossier.keep_secret(column.heading, cell)
            if not (column.is_secret or sort == "hidden"):
                self.unknown.append(column.heading)

    def _open_part(self, column: Column, cell: str) -> str:
        """What is left of a cell, once whatever it marks as secret has gone to the GM's note."""
        cell, asides = without_asides(cell)
        for aside in asides:
            self.dossier.keep_secret(column.heading, aside)
        rest, is_marked = unmarked(cell)
        if not is_marked or column.sort in (*_LISTS, "faction"):
            return cell
        if column.sort in ("name", "sort"):
            self.dossier.is_hidden = True
            return rest
        self.dossier.keep_secret(column.heading, cell)
        return ""

    def _take_number(self, column: Column, line: str) -> None:
        dossier, key = self.dossier, column.key
        match column.sort:
            case "ranks" if not line.endswith(FIXED):
                dossier.ranks[key] = whole_in(re.sub(r"(?i)^rank\s*", "", line), HIGHEST_RANK)
            case "traits" | "ranks":
                dossier.traits[key] = whole_in(line.removesuffix(FIXED), HIGHEST_RANK)
            case "ring":
                self._take_ring(key, line)
            case "tracks" if key == "wounds" and re.search(r"(?i)\d.*(\+ ?\d|dead)", line):
                take_wounds(dossier, line, self.rules)
            case "tracks":
                self.harm[key] = whole_in(line, 999)
            case "taken":
                dossier.tracks[key] = whole_in(line, 999)
            case "scales":
                scale = self.rules.scales[key]
                dossier.scales[key] = scale.show(scale.read(str(number_in(line))))
            case "koku":
                dossier.koku = number_in(re.sub(r"(?i)\s*koku$", "", line))
            case "skill":
                self._learn(key, whole_in(line, HIGHEST_RANK), [])
            case _:
                self.experience[column.sort] = whole_in(line, 100_000, lowest=-100_000)

    def _take_ring(self, key: str, line: str) -> None:
        """Reads a Ring written as “2”, or as the books print it, “2 (Agility 3)”."""
        figure, *named = re.split(r"(?<=\d)[\s,;(]+(?=[^\W\d])", plain(line).removesuffix(")"))
        self.rings[key] = whole_in(figure if named else line, HIGHEST_RANK)
        ring = next(each for each in self.rules.rings if each.key == key)
        for part in named:
            found = re.fullmatch(r"([^\W\d]{3,})[\s.:]*(\d+)", part)
            traits = [t for t in ring.traits if found and bare(t.name).startswith(bare(found[1]))]
            if not (found and traits):
                known = listed((trait.name for trait in ring.traits), "or")
                raise Refusal(f"“{part[:40]}” is not {known} with its Rank.")
            self.dossier.traits.setdefault(traits[0].key, whole_in(found[2], HIGHEST_RANK))

    def _take_part(self, column: Column, part: str, is_verbatim: bool) -> None:
        dossier = self.dossier
        rest, is_secret = (part, False) if is_verbatim else unmarked(part)
        is_secret |= column.is_secret
        match column.sort:
            case "abilities":
                dossier.abilities.append(AbilityPart.named(rest, column.key, is_secret=is_secret))
            case "tags" if not is_secret:
                dossier.tags = [*dossier.tags, rest]
            case "tags" | "secret_tags":
                dossier.secret_tags = [*dossier.secret_tags, rest]
            case _ if is_secret:
                dossier.keep_secret(column.heading, part)
            case "skills":
                self._take_skill(part)
            case "known_to" if bare(part) in ("everyone", "all"):
                dossier.is_hidden = bool(dossier.is_hidden)
            case "known_to":
                dossier.is_hidden = True
                if bare(part) not in ("gm", "gmonly", "nobody"):
                    dossier.known_to.append(part)
            case "spent":
                dossier.spent = dossier.spent | _counted(part, pools_of(self.rules))
            case "conditions":
                names = {each.key: each.name for each in self.rules.conditions}
                dossier.conditions = dossier.conditions | _counted(part, names)

    def _take_line(self, column: Column, line: str) -> bool:
        """Puts one cell into the dossier, and returns whether it was understood."""
        dossier, word = self.dossier, bare(line) or line
        inward = listed(scale.name for scale in self.rules.scales.values() if scale.inward)
        match column.sort:
            case "name":
                if len(line) > LONGEST_NAME:
                    raise Refusal(f"a name is at most {LONGEST_NAME} characters.")
                dossier.name = line
            case "details":
                dossier.details[column.key] = line
            case "office" | "manner" | "place" if not getattr(dossier, column.sort):
                setattr(dossier, column.sort, line)
            case "attitudes" if column.key not in dossier.attitudes:
                dossier.attitudes[column.key] = line
            case "strike":
                self.strikes[column.key] = line
            case "figure" if column.key == "reduction" or plain(line).lower() not in BLANKS:
                take_figure(dossier, column.key, line, self.rules)
            case "figure":
                pass
            case "player":
                dossier.player = line
            case "faction":
                dossier.faction, is_marked = unmarked(line)
                if is_marked or self.reading.is_own:
                    dossier.faction_is_hidden = is_marked
            case "school_and_rank":
                self._take_school(line)
            case "sort" | "is_npc" if word in _IS_NPC | _TICKS:
                dossier.is_npc = (_IS_NPC | _TICKS)[word]
            case "sort" | "is_npc" | "state" if says_secret(line):
                dossier.is_hidden = True
                return word in ("hidden", "secret", "hiddennpc", "secretnpc")
            case "state" if word in _STATES:
                dossier.state = _STATES[word]  # type: ignore[assignment]
            case "hidden" | "shown" if word in _TICKS:
                is_hidden = _TICKS[word] == (column.sort == "hidden")
                dossier.is_hidden = bool(dossier.is_hidden) or is_hidden
            case "hidden" if word == bare(inward):
                dossier.hides_inward_scales = True
            case "hidden" | "shown" if says_secret(line) and len(line.split()) <= 2:
                dossier.is_hidden = True
            case "depth" if line in DEPTHS.values():
                dossier.depth = next(k for k, v in DEPTHS.items() if v == line)
            case "whole":
                whole = Dossier.model_validate({"name": "", column.key: as_json(line)})
                had = getattr(dossier, column.key)
                setattr(dossier, column.key, had + getattr(whole, column.key))
            case _:
                return False
        return True

    def _take_school(self, line: str) -> None:
        """Reads “Hida Bushi 2”, “Hida Bushi/2” or “Hida Bushi (Rank 2)”."""
        found = len(line) < 500 and re.fullmatch(
            r"(?i)(.*?)[\s/,(-]*(?:rank\s*)?(\d\d?)\)?", plain(line)
        )
        if school := found[1] if found else line:
            self.dossier.details["school"] = school
        for rank in self.rules.sheets.ranks:
            if found and bare(rank.name) in ("insightrank", "schoolrank"):
                self.dossier.ranks.setdefault(rank.key, whole_in(found[2], HIGHEST_RANK))

    def _take_skill(self, part: str) -> None:
        """“Kenjutsu (Katana) 3”, “Kenjutsu 3 (Katana)” or “Kites 2 [Agility / Social]”."""
        part, _, manner = part.removesuffix("]").partition("[")
        part = part.strip()
        found = len(part) < 3000 and re.fullmatch(
            r"(.*?[^\s:=\d])[\s:=]*(\d{1,3}|\(\d{1,3}\))\s*(\(.*\))?\.?", plain(part)
        )
        if not found:
            raise Refusal(f"“{part[:60]}” has no Rank. Write each skill as Etiquette 2.")
        name, emphases = skill_and_emphases(
            self.rules, re.sub(r"(?i)\s+(rank|-)$", "", " ".join(found[1].split()))
        )
        after = list(parts((found[3] or "")[1:-1]))
        skill = self._learn(name, whole_in(found[2].strip("()"), HIGHEST_RANK), emphases + after)
        for word in filter(None, manner.split("/")):
            ratings = self.rules.sheets.ratings(self.rules.sheets.new_sheet("")).values()
            if rating := next((r for r in ratings if bare(r.name) == bare(word)), None):
                skill.trait = rating.key
            elif bare(word) == "social":
                skill.social = True
            else:
                raise Refusal(f"“{word[:40]}” is no Trait to roll {name} with.")

    def _learn(self, name: str, rank: int, emphases: list[str]) -> SkillPart:
        skill = self.dossier.skills.setdefault(name, SkillPart(rank=rank))
        if skill.rank != rank:
            raise Refusal(f"{name} is given twice, at {skill.rank} and at {rank}.")
        skill.emphases += emphases
        return skill

    def _spread_rings(self) -> None:
        """A Ring's column sets those of its Traits that have none."""
        traits = self.dossier.traits
        for ring in self.rules.rings:
            if (rank := self.rings.get(ring.key)) is not None:
                lowest = min(traits.setdefault(trait.key, rank) for trait in ring.traits)
                if lowest != rank:
                    self.dossier.warn(
                        f"{ring.name} is given as {rank}, but its Traits make {lowest}"
                    )

    def _settle_attacks(self) -> None:
        """An export has his attacks in full too, and those stand unless these cells were edited."""
        dossier, (attack, damage) = self.dossier, self.strikes.values()
        if (attack, damage) == attack_cells(dossier.attacks):
            return
        if dossier.is_npc or not (dossier.says("is_npc") or dossier.player):
            take_attacks(dossier, [attack], [damage], self.rules)
            return
        for label, cell in (("Attack", attack), ("Damage", damage)):
            if cell:
                dossier.set_aside(label, cell, "follows from the weapon of a player's character")

    def _settle_experience(self) -> None:
        given = self.experience
        total, spent = given.get("xp_total"), given.get("xp_spent")
        if "xp" in given:
            self.dossier.xp = given["xp"]
        elif total is not None:
            self.dossier.xp = total - (spent or 0)
        told = [f"{n} XP {what}" for n, what in ((spent, "spent"), (total, "earned")) if n]
        if told:
            self.dossier.note("Experience", ", ".join(told))


def _whole_cells(columns: list[Column], cells: list[str]) -> list[tuple[Column, str]]:
    """Each cell under its column. A text too long for one cell goes on in the next."""
    pairs: list[tuple[Column, str]] = []
    for place, (column, cell) in enumerate(zip_longest(columns, cells), 1):
        if column and column.sort == "continued" and pairs and pairs[-1][0].heading == column.key:
            pairs[-1] = pairs[-1][0], joined_again(pairs[-1][1], cell or "")
        else:
            named = column if column and column.heading else Column(f"Column {place}")
            pairs.append((named, cell or ""))
    return pairs


def _counted(part: str, names: dict[str, str]) -> dict[str, int]:
    """“Void Point 2” by its key. One that is not listed is set aside when the dossier is fitted."""
    name = part.rstrip("0123456789")
    count = whole_in(part.removeprefix(name) or "1", 999)
    keys = (key for key, own in names.items() if bare(name) in (bare(own), bare(own) + "s", key))
    return {next(keys, name.strip()): count}

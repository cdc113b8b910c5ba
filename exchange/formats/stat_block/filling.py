"""One stat block, as a dossier. What is not understood goes to the GM's note."""

import re
from collections import defaultdict

from exchange.dossier import LONGEST_NAME, Dossier
from exchange.formats import fight_figures
from exchange.formats.fight_figures import POOL, in_usual_case, keep_unread
from exchange.formats.roster.secrets import unmarked, without_asides
from exchange.formats.stat_block.blocks import Block
from exchange.formats.stat_block.fields import FIGURE, Field
from exchange.formats.stat_block.labels import FIGURES, PROSE, Label
from exchange.formats.stat_block.lists import (
    before_skills,
    items_in,
    skills_in,
    spells_in,
    value_and_rest,
)
from exchange.formats.stat_block.tidying import BULLET, HEADING
from exchange.parts import AbilityPart, fear_reminder
from exchange.skills import bare, listed_skill
from rules.ruleset import Ruleset
from rules.sheets.sheet import HIGHEST_RANK

LONGEST_SCHOOLS = 500
_FEAR = re.compile(rf"(?im)(?:^|(?<=[,;.){BULLET}-])) ?fear:?\s?\(?(\d\d?)\b\)?")
_RANK_AND_SCHOOL = re.compile(r"(?i)rank \d\d? [^\W\d]+( [^\W\d]+){1,3}")
_SCHOOL = re.compile(r"(?i)(?:rank (\d\d?) )?(.*?)(?:[ /,(-]*(?:rank:? ?)?(\d\d?)\)?)?")


def split_title(title: str) -> tuple[str, str]:
    """ "Genzaburō, rice factor" is a name, and words about him that may be a secret."""
    title = " ".join(title.strip(f"{HEADING}:-— \t").split())
    name, *about = re.split(r", | [-—] |—| (?=[(\[])", title, maxsplit=1)
    return in_usual_case(name.strip(",")), "".join(about)


class BlockReader:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.dossier = rules, Dossier(name="", is_npc=True, catalogue=True)
        self.about = ""
        self._rings: dict[str, int] = {}
        self._strikes: dict[str, list[str]] = defaultdict(list)
        self._seen: set[Label] = set()
        self._unread: list[str] = []

    def read(self, block: Block) -> Dossier:
        dossier = self.dossier
        self._name(block.title)
        self._loose(block.preamble)
        for field in block.fields:
            if field.label.sort in FIGURES:
                self._take_figure(field)
            elif field.label.sort in PROSE:
                self._take_prose(field)
            else:
                value, rest = value_and_rest(field.text, self.rules)
                if field.label.sort in ("name", "detail", "tags"):
                    value, _, rest = field.text.strip().partition("\n")
                elif field.label.sort in ("attack", "damage", "wounds"):
                    value, skills = before_skills(value, self.rules)
                    rest = f"{skills}\n{rest}"
                self._take_words(field, value.strip(" \t,;"))
                self._loose(rest)
        self._spread_rings()
        attacks, damage = self._strikes["attack"], self._strikes["damage"]
        fight_figures.take_attacks(dossier, attacks, damage, self.rules)
        if self._unread:
            dossier.gm_notes = "\n\n".join([*self._unread, dossier.gm_notes]).strip()
            first = " ".join(self._unread[0].split())
            begins = f"“{first[:60]}{'…' if first[60:] or self._unread[1:] else ''}”"
            dossier.warn(f"The rest of the text went to the GM's notes: {begins}")
        return dossier

    def _name(self, title: str) -> None:
        name, self.about = split_title(title)
        if len(name) > LONGEST_NAME:
            self._keep(title)
            return
        self.dossier.name = name
        if self.about:
            self._keep(f"{name}, {self.about}")

    def _keep(self, text: str) -> None:
        text = text.replace(HEADING, "").replace(f"{BULLET} ", "- ").strip(" \t\n,;")
        if re.search(r"\w", text):
            self._unread.append(text)

    def _loose(self, text: str) -> None:
        """Words under no label. A GM's notes give skills and attacks that way."""
        left = []
        for line in text.split("\n"):
            words = re.sub(r"^\(([^()]*)\)$", r"\1", line.strip(f"{BULLET} \t,;")).lstrip(")")
            items = list(items_in(words)) if len(words) < 500 else []
            unread = [item for item in items if not self._take_loose(item)]
            if len(unread) < len(items):
                left.append(", ".join(unread))
            else:
                left.append(line)
        self._keep("\n".join(left))

    def _take_loose(self, item: str) -> bool:
        skills, unread = skills_in(item, self.rules)
        if skills and not unread and all(listed_skill(self.rules, name) for name in skills):
            self.dossier.skills = self.dossier.skills | skills
        elif re.fullmatch(rf"[^\W\d][^\d:]{{1,25}}:? {POOL}( ?/ ?{POOL})?( ?\([^()]*\))?", item):
            self._strikes["attack"].append(item)
        elif self._strikes["damage"] and re.fullmatch(rf"{POOL} ?\([^()]*\)", item):
            # In two columns, another label can come between the lines of his damage.
            self._strikes["damage"].append(item)
        elif _RANK_AND_SCHOOL.fullmatch(item) and "school" not in self.dossier.details:
            self._take_school(item)
        else:
            return self._take_kit(item)
        return True

    def _take_kit(self, item: str) -> bool:
        """Whether it names a weapon or an armor. The first of each is the one in use."""
        for detail in self.rules.details:
            for choice in detail.choices:
                if bare(choice) == bare(item).replace("armour", "armor"):
                    return self.dossier.details.setdefault(detail.key, choice) == choice
        return False

    def _take_figure(self, field: Field) -> None:
        dossier, label, text = self.dossier, field.label, field.text.strip()
        found = FIGURE.match(text)
        figure, rest = (found[0], text[found.end() :]) if found else ("", text)
        if not found:
            figure, _, rest = text.partition("\n")
        elif label.sort == "figure" and (aside := re.match(r"\s*\([^()]*\)", rest)):
            figure, rest = figure + aside[0], rest[aside.end() :]
        if label in self._seen:
            dossier.set_aside(field.written, figure, "is given twice", seen_by="gm")
        elif label.sort == "figure":
            fight_figures.take_figure(dossier, label.key, figure, self.rules)
        elif label.sort == "rank" and rest[:1] == " " and rest[1:2].isalpha():
            # "Rank 3 Bayushi Bushi".
            school, _, rest = rest.partition("\n")
            self._take_school(f"Rank {figure}{school}")
        elif not self._take_number(label, figure):
            self._keep(f"{field.written}: {figure}")
        self._seen.add(label)
        self._loose(rest)

    def _take_number(self, label: Label, figure: str) -> bool:
        dossier, rules = self.dossier, self.rules
        if figure.lower() in ("-", "none"):
            return True
        if label.sort == "scale" and label.key in rules.scales and "k" not in figure.lower():
            dossier.scales = dossier.scales | {label.key: figure.replace(",", ".")}
            return True
        if not (figure.isdecimal() and int(figure) <= HIGHEST_RANK):
            return False
        if label.sort == "ring" and any(ring.key == label.key for ring in rules.rings):
            self._rings[label.key] = int(figure)
        elif label.sort == "trait" and label.key in rules.sheets.traits:
            dossier.traits[label.key] = int(figure)
        elif label.sort == "rank":
            return self._take_rank(label.key, int(figure))
        elif label.sort == "fear":
            return self._take_fear(int(figure))
        else:
            return False
        return True

    def _take_rank(self, which: str, rank: int) -> bool:
        """Either of Insight Rank and School Rank stands for the other, until that is given."""
        ranks = {bare(each.name): each.key for each in self.rules.sheets.ranks}
        keys = [ranks[name] for name in ("insightrank", "schoolrank") if name in ranks]
        for key in keys:
            if key == ranks.get(f"{which}rank") or key not in self.dossier.ranks:
                self.dossier.ranks[key] = rank
        return bool(keys)

    def _take_fear(self, rank: int) -> bool:
        if "Technique" not in self.rules.abilities.kinds:
            return False
        fear = AbilityPart.named(f"Fear {rank}", "Technique", effects=[fear_reminder(rank)])
        self.dossier.abilities.append(fear)
        return True

    def _take_prose(self, field: Field) -> None:
        text = field.text.strip()
        if field.label.sort == "description":
            first, _, rest = text.partition("\n\n")
            described, asides = without_asides(first)
            if unmarked(described)[1]:
                described, asides = "", [first]
            self.dossier.description = " ".join(described.split())
            self._keep("\n".join([*asides, rest]))
            return
        if (fear := _FEAR.search(text)) and self._take_fear(int(fear[1])):
            alone = rf"(?m)^{BULLET}? ?{re.escape(fear[0].strip())}(?:[.,;] ?|$)\n?"
            text = re.sub(alone, "", text)
        if re.search(r"\w", text):
            self._keep(f"{field.written}:\n{text.strip()}")

    def _take_words(self, field: Field, value: str) -> None:
        dossier, label = self.dossier, field.label
        match label.sort:
            case _ if value.lower() in ("", "none", "-"):
                pass
            case "name":
                self._name(value)
            case "attack" | "damage":
                self._strikes[label.sort].append(value)
            case "wounds":
                fight_figures.take_wounds(dossier, value, self.rules)
            case "school" | "detail" if unmarked(value)[1] or without_asides(value)[1]:
                self._keep(f"{field.written}: {value}")
            case "school":
                self._take_school(value)
            case "detail":
                dossier.details[label.key] = in_usual_case(value)
            case "skills":
                skills, unread = skills_in(value, self.rules)
                dossier.skills = dossier.skills | skills
                self._loose(", ".join(unread))
            case "abilities":
                self._take_abilities(label.key, value)
            case "gear":
                dossier.gear = f"{dossier.gear}\n{value}".strip()
                for item in items_in(value):
                    self._take_kit(item)
            case "tags":
                marked = [unmarked(each.lower()) for each in items_in(value)]
                dossier.tags = [tag for tag, is_secret in marked if not is_secret]
                dossier.secret_tags = [tag for tag, is_secret in marked if is_secret]

    def _take_school(self, value: str) -> None:
        value = " ".join(value.split()).rstrip(".,;")
        first, *others = re.split(r"(?<=[\d)]) ?[/,;] ?(?=[^\W\d])", value[:LONGEST_SCHOOLS])
        found = _SCHOOL.fullmatch(first)
        assert found
        school, _, aside = in_usual_case(found[2]).partition(" (")
        details = {each.key: each for each in self.rules.details}
        if school and "school" in details:
            self.dossier.details["school"] = school
        elif school:
            self._keep(f"School: {found[2]}")
        # "Isawa Shugenja (Fire) 2" gives his affinity.
        ring = aside.rstrip(")").title()
        if "affinity" in details and ring in details["affinity"].choices:
            self.dossier.details["affinity"] = ring
        elif aside:
            self._keep(f"School: {value}")
        if rank := int(found[1] or found[3] or 0):
            self._take_rank("school", rank)
        if value[LONGEST_SCHOOLS:] or (others and not (rank and self.rules.catalogue)):
            keep_unread(self.dossier, "School", value)
        if rank and others:
            self._take_later_schools(others, rank)

    def _take_later_schools(self, schools: list[str], rank: int) -> None:
        """Each begins at the Insight Rank after those that the earlier ones took."""
        for found in filter(None, map(_SCHOOL.fullmatch, schools)):
            self.dossier.schooling[rank + 1] = in_usual_case(found[2])
            rank += int(found[1] or found[3] or 1)
        if Label("rank", "insight") not in self._seen:
            self._take_rank("insight", rank)

    def _take_abilities(self, kind: str, value: str) -> None:
        if kind not in self.rules.abilities.kinds:
            self._keep(f"{kind}s: {value}")
            return
        is_spell = kind == self.rules.abilities.spell_kind
        for item, level in spells_in(value) if is_spell else ((i, {}) for i in items_in(value)):
            name, is_secret = unmarked(item)
            if len(name) > LONGEST_NAME:
                self._keep(f"{kind}: {item}")
            elif name:
                ability = AbilityPart.named(in_usual_case(name), kind, is_secret=is_secret, **level)
                self.dossier.abilities.append(ability)

    def _spread_rings(self) -> None:
        """A Trait that is not named equals its Ring. A creature that is given no Void has none."""
        dossier, traits, lacking = self.dossier, self.dossier.traits, []
        for ring in self.rules.rings:
            rank = self._rings.get(ring.key)
            if rank is None and ring.key == "void":
                traits["void"] = 0
            elif rank is None:
                lacking += [each.name for each in ring.traits if each.key not in traits]
            elif (lowest := min(traits.setdefault(t.key, rank) for t in ring.traits)) != rank:
                dossier.warn(f"{ring.name} is given as {rank}, but its Traits make {lowest}")
        if lacking:
            dossier.warn(f"Not given, and so left as usual: {', '.join(lacking)}")

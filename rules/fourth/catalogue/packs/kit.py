"""The skills, weapons and armor that a campaign's packs add."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from rules.editions import arms, character
from rules.fourth.catalogue.packs.claims import Claim, Claims, as_it_stands, bare, bare_name
from rules.fourth.catalogue.packs.names import core_skills, kin_of, skill_called, stand_in_trait
from rules.fourth.catalogue.packs.records import Kit, PackArmor, PackSkill, PackWeapon, Records

_WEAPON_FIGURES = {"rolled", "kept", "bow_strength", "fixed_damage"}


class KitShelf:
    def __init__(self, packs: Sequence[Records]) -> None:
        self.packs = packs

    @cached_property
    def skill_names(self) -> Mapping[str, str]:
        """Each skill's name, by any other name that a pack may have for it."""
        listed = {bare(name): name for name in (*(s.name for s in self._defined), *character.SORTS)}
        found = {}
        for skill in (each for pack in self.packs for each in pack.skills):
            found[skill.name] = listed[bare_name(skill)]
            if skill.id not in core_skills():
                found.setdefault(skill_called(skill.id), found[skill.name])
        return found

    @cached_property
    def skills(self) -> tuple[PackSkill, ...]:
        """Without the core book's. One that is used, and that no pack has, gets a stand-in."""
        return *self._defined, *self.stand_ins.values()

    @cached_property
    def _defined(self) -> tuple[PackSkill, ...]:
        printed = set(map(bare_name, character.SKILLS))
        found = {
            bare_name(each): each.model_copy(update={"is_withdrawn": pack.is_removed})
            for pack in self._removed_first
            for each in pack.skills
        }
        return tuple(each for key, each in found.items() if key not in printed)

    @cached_property
    def stand_ins(self) -> Mapping[str, PackSkill]:
        known = {*self.skill_names, *character.SORTS}
        found = {}
        for pack in self._removed_first:
            taught = [name for school in pack.schools for name in school.skills]
            for name in {*taught, *(each.skill for each in pack.weapons)} - known:
                found[name] = _stand_in(name, is_withdrawn=pack.is_removed)
        return found

    @cached_property
    def weapon_claims(self) -> Claims[PackWeapon]:
        claims = Claims[PackWeapon]("weapon", bare_name, _of_a_weapon)
        claims.add_printed(
            PackWeapon(name=w.name, skill=w.skill, **{f: getattr(w, f) for f in _WEAPON_FIGURES})
            for w in arms.WEAPONS.values()
        )
        for pack in self.packs:
            for each in pack.weapons:
                skill = self.skill_names.get(each.skill, each.skill)
                claims.add(each.model_copy(update={"skill": skill}), pack)
        return claims

    @cached_property
    def armor_claims(self) -> Claims[PackArmor]:
        claims = Claims[PackArmor]("armor", bare_name, lambda c: (c.record.tn, c.record.reduction))
        printed = arms.ARMORS.items()
        claims.add_printed(PackArmor(name=name, tn=tn, reduction=r) for name, (tn, r) in printed)
        for pack in self.packs:
            for each in pack.armors:
                claims.add(each, pack)
        return claims

    @cached_property
    def weapons(self) -> tuple[PackWeapon, ...]:
        standing = self.weapon_claims.standing() if self.packs else ()
        return tuple(as_it_stands(claim) for claim, _ in standing if claim.pack)

    @cached_property
    def armors(self) -> tuple[PackArmor, ...]:
        standing = self.armor_claims.standing() if self.packs else ()
        return tuple(as_it_stands(claim) for claim, _ in standing if claim.pack)

    @cached_property
    def special_rules(self) -> Mapping[str, str]:
        return {id: text for pack in self._removed_first for id, text in pack.special_rules.items()}

    def described(self, *, own_only: bool = False) -> Iterator[tuple[Kit, str]]:
        """With the words of their special rules: the core book's as present packs have them, or
        with `own_only` those that packs add."""
        every: list[Claims[Any]] = [self.weapon_claims, self.armor_claims] if self.packs else []
        for claim, present in (each for claims in every for each in claims.standing()):
            if own_only and claim.pack:
                yield as_it_stands(claim), self._text(claim)
            elif present and not (own_only or claim.pack):
                yield claim.record, self._text(present[-1])

    def _text(self, claim: Claim[Any]) -> str:
        own = claim.pack.special_rules if claim.pack else {}
        texts = (own.get(id) or self.special_rules.get(id) for id in claim.record.special_rules)
        return "\n\n".join(filter(None, texts))

    @property
    def _removed_first(self) -> Sequence[Records]:
        return sorted(self.packs, key=lambda pack: not pack.is_removed)


def _of_a_weapon(claim: Claim[PackWeapon]) -> object:
    return claim.record.model_dump(include={"skill", *_WEAPON_FIGURES})


def _stand_in(name: str, *, is_withdrawn: bool) -> PackSkill:
    """It takes after a listed skill of its family, as Lore (Tides) does after any other Lore."""
    kin = kin_of(name)
    return PackSkill.model_construct(
        id=name,
        name=name,
        trait=stand_in_trait(name),
        sort=character.SORTS[kin.name] if kin else "High",
        is_social=bool(kin and kin.social),
        is_withdrawn=is_withdrawn,
    )

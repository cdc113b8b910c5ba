"""An attack that an ability allows. Its effects can name it, and so count on no other."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.boosts import Cost
from rules.editions import switches
from rules.editions.arms import Weapon
from rules.editions.scenes.combat import Maneuver, Special, about_to_attack
from rules.editions.scenes.footing import footing_of, sheet_at_work
from rules.editions.scenes.state import Field, Fighter, edition
from rules.effects.bearers import Moment, Source
from rules.effects.formulas import Fault
from rules.effects.reading import Reading, Unknown
from rules.effects.vocabulary import Switch
from rules.refusal import Refusal
from rules.scenes.effects.uses import known_only_to
from rules.words import raised, sentence


@dataclass(frozen=True)
class SpecialOffer:
    stage: Field
    fighter: Fighter
    weapon: Weapon
    source: Source
    place: int
    effect: Switch

    @property
    def special(self) -> Special:
        raises = max(self._reading().amount(self.effect.amount), 0)
        return Special(self.source.key, self.effect.choice, raises)

    @property
    def key(self) -> str:
        return f"{self.source.key}-{self.place}".replace(".", "_")

    @property
    def note(self) -> str:
        doubts = self._reading().doubts(self.effect.when) or ()
        said = edition(self.stage).effects.describer.effect(replace(self.effect, when=doubts))
        return sentence(raised(said))

    def allows(self, maneuver: Maneuver | None) -> bool:
        tried = (maneuver.family or maneuver.key) if maneuver else ""
        return self._reading(tried).doubts(self.effect.when) is not None

    def costs(self) -> tuple[Cost, ...] | None:
        return self._reading().costs(self.effect, self.place)

    def pay(self) -> None:
        """Call after the roll's boosts are paid for, which may have taken the same points."""
        who, only = self.fighter.who, known_only_to(self.fighter.who, self.source.secrecy)
        if (costs := self.costs()) is None:
            raise Refusal(f"That leaves too little to pay for {self.source.name}.", field="boosts")
        self.stage.tell(f"{self.stage.name(who)} uses {self.source.name}.", who, only=only)
        self.stage.pay(who, costs, only)

    def _reading(self, maneuver: str = "") -> Reading:
        stage, fighter = self.stage, self.fighter
        footing = footing_of(stage, fighter, self.weapon.key)
        bearer = edition(stage).effects.bearer(sheet_at_work(stage, fighter.who), footing)
        facts = about_to_attack(stage, fighter, self.weapon).moment.facts
        return Reading(bearer, self.source, Moment({**facts, switches.MANEUVER: {maneuver}}))


def special_attacks(stage: Field, fighter: Fighter, weapon: Weapon) -> Iterator[SpecialOffer]:
    """Those that he can make with that weapon, and pay for."""
    asked, key = about_to_attack(stage, fighter, weapon), switches.SPECIAL_ATTACK.key
    if key not in asked.interests.switches:
        return
    for source in asked.effects.bearer(asked.sheet, asked.footing).by_topic.get(
        f"switch {key}", ()
    ):
        for place, effect in enumerate(source.effects):
            if isinstance(effect, Switch) and effect.switch == key:
                offer = SpecialOffer(stage, fighter, weapon, source, place, effect)
                try:
                    if offer.allows(None) and offer.special and offer.costs() is not None:
                        yield offer
                except (Fault, Unknown):
                    continue

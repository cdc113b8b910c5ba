"""What the rest of Daicho may ask of a ruleset."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rules import waiting
from rules.acts import Act, Change
from rules.awards import HasAwards
from rules.calendar import NEUTRAL, Calendar
from rules.catalogue.part import HasCatalogue
from rules.house import HouseRule
from rules.questions import Answer, Answers, Question
from rules.rolling.part import HasRolls
from rules.scenes.part import HasScenes
from rules.sheets.additions import Additions, Catalogue
from rules.sheets.advancement import HasAdvancement
from rules.sheets.part import HasSheets
from rules.sheets.sheet import Sheet
from rules.tables import Table


class Ruleset(HasAdvancement, HasAwards, HasCatalogue, HasScenes, HasRolls, HasSheets):
    """One game's rules, bound to one table's house rules.

    Each base holds what a ruleset declares about one subject, and the part that answers for that
    subject: `advancement`, `awards`, `catalogue`, `scenes`, `rolls` and `sheets`. The declarations
    are promised by docs/adding-a-ruleset.md, so anything new belongs in a part.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    # Turns of secret orders take the place of game sessions, and a sheet's numbers are private.
    is_played_by_post: ClassVar[bool] = False
    house_rules: ClassVar[tuple[HouseRule, ...]] = ()
    calendar: ClassVar[Calendar] = NEUTRAL
    # What `after_nights` needs to be told, such as whether the wounded were nursed.
    rest_questions: ClassVar[tuple[Question, ...]] = ()

    def __init__(
        self, house: Mapping[str, Answer] | None = None, additions: Additions | None = None
    ) -> None:
        self.house = {rule.key: rule.default for rule in self.house_rules} | dict(house or {})
        self.additions = additions or {}

    def acts(self, sheet: Sheet) -> tuple[Act, ...]:
        """What a character can do from his sheet without a roll."""
        return *waiting.sleep(sheet), *waiting.wait(sheet)

    def after_nights(self, sheet: Sheet, nights: int, answers: Answers) -> Change:
        """What he heals and regains as nights pass. What is in force runs down without this."""
        return Change()

    def catalogues(self) -> tuple[Catalogue, ...]:
        return ()

    def tables(self) -> tuple[Table, ...]:
        return ()

    def tables_as_data(self) -> dict[str, Any]:
        return {}

from rules.house import HouseRule

HOUSE_RULES = (
    HouseRule(
        "points_timing",
        "Points",
        "When a Rank of Honor, Glory, Infamy or Taint changes, its points follow",
        default="next_session",
        choices=(("next_session", "At the next game session"), ("at_once", "At once")),
    ),
    HouseRule(
        "glory_needs_recognition",
        "Points",
        "Glory Points work only on people who know the character",
        default=False,
        help="The roll panel then asks whether they know who he is.",
    ),
    HouseRule(
        "taint_points",
        "Points",
        "Taint Points each game session, for each Rank of Taint",
        default=1,
        highest=5,
        printed=False,
    ),
    HouseRule(
        "taint_cost",
        "Points",
        "Pips of Taint gained for spending a Taint Point",
        default=1,
        highest=10,
        printed=False,
    ),
    HouseRule(
        "social_skills",
        "Characters",
        "Further Social skills",
        default="",
        help="Names with commas between them. Courtier, Etiquette, Sincerity, Intimidation and "
        "Temptation always count.",
    ),
    HouseRule(
        "start_honor", "Characters", "A new samurai's Honor", 20, scale="honor", printed=False
    ),
    HouseRule(
        "start_glory", "Characters", "A new samurai's Glory", 10, scale="glory", printed=False
    ),
    HouseRule(
        "wound_cap",
        "Wounds",
        "Wounds take at most 5 dice",
        default=False,
        help="A more heroic game: a hardy samurai keeps some dice however badly he is hurt.",
    ),
)

from rules.scenes.tactics import NO_POINTS, Tactic


class CompetitionTactic(Tactic):
    words = (
        "Neither concedes, sizes the other up or Focuses.",
        "The winner of the contest of Intuition lets the other call Strike, and so rolls first.",
        NO_POINTS,
    )
    can_hurt = False
    prefers = ("forgo", "foe", "strike")

"""The changes to a rule that only Fourth Edition asks about."""

from rules.effects.lexicon import OF_THIS_ABILITY, ONLY_ONE, SwitchKind

DEFENSE, CENTER = "defense", "center"
# Kinds of roll.
FEAR, GRAPPLE, RECOVERY = "fear", "grapple", "recovery"
# A figure, and a fact about a duel's Focus with its one value.
GUARD, ASSESSED, KEENER = "guard", "assessed", "keener"
# Further figures, of which the last three are read when he learns something.
RECOVERY_TN, SCHOOL_RANK = "recovery_tn", "school_rank"
MASTERY_LIMIT, TATTOOS, KIHO = "mastery_limit", "tattoos", "kiho"
# Facts about a spell's Element and about a person.
LEANING, TAINTED = "leaning", "tainted"

_DEEDS = {
    "ready": "readying a weapon",
    "rise": "standing up",
    "guard": "Guarding",
    "mount": "mounting",
    "dismount": "dismounting",
}
FREE_ACTION = SwitchKind("free_action", "{choice} is a Free Action", _DEEDS)
QUICK_TO_MOUNT = SwitchKind("quick_to_mount", "mounting is a Simple Action")
SPARE_ACTION = SwitchKind("spare_action", "one more Simple Action each Turn, but not an attack")
NO_FEINT_CAP = SwitchKind("no_feint_cap", "no limit on a Feint's damage")
RIDES_FREELY = SwitchKind("rides_freely", "being Mounted bars no stance")
IMMUNE = "immune"
HELD = SwitchKind("held", "can do nothing but try to break free")
NO_GUARD = SwitchKind("no_guard", "cannot Guard")
NO_DUEL = SwitchKind("no_duel", "cannot duel")
NO_REST = SwitchKind("no_rest", "regains no Void by rest")
FLAT_TN = SwitchKind("flat_armor_tn", "Armor TN is only 5 + armor")
DULL_TN = SwitchKind("dull_armor_tn", "Reflexes count once toward Armor TN, not five times")
NO_RECOVERY = SwitchKind("no_recovery", "makes no roll to recover from a Daze or a Stun")
UNHURT = "unhurt"
HELD_AT = SwitchKind(
    "held_at",
    "counts as {choice}",
    {UNHURT: "Healthy, even with Wounds that would kill him", "down": "Down, unless he is worse"},
)
VOID_ON_DAMAGE = SwitchKind("void_on_damage", "his Void Point can add +1k1 to damage")
VOID_TWICE = SwitchKind("void_twice", "may spend two Void Points a Round")
# The boost by which he spends both on one roll.
VOID_TWICE_OVER = "void-twice"
_ALONE = {
    "kata": "any other kata",
    "tattoo": "any other tattoo",
    "conjured": "any other conjured weapon",
    **{key: f"any other {key.title()} kiho" for key in ("internal", "kharmic", "mystical")},
    OF_THIS_ABILITY: "whatever else this ability gave",
}
# Its choice of the one part of Fasting to which someone can be immune alone.
HUNGER = "hunger"
# Its choice for one whose Rings and Traits no passing effect can change.
CHANGE = "change"
XP_PRICE = "xp_price"
SECOND_SCHOOL, FOREIGN_SCHOOL = "second school", "foreign school"
VOID_SPELLS, CHEAP_KIHO = "void spells", "cheap kiho"
KIHO_OF_ONE_ELEMENT = "kiho of one element"
OPENS = SwitchKind(
    "opens",
    "may {choice}",
    {
        SECOND_SCHOOL: "begin one more school at a new Rank",
        FOREIGN_SCHOOL: "begin in another clan's school",
        VOID_SPELLS: "learn Void spells",
        CHEAP_KIHO: "buy kiho at a Brotherhood monk's price",
        KIHO_OF_ONE_ELEMENT: "go a Mastery Level higher in the Element of all his first kiho",
    },
)
OWN = (
    SwitchKind(ONLY_ONE, "in place of {choice}", _ALONE),
    VOID_ON_DAMAGE,
    VOID_TWICE,
    FREE_ACTION,
    QUICK_TO_MOUNT,
    SPARE_ACTION,
    NO_FEINT_CAP,
    RIDES_FREELY,
    HELD,
    NO_GUARD,
    NO_DUEL,
    NO_REST,
    FLAT_TN,
    DULL_TN,
    NO_RECOVERY,
    HELD_AT,
    OPENS,
)

"""The formulas that spells often have, as a person would say them."""

import re

# Anything whose brackets are balanced, up to two deep.
_PART = r"(?:[^(),]|\((?:[^()]|\([^()]*\))*\))+?"
_SAYINGS = [
    (re.compile(formula), words)
    for formula, words in (
        # What Raises buy is listed after the line, so the line gives the figure without them.
        (r" \+ Extra\b| \+ \(Extra\)(?:k\(Extra\)|k0)?", ""),
        (r"\((\d+)\)", r"\1"),
        (
            r"(\w+) changes by \(min\((?:[^;\]]+?), \w+\) - \1\)",
            r"\1 follows its Traits",
        ),
        (rf"(\w+) changes by \(-min\(({_PART}), \1 - 1\)\)", r"\1 falls by \2, to 1 at the least"),
        (r"(\w+) changes by \(down\(\1 / 2\) - \1\)", r"\1 is halved, rounding down"),
        (r"changes by (\d+)", r"counts \1 higher"),
        (r"down\(Raises [÷/] (\d+)\)", r"1 for each \1 spare Raises"),
        (r"down\(Excess [÷/] (\d+)\)", r"1 for each \1 of his lead"),
        (r"for \(([^;:]+?) × 24 × 60\) minutes", r"for \1 days"),
        (r"\b1 (Round|day)s\b", r"1 \1"),
        (r"heals \(Excess\)", "heals as much as the roll beat its TN by"),
        (rf"min\(({_PART}), ({_PART}), ({_PART})\)", r"(the least of \1, \2 and \3)"),
        (rf"min\(({_PART}), (\d+)\)", r"(\1, at most \2)"),
        (rf"max\(({_PART}), (\d+)\)", r"(\1, at least \2)"),
        (rf"min\(({_PART}), ({_PART})\)", r"(the lesser of \1 and \2)"),
        (r"\((\([^()]*\))\)", r"\1"),
    )
]


def plainly(line: str) -> str:
    for formula, words in _SAYINGS:
        line = formula.sub(words, line)
    return line

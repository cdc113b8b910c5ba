"""From a declared attempt to a judged result, and the odds on the way."""

"""Taking things from the catalogue: the picker, buying, and how each new Rank is spent."""

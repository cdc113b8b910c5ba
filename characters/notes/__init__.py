"""Notes and journals, and the mentions that link them."""

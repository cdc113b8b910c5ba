"""Commands for `daicho manage`."""

"""The subcommands of `daicho`."""

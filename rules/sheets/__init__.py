"""A character as the rules see him: what is on a sheet, and how it begins and grows."""

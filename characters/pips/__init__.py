"""The ledgers of Honor, Glory, Infamy, Status and Taint."""

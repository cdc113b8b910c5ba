"""The ledger of Favors and Blackmail."""

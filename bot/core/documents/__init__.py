"""A supplier's papers, accounts and IBANs. Start at `receive`."""

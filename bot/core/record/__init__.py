"""What the team holds on a supplier, loaded for one reader in one place."""

"""Make a dossier, show it, and act on it. Start at `new`."""

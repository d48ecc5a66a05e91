"""Approvals, and the notes that the team keeps on a supplier."""

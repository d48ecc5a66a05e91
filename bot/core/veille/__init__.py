"""Watches and reminders, and what they send unasked. `daily` runs them."""

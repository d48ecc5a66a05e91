"""The team's supplier lists: screen one, watch it, and search them."""

"""Model folders, and the networks in them behind one protocol."""

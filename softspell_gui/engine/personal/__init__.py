"""The user's dictionary and learned words, as the engine sees them."""

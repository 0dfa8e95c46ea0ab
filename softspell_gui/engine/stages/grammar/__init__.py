"""Grammar: case, mood and agreement."""

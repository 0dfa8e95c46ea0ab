"""Words that standard Arabic does not have: new, garbled, or from a dialect."""

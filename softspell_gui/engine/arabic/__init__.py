"""What the language says: affixes, rules of spelling, vowels, and what must stay as written."""

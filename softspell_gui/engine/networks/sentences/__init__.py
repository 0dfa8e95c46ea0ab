"""The sentence network: it finds lost, surplus and wrong words, broken agreement, and missing marks."""

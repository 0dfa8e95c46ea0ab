"""The vowel network, which reads the shipped word network's states, and its lexicon."""

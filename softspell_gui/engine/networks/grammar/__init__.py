"""The grammar network: a tagger on the word network's states, and a judge of what the tagger suspects."""

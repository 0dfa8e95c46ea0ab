"""What the corpus says: the word graph, its language model, and the channel of typos."""

"""Numbers that the word network and its export share."""

# Bounded activations let the export quantise with fixed scales.
RECTIFIED = (0.0, 6.0)
HABIT_SIZE = 32
# The habits of a short passage count for little: its mean is taken with this many blanks.
HABIT_PRIOR = 6.0
JUDGE_SIZE = 32
LOG_FLOOR = -24.0
IMPOSSIBLE = -1e4

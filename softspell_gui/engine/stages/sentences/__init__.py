"""The checks that read whole sentences: agreement, lost and wrong words, and missing marks."""

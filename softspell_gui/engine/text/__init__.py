"""Text as arrays: letters, tokens, slots and paragraphs, and the way back to typed words."""

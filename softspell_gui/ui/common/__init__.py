"""What every part of the interface uses: theme, language, preferences and small widgets."""

"""What a user stores between runs: settings, the personal dictionary and learned words."""

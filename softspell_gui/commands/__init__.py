"""What each command of `softspell` does."""

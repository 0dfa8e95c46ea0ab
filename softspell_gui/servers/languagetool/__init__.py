"""LanguageTool's HTTP API, for word processors, browser add-ons and note-taking programs."""

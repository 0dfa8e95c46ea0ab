"""Softspell for other programs: the switch that runs the server, their steps, and the clipboard window."""

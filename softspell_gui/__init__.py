"""Softspell corrects Arabic spelling in context, offline."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
# What makes the checker for `documents.correct_file` when it is given none. The choice is made here, for the
# whole package, because `documents` lies below `profile` and knows nothing of what a user stores.
DEFAULT_CHECKER = "softspell_gui.profile.personal:personal_checker"
# Likewise, the name on tracked changes and comments.
DEFAULT_AUTHOR = "softspell_gui.profile.personal:author"
# The only argument of a process that `documents.workers` starts.
WORKER_OPTION = "--worker"

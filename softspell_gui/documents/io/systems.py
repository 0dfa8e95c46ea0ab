"""The calls of Windows and macOS that Python's library lacks."""

import ctypes
import os
import sys
from pathlib import Path

if sys.platform == "win32":
    _IGNORE_MERGE_ERRORS = 0x2

    def replace_file(draft: Path, target: Path) -> None:
        """Put `draft` in the place of `target`, whose access list, streams and creation date it takes."""
        # A file that another program holds fails here, before anything is moved.
        target.open("r+b").close()
        replace = ctypes.WinDLL("kernel32", use_last_error=True).ReplaceFileW
        if not replace(str(target), str(draft), None, _IGNORE_MERGE_ERRORS, None, None):
            error = ctypes.WinError(ctypes.get_last_error())
            if target.exists():
                error.filename = str(target)
                raise error
            # It failed half way, and the draft is the only copy.
            draft.rename(target)


_COPYFILE_ACL, _COPYFILE_XATTR = 0x1, 0x4


def copy_macos_attributes(original: Path, draft: Path) -> bool:
    """Copy the access list and the extended attributes, which hold Finder's tags. Tell whether it worked."""
    copyfile = ctypes.CDLL("/usr/lib/libSystem.B.dylib").copyfile
    status = copyfile(os.fsencode(original), os.fsencode(draft), None, _COPYFILE_ACL | _COPYFILE_XATTR)
    return bool(status == 0)

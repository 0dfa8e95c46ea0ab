"""The calls of Windows and macOS that Python's library lacks."""

import ctypes
import os
import sys
from pathlib import Path

if sys.platform == "win32":
    import _winapi

    _SHARING_VIOLATION, _LOCK_VIOLATION = 32, 33
    _IGNORE_MERGE_ERRORS = 0x2
    _SHARE_EVERYTHING = 0x7

    def replace_file(draft: Path, target: Path) -> None:
        """Put `draft` in the place of `target`, whose access list, streams and creation date it takes."""
        replace = ctypes.WinDLL("kernel32", use_last_error=True).ReplaceFileW
        if not replace(str(target), str(draft), None, _IGNORE_MERGE_ERRORS, None, None):
            error = ctypes.WinError(ctypes.get_last_error())
            if target.exists():
                error.filename = str(target)
                raise error
            # It failed half way, and the draft is the only copy.
            draft.rename(target)

    def is_in_use(error: OSError) -> bool:
        """Tell whether a failure comes from another program holding the file open."""
        if isinstance(error, PermissionError) and error.filename:
            # `open` reports that as a lack of permission, so Windows is asked again directly.
            access = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
            name = os.fsdecode(error.filename)
            try:
                _winapi.CloseHandle(
                    _winapi.CreateFile(name, access, _SHARE_EVERYTHING, 0, _winapi.OPEN_EXISTING, 0, 0)
                )
            except OSError as exact:
                error = exact
        return error.winerror in (_SHARING_VIOLATION, _LOCK_VIOLATION)


_COPYFILE_ACL, _COPYFILE_XATTR = 0x1, 0x4


def copy_macos_attributes(original: Path, draft: Path) -> bool:
    """Copy the access list and the extended attributes, which hold Finder's tags. Tell whether it worked."""
    copyfile = ctypes.CDLL("/usr/lib/libSystem.B.dylib").copyfile
    status = copyfile(os.fsencode(original), os.fsencode(draft), None, _COPYFILE_ACL | _COPYFILE_XATTR)
    return bool(status == 0)

import sys

from softspell_gui.cli import main

sys.exit(main())

"""Lets `python -m model_training` stand for softspell-train."""

import sys

from model_training.cli import main

if __name__ == "__main__":
    sys.exit(main())

"""The words and successions learned from a user's documents.

Counts are kept for each document, so that learning it again replaces them and forgetting it removes them.
A paragraph belongs to the first document that it was met in, which is how a copy, edited or not, adds
only what is new in it.
"""

from softspell_gui.profile.learned.forgetting import forget_all, forget_documents, forget_words
from softspell_gui.profile.learned.lessons import Lesson, learn
from softspell_gui.profile.learned.totals import (
    LearnedDocument,
    LearnedWord,
    documents,
    graph,
    packed_graph,
    words,
)

__all__ = [
    "LearnedDocument",
    "LearnedWord",
    "Lesson",
    "documents",
    "forget_all",
    "forget_documents",
    "forget_words",
    "graph",
    "learn",
    "packed_graph",
    "words",
]

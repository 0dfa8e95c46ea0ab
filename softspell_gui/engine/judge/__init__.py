"""The one judge, which turns candidates into mistakes and doubts."""

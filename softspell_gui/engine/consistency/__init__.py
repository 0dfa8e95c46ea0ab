"""Finds what a document writes in two ways: أميركي and أمريكي, 12 and ١٢, «» and "".

Each paragraph gives its *uses* of things that can be written either way, whatever the others hold. A *ledger*
counts them for the document, and turns the uses of each rarer way into doubts. An edit changes the uses of
one paragraph, so an editor never reads the rest again.
"""

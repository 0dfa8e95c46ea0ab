"""Latin marks in Arabic prose, and the spaces around marks.

Tokens drop spaces and take , for ، so these rules read characters. Their patterns are kept as strings, which
`re` compiles on first use, since most lines need none of them.
"""

"""The sets of digits that Arabic is written with. Each is named by its zero."""

import unicodedata


def digit_set(digit: str) -> str:
    return chr(ord(digit) - unicodedata.decimal(digit))


def with_digits(number: str, zero: str) -> str:
    return "".join(chr(ord(zero) + int(each)) if each.isdecimal() else each for each in number)

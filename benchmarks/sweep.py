"""Lists the words and set phrases that the checker changes in most of their uses in edited text.

    python benchmarks/sweep.py FILE... [--least N] [--model DIR]

A score hides a common word that is always broken, so read this list for each new model. Most of it is
mistakes that the editors let through. Each word and each pair of words is tried in one of its clauses,
and in more if that one is changed.
"""

import argparse
import re
from collections import Counter, defaultdict
from pathlib import Path

from model_training.corpus.reading import read_text
from softspell_gui.engine import ALL, Category, Checker

_PLAIN_WORD = re.compile("[ء-غف-ي]+")
_WORDS_AROUND = 7
_TRIALS = 8

# The words before a use, its own, and the words after it.
Use = tuple[str, str, str]


def uses_of_common_phrases(paragraphs: list[str], least: int) -> dict[str, list[Use]]:
    counts: Counter[str] = Counter()
    uses: dict[str, list[Use]] = defaultdict(list)
    for paragraph in paragraphs:
        words = paragraph.split()
        is_plain = [bool(_PLAIN_WORD.fullmatch(word)) for word in words]
        for start in range(len(words)):
            for end in (start + 1, start + 2):
                if end <= len(words) and is_plain[start] and is_plain[end - 1]:
                    phrase = " ".join(words[start:end])
                    counts[phrase] += 1
                    if least - _TRIALS < counts[phrase] <= least:
                        before, after = (
                            words[max(0, start - _WORDS_AROUND) : start],
                            words[end : end + _WORDS_AROUND],
                        )
                        uses[phrase].append((" ".join([*before, ""]), phrase, " ".join(["", *after])))
    return {phrase: found for phrase, found in uses.items() if counts[phrase] >= least}


def changes(checker: Checker, uses: list[Use]) -> list[str]:
    """Return what each use has changed, or nothing."""
    return [
        " ".join(
            f"{finding.text}→{finding.suggestions[0].text}"
            for finding in findings
            if len(before) <= finding.start < len(before + phrase)
        )
        for (before, phrase, _), findings in zip(uses, checker.check_many(map("".join, uses)), strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--least", type=int, default=12, help="the uses that make a word or phrase common")
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    checker = Checker(options.model, categories=ALL - {Category.PUNCTUATION}).without_doubts()
    paragraphs = [line for path in options.files for line in read_text(path).splitlines()]
    uses = uses_of_common_phrases(paragraphs, options.least)
    first_changes = changes(checker, [found[0] for found in uses.values()])
    reported: set[str] = set()
    # Single words come first, so that a phrase is listed only where it adds something.
    suspects = (phrase for phrase, change in zip(uses, first_changes, strict=True) if change)
    for phrase in sorted(suspects, key=lambda phrase: (phrase.count(" "), phrase)):
        change, times = Counter(changes(checker, uses[phrase])).most_common(1)[0]
        if change and 2 * times > len(uses[phrase]) and change not in reported:
            print(f"{phrase}\t{change}\t{times} of {len(uses[phrase])}")
            if " " not in phrase:
                reported.add(change)


if __name__ == "__main__":
    main()

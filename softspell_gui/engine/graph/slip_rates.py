"""How likely one word is to be typed as another, however many slips lie between them.

The channel weighs single slips. المستشفيات becomes المتشتفيات by two, whose weights are multiplied.
"""

from math import exp

from softspell_gui.engine.graph.channel import Channel, Slip
from softspell_gui.engine.text.alphabet import to_codes

# The rate of a slip of weight one, which is leaving out a letter. Who slipped once is likelier to again.
SLIP_RATE, FURTHER_SLIP_RATE = 3e-4, 5e-3
# A soft mistake counts as no slip.
ALIKE = bytes.maketrans(to_codes("أإآؤئىة"), to_codes("اااءءيه"))
_SWAP_WEIGHT, _SOFT_WEIGHT = -1.0, -1.5


def slip_rate(channel: Channel, typed: str, meant: str) -> float:
    from rapidfuzz.distance import OSA, Levenshtein

    old, new = b"\0" + to_codes(typed.replace(" ", "")), b"\0" + to_codes(meant.replace(" ", ""))
    compared = old.translate(ALIKE), new.translate(ALIKE)
    weights = []
    for each in Levenshtein.editops(*compared):
        edit, at, to = each.tag, each.src_pos, each.dest_pos
        if edit == "replace":
            weights.append(channel.slips[Slip.REPLACED, new[to], old[at]])
        else:
            slip, letters, place = (Slip.OMITTED, new, to) if edit == "insert" else (Slip.ADDED, old, at)
            weights.append(channel.slips[slip, letters[place - 1], letters[place]])
    # A swap shows as two edits, which the channel finds unlikely.
    slips = OSA.distance(*compared)
    swaps = len(weights) - slips
    weight = sum(sorted(weights)[2 * swaps :]) + swaps * _SWAP_WEIGHT
    weight += _SOFT_WEIGHT * (OSA.distance(old, new) - slips)
    slips += abs(typed.count(" ") - meant.count(" "))
    return exp(weight) * (SLIP_RATE * FURTHER_SLIP_RATE ** (slips - 1) if slips else 1)

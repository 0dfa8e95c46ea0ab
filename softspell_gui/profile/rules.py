"""The switches of single rules, which every interface honours."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from softspell_gui.errors import SoftspellError
from softspell_gui.messages import Message, Rule
from softspell_gui.messages.profile import NO_SUCH_RULE, PURIST_LEVEL
from softspell_gui.profile import settings
from softspell_gui.profile.settings import Settings


@cache
def _purist_rules() -> frozenset[str]:
    from softspell_gui.engine.usage.catalogue import catalogue

    return frozenset(entry.rule for entry in catalogue().entries if entry.is_purist)


@cache
def explanations() -> dict[str, Message]:
    """Return the explanation of every rule by its id, with … for what differs between its findings."""
    import pkgutil
    import re

    from softspell_gui import messages
    from softspell_gui.engine.usage.catalogue import catalogue

    modules = pkgutil.iter_modules(messages.__path__, f"{messages.__name__}.")
    values = (value for module in modules for value in vars(pkgutil.resolve_name(module.name)).values())
    found: dict[str, Message] = {}
    for rule in (*values, *(entry.rule for entry in catalogue().entries)):
        if isinstance(rule, Rule):
            found.setdefault(str(rule), Message(*(re.sub(r"\{\w+\}", "…", each) for each in rule.message)))
    return found


def describe(rule: str) -> Message | None:
    return explanations().get(rule)


def is_on(rule: str, chosen: Settings) -> bool:
    if rule == PURIST_LEVEL:
        return chosen.purist
    is_asked_for = chosen.purist or rule in chosen.rules_on or rule not in _purist_rules()
    return is_asked_for and rule not in chosen.rules_off


def switch(rules: Iterable[str], on: bool) -> None:
    """Store that these rules are on or off. The id `purist` stands for the whole second level of usage.

    Nothing is stored if one of them is unknown.
    """
    stored, named = settings.load(), set(map(str, rules))
    # A rule that a later release has dropped can still be taken off the list.
    if unknown := sorted(named - {*explanations(), *stored.rules_off}):
        raise SoftspellError(NO_SUCH_RULE.format(rule=unknown[0]))
    single = named - {PURIST_LEVEL}
    rules_on = set() if PURIST_LEVEL in named else set(stored.rules_on)
    settings.update(
        purist=on if PURIST_LEVEL in named else stored.purist,
        rules_off=sorted({*stored.rules_off} - single if on else {*stored.rules_off} | single),
        rules_on=sorted(rules_on | (single & _purist_rules()) if on else rules_on - single),
    )


def switches(chosen: Settings) -> dict[str, Any]:
    """Return the arguments that make a `Checker` follow the settings."""
    off = frozenset(chosen.rules_off)
    if chosen.rules_on and not chosen.purist:
        return {"rules_off": off | _purist_rules().difference(chosen.rules_on), "purist": True}
    return {"rules_off": off, "purist": chosen.purist}

"""The code actions: fix one finding or all, unify a spelling, add a word, and switch a rule off."""

from collections.abc import Callable, Iterator

from lsprotocol import types

from softspell_gui.engine.finding import SPELLING, Category, Finding
from softspell_gui.engine.insertion import insertion_in
from softspell_gui.messages import Language, Message
from softspell_gui.messages.servers import (
    ADD_WORD,
    CHANGE_TO,
    FIX_ALL,
    INSERT_AFTER,
    INSERT_BEFORE,
    REMOVE,
    SWITCH_OFF,
    UNIFY,
)
from softspell_gui.profile.dictionary import bare
from softspell_gui.servers.lsp.buffer import Position
from softspell_gui.servers.lsp.diagnostics import Diagnostic, Diagnostics

ADD_WORD_COMMAND = "softspell.addWord"
SWITCH_OFF_COMMAND = "softspell.switchOffRule"
QUICK_FIX = types.CodeActionKind.QuickFix.value
# What an editor asks for when it is set to fix files as it saves them.
FIX_ON_SAVE = f"{types.CodeActionKind.SourceFixAll.value}.softspell"

EditOf = Callable[[list[types.TextEdit]], types.WorkspaceEdit]


def actions_for(
    asked: types.CodeActionParams, diagnostics: Diagnostics, language: Language, edit_of: EditOf
) -> list[types.CodeAction]:
    def wanted(kind: str) -> bool:
        return any(
            f"{kind}.".startswith(f"{getattr(only, 'value', only)}.") for only in asked.context.only or ()
        )

    start, end = ((place.line, place.character) for place in (asked.range.start, asked.range.end))
    touched = [each for each in diagnostics if each.start <= end and start <= each.end]
    offers_quick_fixes = bool(touched) and (not asked.context.only or wanted(QUICK_FIX))
    actions: list[types.CodeAction] = []
    if offers_quick_fixes:
        actions += _quick_fixes(touched, language, edit_of)
        actions += _unifications(touched, diagnostics, language, edit_of)
        actions += _commands(touched, language)
    mistakes = [each for each in diagnostics if each.finding.certain]
    if mistakes and (offers_quick_fixes or wanted(FIX_ON_SAVE)):
        edits = [_replacing(each.start, each.end, each.finding.suggestions[0].text) for each in mistakes]
        title = FIX_ALL.format(count=len(edits)).in_language(language)
        kind = QUICK_FIX if offers_quick_fixes else FIX_ON_SAVE
        actions.append(types.CodeAction(title, kind, edit=edit_of(edits)))
    return actions


def _quick_fixes(
    touched: list[Diagnostic], language: Language, edit_of: EditOf
) -> Iterator[types.CodeAction]:
    for diagnostic in touched:
        finding = diagnostic.finding
        for rank, suggestion in enumerate(finding.suggestions):
            yield types.CodeAction(
                _title(finding.text, suggestion.text).in_language(language),
                QUICK_FIX,
                is_preferred=finding.certain and rank == 0,
                edit=edit_of([_replacing(diagnostic.start, diagnostic.end, suggestion.text)]),
            )


def _unifications(
    touched: list[Diagnostic], diagnostics: Diagnostics, language: Language, edit_of: EditOf
) -> Iterator[types.CodeAction]:
    for choice in dict.fromkeys(each.choice for each in touched if each.choice):
        for way in (choice.common, choice.rare):
            changes = diagnostics.unified(choice, way)
            edits = [_replacing(start, end, finding.suggestions[0].text) for start, end, finding in changes]
            title = UNIFY.format(way=way.label, count=len(edits)).in_language(language)
            yield types.CodeAction(title, QUICK_FIX, edit=edit_of(edits))


def _commands(touched: list[Diagnostic], language: Language) -> Iterator[types.CodeAction]:
    for word in dict.fromkeys(bare(each.finding.text) for each in touched if _is_about_a_word(each.finding)):
        yield _command(ADD_WORD.format(text=word).in_language(language), ADD_WORD_COMMAND, word)
    for rule in dict.fromkeys(str(each.finding.rule) for each in touched):
        yield _command(SWITCH_OFF.format(rule=rule).in_language(language), SWITCH_OFF_COMMAND, rule)


def _command(title: str, name: str, argument: str) -> types.CodeAction:
    return types.CodeAction(title, QUICK_FIX, command=types.Command(title, name, arguments=[argument]))


def _title(written: str, suggestion: str) -> Message:
    if added := insertion_in(written, suggestion):
        return (INSERT_BEFORE if added.is_before else INSERT_AFTER).format(text=added.text, word=written)
    return CHANGE_TO.format(text=suggestion) if suggestion else REMOVE.format(text=written)


def _is_about_a_word(finding: Finding) -> bool:
    return finding.category in SPELLING | {Category.UNKNOWN} and bare(finding.text).isalpha()


def _replacing(start: Position, end: Position, text: str) -> types.TextEdit:
    return types.TextEdit(types.Range(types.Position(*start), types.Position(*end)), text)

"""`softspell learn` and `softspell dictionary`: the user's own words."""

from argparse import Namespace
from pathlib import Path

from softspell_gui.commands.inputs import documents_in
from softspell_gui.commands.terminal import ERROR_STATUS, Output, complain, printable, progress_bar
from softspell_gui.documents import DocumentError
from softspell_gui.errors import SoftspellError
from softspell_gui.profile import dictionary, learned


def learn(options: Namespace) -> int:
    output = Output(options.display)
    has_action = any(
        (options.list, options.list_files, options.forget, options.forget_files, options.forget_all)
    )
    if has_action == bool(options.paths):
        raise SoftspellError(
            "give either files to learn or an option to list or forget; see `softspell learn --help`"
        )
    if options.paths:
        return _learn_files(options, output)
    if options.list:
        output.write(
            "".join(
                f"{output.shown(word.word)}\t{word.count}\t{word.first_used}\n" for word in learned.words()
            )
        )
    elif options.list_files:
        output.write(
            "".join(
                f"{printable(str(file.path))}\t{file.words}\t{file.learned}\n" for file in learned.documents()
            )
        )
    elif options.forget:
        output.write(f"Forgot {_counted(learned.forget_words(options.forget), 'word')}.\n")
    elif options.forget_files:
        output.write(f"Forgot {_counted(learned.forget_documents(options.forget_files), 'file')}.\n")
    else:
        learned.forget_all()
        output.write("Forgot everything learned.\n")
    return 0


def _learn_files(options: Namespace, output: Output) -> int:
    from softspell_gui.engine.checker import Checker

    files = list(dict.fromkeys(file for path in options.paths for file in documents_in(path)))
    lessons = []
    with progress_bar(len(files)) as progress:
        for done, result in enumerate(learned.learn(Checker(options.model), files, options.encoding), 1):
            progress(done)
            if isinstance(result, DocumentError):
                complain(result)
            else:
                lessons.append(result)
    if lessons:
        known = sum(lesson.already_known for lesson in lessons)
        words = _counted(sum(lesson.words for lesson in lessons), "word")
        note = f"; {_counted(known, 'file')} had nothing new" if known else ""
        output.write(f"Learned {words} from {_counted(len(lessons) - known, 'file')}{note}.\n")
    return 0 if len(lessons) == len(files) else ERROR_STATUS


def edit_dictionary(options: Namespace) -> int:
    output = Output(options.display)
    match options.action, options.items:
        case "list", []:
            output.write("".join(f"{output.shown(word)}\n" for word in dictionary.words()))
        case "add", [_, *_]:
            output.write(f"Added {_counted(dictionary.add(options.items), 'word')}.\n")
        case "remove", [_, *_]:
            output.write(f"Removed {_counted(dictionary.remove(options.items), 'word')}.\n")
        case "import", [file]:
            output.write(f"Added {_counted(dictionary.import_file(Path(file)), 'word')}.\n")
        case "export", [file]:
            output.write(f"Exported {_counted(dictionary.export_file(Path(file)), 'word')}.\n")
        case _:
            raise SoftspellError("add and remove take words, import and export one file, and list nothing")
    return 0


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

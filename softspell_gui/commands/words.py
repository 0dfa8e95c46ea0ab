"""`learn`, `dictionary`, `house-style`, `rules` and `decisions`: the commands for what a user stores."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from softspell_gui.commands.inputs import documents_in
from softspell_gui.commands.options import add_display, add_encoding, add_language, add_model, path_argument
from softspell_gui.commands.terminal import ERROR_STATUS, Output, complain, printable, progress_bar
from softspell_gui.documents import DocumentError, find_files
from softspell_gui.errors import SoftspellError
from softspell_gui.profile import decisions, dictionary, house_style, learned, rules, settings

_ACTIONS = ["list", "add", "remove", "import", "export"]


def declare_learn(parser: ArgumentParser) -> None:
    parser.set_defaults(run=learn)
    parser.add_argument(
        "paths", nargs="*", type=path_argument, metavar="PATH", help="a file or folder to learn from"
    )
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--list", action="store_true", help="list each word, its count and its first use")
    action.add_argument("--list-files", action="store_true", help="list the files learned from")
    action.add_argument("--forget", nargs="+", metavar="WORD", help="forget words")
    action.add_argument(
        "--forget-files", nargs="+", type=path_argument, metavar="PATH", help="forget files or folders"
    )
    action.add_argument("--forget-all", action="store_true", help="forget everything learned")
    add_model(parser)
    add_encoding(parser)
    add_display(parser)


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
        forgotten = learned.forget_documents(options.forget_files, options.encoding)
        output.write(f"Forgot {_counted(forgotten, 'file')}.\n")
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


def declare_dictionary(parser: ArgumentParser) -> None:
    parser.set_defaults(run=edit_dictionary)
    parser.add_argument("action", choices=_ACTIONS)
    parser.add_argument(
        "items", nargs="*", metavar="ITEM", help="words, names in quotes, or the file to import or export"
    )
    add_encoding(parser)
    add_display(parser)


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
            output.write(f"Added {_counted(dictionary.import_file(Path(file), options.encoding), 'word')}.\n")
        case "export", [file]:
            output.write(f"Exported {_counted(dictionary.export_file(Path(file)), 'word')}.\n")
        case _:
            raise SoftspellError("add and remove take words, import and export one file, and list nothing")
    return 0


def declare_house_style(parser: ArgumentParser) -> None:
    parser.set_defaults(run=edit_house_style)
    parser.add_argument("action", choices=_ACTIONS)
    parser.add_argument(
        "items",
        nargs="*",
        metavar="ITEM",
        help="to add: a word or phrase, what to write, and an optional note; "
        "to remove: words or phrases; or the file to import or export",
    )
    parser.add_argument(
        "--inflect", action="store_true", help="let the added entry cover every gender, number and person"
    )
    add_encoding(parser)
    add_display(parser)


def edit_house_style(options: Namespace) -> int:
    output = Output(options.display)
    if options.inflect and options.action != "add":
        raise SoftspellError("--inflect goes with add; an imported row says it by a fourth cell, «inflects»")
    match options.action, options.items:
        case "list", []:
            table = map(house_style.cells_of, house_style.replacements())
            rows = ("\t".join(map(output.shown, cells)).rstrip("\t") for cells in table)
            output.write("".join(f"{row}\n" for row in rows))
            return 0
        case "add", [_, _] | [_, _, _]:
            entry = house_style.Replacement(*options.items)._replace(inflects=options.inflect)
            done, number = "Added", house_style.add([entry])
        case "remove", [_, *_]:
            done, number = "Removed", house_style.remove(options.items)
        case "import", [file]:
            done, number = "Added", house_style.import_file(Path(file), options.encoding)
        case "export", [file]:
            done, number = "Exported", house_style.export_file(Path(file))
        case _:
            raise SoftspellError(
                "add takes a word, what to write and an optional note, with phrases in quotes; "
                "remove takes words, import and export one file, and list nothing"
            )
    output.write(f"{done} {_counted(number, 'replacement')}.\n")
    return 0


def declare_rules(parser: ArgumentParser) -> None:
    parser.set_defaults(run=switch_rules)
    parser.add_argument("action", choices=["list", "off", "on"])
    parser.add_argument(
        "ids", nargs="*", metavar="RULE", help="a rule's id, or purist for the whole second level of usage"
    )
    add_language(parser)
    add_display(parser)


def switch_rules(options: Namespace) -> int:
    output = Output(options.display)
    if (options.action == "list") == bool(options.ids):
        raise SoftspellError("off and on take the ids of rules, and list nothing")
    if options.ids:
        rules.switch(options.ids, on=options.action == "on")
        output.write(f"Switched {options.action} {', '.join(options.ids)}.\n")
        return 0
    chosen = settings.load()
    for rule, message in sorted(rules.explanations().items()):
        state = "on" if rules.is_on(rule, chosen) else "off"
        output.write(f"{rule}\t{state}\t{output.shown(message.in_language(options.language))}\n")
    return 0


def declare_decisions(parser: ArgumentParser) -> None:
    parser.set_defaults(run=forget_decisions)
    action = parser.add_mutually_exclusive_group(required=True)
    action.add_argument(
        "--forget", nargs="+", type=path_argument, metavar="PATH", help="forget those in files or folders"
    )
    action.add_argument("--forget-all", action="store_true", help="forget those in every file")


def forget_decisions(options: Namespace) -> int:
    files = decisions.forget_all() if options.forget_all else decisions.forget(find_files(options.forget))
    Output().write(f"Forgot the decisions in {_counted(files, 'file')}.\n")
    return 0


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

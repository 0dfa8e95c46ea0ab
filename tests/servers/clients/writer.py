"""Drives a running LibreOffice, from the Python that has `uno`: checks a paragraph, and applies each fix.

writer.py PIPE SERVER TEXT
"""

import json
import os
import sys
import time

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import Locale

pipe, server, text = sys.argv[1:]
local = uno.getComponentContext()
resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
for _ in range(600):
    try:
        office = resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ComponentContext")
        break
    except NoConnectException:
        time.sleep(0.2)


def service(name):
    return office.ServiceManager.createInstanceWithContext(name, office)


desktop = service("com.sun.star.frame.Desktop")
try:
    node = PropertyValue(
        Name="nodepath", Value="/org.openoffice.Office.Linguistic/GrammarChecking/LanguageTool"
    )
    options = service("com.sun.star.configuration.ConfigurationProvider").createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationUpdateAccess", (node,)
    )
    options.BaseURL, options.IsEnabled = f"{server}/v2", True
    options.commitChanges()

    document = desktop.loadComponentFromURL("private:factory/swriter", "_blank", 0, ())
    document.Text.String = text
    proofreader, arabic = service("org.openoffice.lingu.LanguageToolGrammarChecker"), Locale("ar", "EG", "")
    # Newer releases list Arabic without its countries, and check the text of each all the same.
    assert any(locale.Language == "ar" for locale in proofreader.getLocales())
    units = len(text.encode("utf-16-le")) // 2
    errors = proofreader.doProofreading("1", document.Text.String, arabic, 0, units, ()).aErrors

    # Writer's own paragraph cuts the words out and replaces them, by its own count of offsets.
    paragraphs = document.getFlatParagraphIterator(2, False)
    paragraph = paragraphs.getFirstPara()
    underlined = []
    for error in reversed(errors):
        start, length = error.nErrorStart, error.nErrorLength
        underlined.insert(
            0, paragraph.getText().encode("utf-16-le")[2 * start :][: 2 * length].decode("utf-16-le")
        )
        paragraph.changeText(start, length, error.aSuggestions[0], ())
        paragraph = document.getFlatParagraphIterator(2, False).getFirstPara()
    print(json.dumps({"underlined": underlined, "text": document.Text.String}), flush=True)
    document.close(True)
finally:
    desktop.terminate()
# The bridge can crash while Python frees objects whose office has gone.
os._exit(0)

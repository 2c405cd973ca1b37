#!/usr/bin/env python3
"""Turns a template on stdin into a catalogue that puts each text in ⟦brackets⟧, so that whatever
shows without them never passed through gettext."""

import re
import sys


def text_of(keyword, entry):
    found = re.search(rf'^{keyword} ((?:".*"\n?)+)', entry, re.M)
    return found and "".join(line[1:-1] for line in found[1].splitlines())


def marked(text):
    # msgfmt wants the line breaks at either end left there.
    return re.sub(r"^((?:\\n)*)((?:\\.|[^\\])*?)((?:\\n)*)$", r"\1⟦\2⟧\3", text, count=1)


print(r'''msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"''')
for entry in sys.stdin.read().split("\n\n")[1:]:
    one, many = text_of("msgid", entry), text_of("msgid_plural", entry)
    print("\n" + entry[: entry.index("\nmsgstr")])
    if many:
        print(f'msgstr[0] "{marked(one)}"\nmsgstr[1] "{marked(many)}"')
    else:
        print(f'msgstr "{marked(one)}"')

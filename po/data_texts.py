#!/usr/bin/env python3
"""Prints a gettext template of the texts that xgettext can't see, since they are data: the packs'
texts, the samples' titles, and the words of the file format that forms offer as choices."""

import json
import re
from pathlib import Path

PROSE_KEYS = {"label", "text", "backstories"}
CHOICE_SOURCES = ["src/base/*.c", "src/defs/*.[ch]", "src/world/*.c", "src/sim/notice.c"]


def prose(value, key=None):
    if isinstance(value, dict):
        for name, member in value.items():
            yield from prose(member, name)
    elif isinstance(value, list):
        for member in value:
            yield from prose(member, key)
    elif isinstance(value, str) and key in PROSE_KEYS:
        yield value


def tidy(name):
    """As st_choice_label and the start page do."""
    return re.sub("[-_]", " ", name).capitalize()


def texts():
    for path in sorted(Path("data/packs").glob("*/*.json")):
        for text in prose(json.loads(path.read_text("utf-8"))):
            yield path.stem, text, path
    for path in sorted(Path("data/samples").glob("*.colony")):
        yield "sample", tidy(path.stem), path
    reworded = re.findall(r'\{"(\w+)", N_', Path("src/app/choice_label.c").read_text("utf-8"))
    for path in sorted(path for each in CHOICE_SOURCES for path in Path().glob(each)):
        source = path.read_text("utf-8")
        lists = re.findall(r"_names\[\] =\s*\{(.*?)\}", source, re.S)
        lists += re.findall(r"#define ST_SHAPES(?:.*\\\n)*.*", source)
        for name in re.findall(r'"(\w+)"', " ".join(lists)):
            if name not in reworded:
                yield "choice", tidy(name), path


places = {}
for context, text, path in texts():
    places.setdefault((context, text), path)
print('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"')
for (context, text), path in places.items():
    note = "#. Translators: keep %pawn%, which becomes a name.\n" if "%pawn%" in text else ""
    quoted = json.dumps(text, ensure_ascii=False)
    print(f'\n{note}#: {path}\nmsgctxt "{context}"\nmsgid {quoted}\nmsgstr ""')

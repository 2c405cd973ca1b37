#!/usr/bin/env python3
"""Usage: make_man.py PROGRAM VERSION. Prints a man page made from the program's --help."""

import os
import re
import subprocess
import sys

PROGRAMS = ("steading", "steading-cli")


def escape(text):
    return r"\&" + text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")


def read_help(*command):
    """Gives the usage line, the plain paragraphs, and the lines under each heading."""
    environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE="C")
    text = subprocess.check_output([*command, "--help"], env=environment, encoding="utf-8")
    paragraphs, lists = [], {}
    for block in re.split(r"\n\n+", text.strip()):
        heading, *lines = block.split("\n")
        if heading.endswith(":"):
            lists[re.match(r"\w+", heading)[0]] = [line.strip() for line in lines]
        else:
            paragraphs.append(block)
    return lists["Usage"][0], paragraphs, lists


def print_paragraphs(paragraphs):
    for paragraph in paragraphs:
        print(".PP", *map(escape, paragraph.split("\n")), sep="\n")


def print_options(lists):
    for line in lists.get("Application", []):
        option, meaning = re.split(r"\s{2,}", line, maxsplit=1)
        print(".TP", rf"\fB{escape(option)}\fR", escape(meaning), sep="\n")


def print_examples(lists):
    for line in lists["Examples"]:
        if line.startswith("# "):
            print(".PP", escape(line[2:] + ":"), sep="\n")
        else:
            print(".RS 4", ".EX", escape(line), ".EE", ".RE", sep="\n")


def main(program, version):
    name = os.path.basename(program)
    usage, (summary, *paragraphs), lists = read_help(program)
    print(f'.TH {name.upper()} 1 "" "Steading {version}"', ".nh", ".ad l", sep="\n")
    print(".SH NAME", rf"{name} \- {summary}", ".SH SYNOPSIS", escape(usage), sep="\n")
    print(".SH DESCRIPTION")
    print_paragraphs(paragraphs)
    print(".SH OPTIONS")
    print_options(lists)
    print(".SH EXAMPLES")
    print_examples(lists)
    if "Subcommands" in lists:
        print(".SH SUBCOMMANDS")
    for line in lists.get("Subcommands", []):
        usage, paragraphs, own = read_help(program, line.split()[0])
        print(f'.SS "{escape(usage)}"')
        print_paragraphs(paragraphs)
        print_options(own)
        print_examples(own)
    print('.SH "SEE ALSO"', *(f".BR {other} (1)" for other in PROGRAMS if other != name), sep="\n")


sys.stdout.reconfigure(encoding="utf-8")
main(os.path.abspath(sys.argv[1]), sys.argv[2])

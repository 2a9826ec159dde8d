"""usage: edit.py FILE [STEP | --FLAG]...

Opens FILE in clangd-fold, takes the steps, and prints the diagnostics after each.
  fix=CHECK     applies the quick fix of that check's first diagnostic
  all=KIND      applies the one action of that kind for the whole file, and prints the text
  load=OTHER    replaces the text with OTHER's, without saving
  type=OTHER    does so one character at a time
  refactor=L:C  lists the refactorings on offer at that line and column
"""

import sys
from pathlib import Path

from lsp_client import Editor

SEVERITIES = {1: "error", 2: "warning", 3: "information", 4: "hint"}


def show(editor, diagnostics):
    for found in sorted(diagnostics, key=lambda found: found["range"]["start"]["line"]):
        link = " with a link" if "codeDescription" in found else ""
        print(f"{found['range']['start']['line'] + 1}: {SEVERITIES[found['severity']]}:",
              f"{found.get('code')} from {found.get('source')}{link}: {found['message']}")
        for action in editor.quick_fixes(found):
            print("quick fix:", action["title"] + ", preferred" * action.get("isPreferred", False))


def take(editor, step, diagnostics):
    verb, argument = step.split("=")
    if verb == "fix":
        found = next(found for found in diagnostics if found["code"] == argument)
        [action] = editor.quick_fixes(found)
        diagnostics = editor.apply(action)
        print("now:", editor.text.decode().splitlines()[found["range"]["start"]["line"]])
    elif verb == "all":
        start = {"line": 0, "character": 0}
        [action] = editor.actions({"start": start, "end": start},
                                  {"diagnostics": [], "only": [argument]})
        diagnostics = editor.apply(action)
        print(editor.text.decode(), end="")
    elif verb == "refactor":
        line, column = map(int, argument.split(":"))
        position = {"line": line - 1, "character": column - 1}
        for action in editor.actions({"start": position, "end": position}, {"diagnostics": []}):
            print("refactoring:", action["title"])
    else:
        text = Path(argument).read_bytes()
        for length in range(1 if verb == "type" else len(text), len(text) + 1):
            diagnostics = editor.change(text[:length])
    return diagnostics


def main(file, *words):
    flags = [word for word in words if word.startswith("--")]
    editor = Editor(["clangd-fold", *flags], Path(file))
    diagnostics = editor.open()
    show(editor, diagnostics)
    for step in words:
        if step not in flags:
            print("==", step)
            diagnostics = take(editor, step, diagnostics)
            show(editor, diagnostics)
    editor.close()
    print("== closed")


main(*sys.argv[1:])

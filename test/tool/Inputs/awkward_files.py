"""Writes files that are easy to damage to one directory, and their fixed forms to another."""

import sys
from pathlib import Path

FUNCTION = b"int f(int x) { return <x * 1|x>; }"
FILES = {
    "crlf.c": b"// one\r\n" + FUNCTION + b"\r\n// mixed\n",
    "cr.c": b"// one\r" + FUNCTION + b"\r",
    "mark.c": b"\xef\xbb\xbf" + FUNCTION + b"\n",
    "latin1.c": b"/* caf\xe9 */ " + FUNCTION + b"\n",
    "wide.c": "/* é 語 😀 */ ".encode() + FUNCTION + b"\n",
    "tabs.c": b"int f(int x) {\n\treturn\t<x * 1|x>;  \n}\n\f\n",
    "no-newline.c": FUNCTION,
    "no-newline-after.c": FUNCTION + b"\n// end",
    "my dir/déjà vu.c": FUNCTION + b"\n",
    'odd "name" 100%#.c': FUNCTION + b"\n",
    "hunks.c": b"".join(b"int f%d(int x) { return <x\n  * 1|x>; }\n" % gap + b"\n" * gap
                        for gap in (0, 1, 6, 7, 20, 2)),
    # Replacements that YAML would read as a number or as nothing.
    "scalars.c": b"int f(void) { return <2 + 3 * 4|14>; }\n\n"
                 b"int g(int null) { return <null * 1|null>; }\n",
    # The suggestion here changes the value, and must never be applied.
    "suggestion.h": b"int f(int a, int b, int c) { return a / b * c; }\n",
    "suggestion.c": b'#include "suggestion.h"\n',
}

for side, directory in enumerate(sys.argv[1:]):
    for name, text in FILES.items():
        first, *rest = text.split(b"<")
        for part in rest:
            forms, after = part.split(b">")
            first += forms.split(b"|")[side] + after
        path = Path(directory, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(first)

#!/usr/bin/python3
"""The time from opening or editing a file to its diagnostics, against stock clangd."""

import tempfile
import time
from functools import partial
from pathlib import Path

from lsp_client import Editor
from measure import Source, googletest_sample, report, side_by_side, stb_image

SERVERS = ["clangd", "clangd-fold"]


def time_to_open(server: str, path: Path) -> float:
    editor = Editor([server], path)
    start = time.perf_counter()
    editor.open()
    elapsed = time.perf_counter() - start
    editor.close()
    return elapsed * 1000


def time_to_edit(editor: Editor) -> float:
    start = time.perf_counter()
    editor.change(editor.text + b"\n")
    return (time.perf_counter() - start) * 1000


def compare(name: str, source: Source) -> None:
    source.path.with_name("compile_flags.txt").write_text("\n".join(source.flags))
    stock, ours = (partial(time_to_open, server, source.path) for server in SERVERS)
    report(f"{name}: after opening", *side_by_side(stock, ours, rounds=31), "ms", 1.05)

    editors = [Editor([server], source.path) for server in SERVERS]
    for editor in editors:
        editor.open()
    stock, ours = (partial(time_to_edit, editor) for editor in editors)
    report(f"{name}: after an edit", *side_by_side(stock, ours, rounds=51), "ms", 1.05)
    for editor in editors:
        editor.close()


with tempfile.TemporaryDirectory() as folder:
    # Indexing in the background would only add noise to both.
    Path(folder, ".clangd").write_text("Index: {StandardLibrary: No}")
    print("clangd -> clangd-fold")
    compare("stb_image.h", stb_image(Path(folder)))
    compare("googletest sample", googletest_sample(Path(folder)))

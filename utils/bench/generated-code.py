#!/usr/bin/python3
"""Counts the operators in what Cython and Halide write, before and after --fix --level=all."""

import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

INPUTS = Path(__file__).resolve().parents[2] / "test" / "real" / "Inputs"
OPERATORS = """expr(isExpansionInMainFile(), anyOf(
    binaryOperator(unless(hasAnyOperatorName("=", ","))), conditionalOperator(),
    unaryOperator(hasAnyOperatorName("+", "-", "~", "!"))))"""


def run(folder: str, *command: str | Path) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def operators(folder: str, source: list[str]) -> int:
    matches = run(folder, "clang-query", "-c", "set traversal IgnoreUnlessSpelledInSource",
                  "-c", "set output print", "-c", f"match {OPERATORS}", *source)
    return int(re.findall(r"^(\d+) matches", matches, re.M)[-1])


def measure(name: str, generator: list[str | Path], source: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run(folder, *generator)
        before = operators(folder, source)
        run(folder, "clang-fold", "--fix", "--level=all", "--exit-zero", *source)
        print(f"{name:<8} {before:6} operators -> {operators(folder, source):6}", flush=True)


measure("Cython", ["cython3", INPUTS / "kernels.pyx", "-o", "kernels.c"],
        ["kernels.c", "--", "-isystem", sysconfig.get_path("include")])
measure("Halide", [sys.executable, INPUTS / "pipeline.py"], ["pipeline.cpp", "--"])

"""Applies the fixes in the JSON or SARIF report on standard input, as a consumer would."""

import codecs
import json
import sys
from pathlib import Path
from urllib.parse import unquote, urljoin, urlparse


def json_edits(report):
    assert (report["format"], report["version"], report["errors"]) == ("clang-fold-report", 1, [])
    for finding in report["findings"]:
        edits = finding["edits"]
        assert finding["fix"] == (edits[0] if len(edits) == 1 else None)
        for fix in edits:
            path = Path(report["root"], finding["file"])
            start, end = fix["start"]["offset"], fix["end"]["offset"]
            assert path.read_bytes()[start:end].decode() == fix["text"]
            yield path, start, end, fix["replacement"]


def offset(path, line, column):
    """SARIF counts code points, and no byte-order mark."""
    data = path.read_bytes()
    text = data.removeprefix(codecs.BOM_UTF8)
    lines = text.splitlines(keepends=True)
    before = lines[line - 1].decode(errors="surrogateescape")[:column - 1]
    return (len(data) - len(text) + sum(map(len, lines[:line - 1]))
            + len(before.encode(errors="surrogateescape")))


def sarif_edits(log):
    (run,) = log["runs"]
    assert (log["version"], run["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    assert run["invocations"][0]["executionSuccessful"]
    rules = {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    for result in run["results"]:
        assert result["ruleId"] in rules and result["message"]["text"]
        for fix in result.get("fixes", []):
            (change,) = fix["artifactChanges"]
            artifact = change["artifactLocation"]
            assert artifact == result["locations"][0]["physicalLocation"]["artifactLocation"]
            base = run["originalUriBaseIds"][artifact["uriBaseId"]]["uri"]
            path = Path(unquote(urlparse(urljoin(base, artifact["uri"])).path))
            for edit in change["replacements"]:
                at = edit["deletedRegion"]
                yield (path, offset(path, at["startLine"], at["startColumn"]),
                       offset(path, at["endLine"], at["endColumn"]),
                       edit["insertedContent"]["text"])


edits = {"json": json_edits, "sarif": sarif_edits}[sys.argv[1]](json.load(sys.stdin))
for file, first, last, replacement in sorted(edits, reverse=True):
    old = file.read_bytes()
    file.write_bytes(old[:first] + replacement.encode() + old[last:])

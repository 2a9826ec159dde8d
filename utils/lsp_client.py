"""As much of an editor as the tests and benchmarks of clangd-fold need."""

import json
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def offset_of(text: bytes, position: Json) -> int:
    """The protocol counts columns in UTF-16 code units."""
    lines = [*text.splitlines(keepends=True), b""]
    before = lines[position["line"]].decode().encode("utf-16-le")[:2 * position["character"]]
    return sum(map(len, lines[:position["line"]])) + len(before.decode("utf-16-le").encode())


def edits_of(action: Json, text: bytes) -> list[tuple[int, int, bytes]]:
    """The start, end and new text of each edit that a code action makes."""
    return [(offset_of(text, edit["range"]["start"]), offset_of(text, edit["range"]["end"]),
             edit["newText"].encode())
            for edits in action["edit"]["changes"].values() for edit in edits]


def edited(text: bytes, edits: list[tuple[int, int, bytes]]) -> bytes:
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


class Editor:
    """One file, open in one language server."""

    def __init__(self, command: list[str], path: Path) -> None:
        self.server = subprocess.Popen([*command, "--log=error", "--background-index=false"],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.uri = path.resolve().as_uri()
        self.text = path.read_bytes()
        self.version = 0
        self.requests = 0
        literals: Json = {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}
        self.request("initialize", {"capabilities": {"textDocument": {"codeAction": literals}}})
        self.send("initialized", {})

    def send(self, method: str, params: Json | None, **more: int) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self) -> Json:
        assert self.server.stdout
        header = self.server.stdout.readline()
        if not header:
            raise RuntimeError(f"the server ended with status {self.server.wait()}")
        self.server.stdout.readline()
        message: Json = json.loads(self.server.stdout.read(int(header.split(b":")[1])))
        return message

    def request(self, method: str, params: Json | None) -> Any:
        self.requests += 1
        self.send(method, params, id=self.requests)
        while True:
            message = self.receive()
            if message.get("id") == self.requests and "method" not in message:
                if "error" in message:
                    raise RuntimeError(f"{method}: {message['error']}")
                return message["result"]

    def diagnostics(self) -> list[Json]:
        while True:
            message = self.receive()
            if (message.get("method") == "textDocument/publishDiagnostics"
                    and message["params"].get("version") == self.version):
                return list(message["params"]["diagnostics"])

    def open(self) -> list[Json]:
        self.send("textDocument/didOpen", {"textDocument": {
            "uri": self.uri, "languageId": "c", "version": 0, "text": self.text.decode()}})
        return self.diagnostics()

    def change(self, text: bytes) -> list[Json]:
        """Replaces the text without saving it."""
        self.text = text
        self.version += 1
        self.send("textDocument/didChange", {
            "textDocument": {"uri": self.uri, "version": self.version},
            "contentChanges": [{"text": text.decode()}], "wantDiagnostics": True})
        return self.diagnostics()

    def actions(self, where: Json, context: Json) -> list[Json]:
        return list(self.request("textDocument/codeAction", {
            "textDocument": {"uri": self.uri}, "range": where, "context": context}))

    def quick_fixes(self, diagnostic: Json) -> list[Json]:
        return self.actions(diagnostic["range"],
                            {"diagnostics": [diagnostic], "only": ["quickfix"]})

    def apply(self, action: Json) -> list[Json]:
        return self.change(edited(self.text, edits_of(action, self.text)))

    def close(self) -> None:
        self.request("shutdown", None)
        self.send("exit", None)
        self.server.communicate()
        if self.server.returncode != 0:
            raise RuntimeError(f"the server ended with status {self.server.returncode}")

"""The recipe that lets Clang parse one source package."""

import sysconfig
from dataclasses import dataclass, field

MULTIARCH = sysconfig.get_config_var("MULTIARCH")
SYSROOT = f"-isystem sysroot/usr/include -isystem sysroot/usr/include/{MULTIARCH}"


@dataclass(frozen=True)
class Project:
    package: str
    kind: str
    # Patterns for the source files. A file that another includes is not compiled alone.
    sources: str
    flags: str
    # Patterns for files that need another platform or a library.
    without: str = ""
    # Binary packages that are unpacked into the folder `sysroot`.
    headers: str = ""
    # The folders to unpack, if not all.
    folders: str = ""
    # A shell command that makes the headers that the project's build would make.
    configure: str = ""
    written: dict[str, str] = field(default_factory=dict)
    # The signs of intent are tuned on one half. The other is only read and reported.
    held_out: bool = False


def defines(names: str, **values: str) -> str:
    """The text of a `config.h`."""
    pairs = dict.fromkeys(names.split(), "1") | values
    return "".join(f"#define {name} {value}\n" for name, value in pairs.items())

"""The recipe that lets Clang parse one source package."""

import sysconfig
from dataclasses import dataclass, field

MULTIARCH = sysconfig.get_config_var("MULTIARCH")
SYSROOT = f"-isystem sysroot/usr/include -isystem sysroot/usr/include/{MULTIARCH}"
POSIX = ("_GNU_SOURCE STDC_HEADERS HAVE_UNISTD_H HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGS_H "
         "HAVE_STDINT_H HAVE_INTTYPES_H HAVE_STDBOOL_H HAVE_FCNTL_H HAVE_SYS_TYPES_H "
         "HAVE_SYS_STAT_H HAVE_SYS_TIME_H HAVE_SYS_SOCKET_H HAVE_SYS_SELECT_H HAVE_NETINET_IN_H "
         "HAVE_ARPA_INET_H HAVE_NETDB_H HAVE_GETTIMEOFDAY HAVE_CLOCK_GETTIME HAVE_USLEEP "
         "HAVE_NANOSLEEP HAVE_STRNDUP HAVE_STRNLEN HAVE_SNPRINTF")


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


def strings(names: str) -> dict[str, str]:
    """Values for the macros that hold a name, a version or a path."""
    return dict.fromkeys(names.split(), '"1"')


def includes(folders: str) -> str:
    return " ".join(f"-I{folder}" for folder in folders.split())


def system_includes(folders: str) -> str:
    return " ".join(f"-isystem sysroot/usr/{folder}" for folder in folders.split())


def c_files(folders: str) -> str:
    return " ".join(f"{folder}/*.c" for folder in folders.split())


GLIB = system_includes(f"include/glib-2.0 lib/{MULTIARCH}/glib-2.0/include")

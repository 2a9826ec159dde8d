"""Fetches and unpacks a project, and writes its compilation database."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from .project import Project


def run(*command: str | Path, folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed in {folder}:\n{done.stderr}")
    return done.stdout


def source_options(corpus: Path) -> list[str]:
    """Options that show apt the source packages, without a change to the system's settings."""
    state = corpus / "apt"
    options = [f"-oDir::Etc::SourceList={state}/sources.list", "-oDir::Etc::SourceParts=-",
               f"-oDir::State::Lists={state}/lists", f"-oDir::Cache={state}"]
    if not any(state.glob("lists/*Sources*")):
        (state / "lists" / "partial").mkdir(parents=True, exist_ok=True)
        mirrors = run("apt-get", "indextargets", "--format", "deb-src $(REPO_URI) $(RELEASE) main",
                      "Label: Debian", "Component: main", folder=corpus)
        (state / "sources.list").write_text("\n".join(sorted(set(mirrors.splitlines()))) + "\n")
        run("apt-get", *options, "update", folder=corpus)
    return options


def unpack_sources(project: Project, corpus: Path, folder: Path) -> None:
    downloads = corpus / "downloads"
    downloads.mkdir(exist_ok=True)
    run("apt-get", *source_options(corpus), "source", "--tar-only", project.package,
        folder=downloads)
    archive = max(downloads.glob(f"{project.package}_*.orig.tar.*z*"))
    run("tar", "xf", archive, "--strip-components=1", "--wildcards", "--no-wildcards-match-slash",
        *(f"*/{part}" for part in project.folders.split()), folder=folder)


def with_kernel_headers(package: str, folder: Path) -> list[str]:
    """The kernel's headers are in two packages whose names hold the present version."""
    if not package.startswith("linux-headers"):
        return [package]
    versioned = run("apt-cache", "depends", package, folder=folder).split()[-1]
    return [versioned, versioned.replace("amd64", "common")]


def unpack_headers(project: Project, folder: Path) -> None:
    for package in project.headers.split():
        run("apt-get", "download", *with_kernel_headers(package, folder), folder=folder)
    for archive in folder.glob("*.deb"):
        run("dpkg-deb", "--extract", archive, "sysroot", folder=folder)
        archive.unlink()


def included_by(source: Path, project: Project, folder: Path) -> Iterator[Path]:
    """The project's own files that `source` names in an `#include`."""
    places = [source.parent, *(folder / flag[2:] for flag in project.flags.split()
                               if flag.startswith("-I"))]
    for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', source.read_text("latin-1"), re.M):
        yield from [(place / name).resolve() for place in places if (place / name).is_file()][:1]


def units_of(project: Project, folder: Path) -> list[Path]:
    sources = {path for pattern in project.sources.split() for path in folder.glob(pattern)}
    included = {path for source in sources for path in included_by(source, project, folder)}
    return sorted(path for path in sources - included
                  if not any(map(path.match, project.without.split())))


def count_lines(project: Project, folder: Path) -> int:
    """The lines of the units and of the project's files that they include, each file once."""
    seen: set[Path] = set()
    pending = units_of(project, folder)
    while pending:
        if (path := pending.pop()) not in seen:
            seen.add(path)
            pending.extend(included_by(path, project, folder))
    return sum(path.read_bytes().count(b"\n") for path in seen)


def prepare(project: Project, corpus: Path) -> Path:
    """The folder of `project` in `corpus`. What an earlier run fetched is used again."""
    folder = corpus.resolve() / project.package
    database = folder / "compile_commands.json"
    if not database.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        unpack_sources(project, folder.parent, folder)
        unpack_headers(project, folder)
        run("sh", "-c", project.configure, folder=folder)
    for name, text in project.written.items():
        (folder / name).write_text(text)
    database.write_text(json.dumps(
        [{"directory": str(folder), "file": str(unit),
          "arguments": ["clang", "-w", "-Wno-implicit-function-declaration", "-Wno-int-conversion",
                        "-Wno-incompatible-pointer-types", *project.flags.split(), "-c", str(unit)]}
         for unit in units_of(project, folder)], indent=1))
    return folder

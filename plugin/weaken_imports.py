"""Lets a plugin load into a Clang that lacks some of the symbols it refers to.

The loader binds calls lazily, but data and vtable entries at once. In another version of Clang
one of those is missing, and loading would fail on a mangled name before HostVersion.cpp could say
what is wrong. Linkers have no option to make imports weak, so this edits the linked file.
"""

import struct
import sys
from pathlib import Path
from typing import NamedTuple

SHT_RELA = 4
SHF_INFO_LINK = 0x40
STB_WEAK = 2


class Section(NamedTuple):
    name: int
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int
    alignment: int
    entry_size: int


def sections_of(elf: bytearray) -> list[Section]:
    start, entry_size, count = struct.unpack_from("=Q10xHH", elf, 0x28)
    return [Section(*struct.unpack_from("=IIQQQQIIQQ", elf, start + index * entry_size))
            for index in range(count)]


def weaken(elf: bytearray, relocations: Section, symbols: Section, names: Section) -> None:
    table = elf[relocations.offset:relocations.offset + relocations.size]
    for _, target, _ in struct.iter_unpack("=QQq", table):
        symbol = symbols.offset + (target >> 32) * symbols.entry_size
        name_offset, info, _, defined_in = struct.unpack_from("=IBBH", elf, symbol)
        start = names.offset + name_offset
        name = elf[start:elf.index(0, start)]
        if not defined_in and (b"5clang" in name or b"4llvm" in name):
            elf[symbol + 4] = STB_WEAK << 4 | info & 0xF


def main(plugin: Path) -> None:
    elf = bytearray(plugin.read_bytes())
    if not elf.startswith(b"\x7fELF\x02" + (b"\x01" if sys.byteorder == "little" else b"\x02")):
        return  # Not native 64-bit ELF: the plugin works, with the loader's own message.
    sections = sections_of(elf)
    for section in sections:
        is_for_calls = section.flags & SHF_INFO_LINK
        if section.type == SHT_RELA and not is_for_calls:
            symbols = sections[section.link]
            weaken(elf, section, symbols, sections[symbols.link])
    plugin.write_bytes(elf)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

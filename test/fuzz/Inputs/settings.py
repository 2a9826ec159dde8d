"""What a seed decides besides the program: the language, the flags, the assumption, and the
other build in which the old and the new text are compared."""

import platform
from pathlib import Path
from random import Random

LANGUAGES = ["c11", "c++17", "c17", "c++20"]
ARITHMETIC = ["-ffp-contract=off", "-fwrapv", "-ffp-contract=on"]
ASSUMPTIONS = ["fast-math", "", "exact-libm", "", "named-constants", "", "assertions", "", "",
               "no-overflow", "", "non-negative", "", "one-build", "", "", ""]
# The inputs and the statements must be chosen to satisfy these, which scenes are not.
ABOUT_VALUES = ["fast-math", "no-overflow", "non-negative"]
IS_X86 = platform.machine() == "x86_64"
FMA = ["-mfma"] if "fma" in Path("/proc/cpuinfo").read_text().split() else []


class Setting:
    """The lists have coprime lengths, so that the seeds go through every combination."""

    def __init__(self, seed: int) -> None:
        self.language = LANGUAGES[seed % len(LANGUAGES)]
        self.cplusplus = "++" in self.language
        self.assumption = ASSUMPTIONS[seed % len(ASSUMPTIONS)]
        self.arithmetic = ARITHMETIC[0 if self.assumption in ABOUT_VALUES else seed % 3]
        self.has_scenes = seed % 5 == 0 and self.assumption not in ABOUT_VALUES
        # The first of these promises a single build, and the second the present `sizeof`.
        is_only_build = self.assumption in ("one-build", "named-constants")
        random = Random(seed)
        # The bits of OTHER are explained in observe.h.
        self.other = 0 if is_only_build else 5 if self.has_scenes else random.choice([0, 1, 3, 5])
        self.flips_char = not is_only_build and random.random() < 0.3
        self.widens_long = not is_only_build and IS_X86 and random.random() < 0.3

    def common(self) -> list[str]:
        return ["-w", f"-std={self.language}", "-nostdlibinc", self.arithmetic, *FMA]

    def analysed(self) -> list[str]:
        """The flags that the tool sees."""
        return [*self.common(), "-fsigned-char", *(["-mx32"] if self.widens_long else [])]

    def compared(self) -> list[str]:
        """The flags of the build in which the two texts are compared."""
        flags = [*self.common(), f"-DOTHER={self.other}",
                 "-funsigned-char" if self.flips_char else "-fsigned-char"]
        if self.assumption == "assertions":
            flags.append("-DASSERTIONS_HOLD")
        return flags

    def instrumented(self) -> list[str]:
        """Flags with which a run tells what is undefined, or breaks the assumption."""
        # Bounds are not checked: UBSan sees that `a + 20` leaves an array, but not `a + 10 + 10`.
        checks = "shift,integer-divide-by-zero,float-cast-overflow,pointer-overflow"
        if self.arithmetic != "-fwrapv":
            checks += ",signed-integer-overflow"
        if self.assumption == "no-overflow":
            checks += ",unsigned-integer-overflow,unsigned-shift-base,implicit-integer-sign-change"
        flags = [f"-fsanitize={checks}", f"-fsanitize-recover={checks}",
                 "-fsanitize-minimal-runtime"]
        if self.assumption == "fast-math":
            flags += ["-ffp-exception-behavior=strict", "-frounding-math"]
        return self.compared() + flags

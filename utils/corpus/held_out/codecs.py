"""Codecs for sound, images and video."""

from ..project import POSIX, SYSROOT, Project, c_files, defines, includes, strings

PROJECTS = [
    Project("openh264", "codec",
            "codec/common/src/*.cpp codec/decoder/*/src/*.cpp codec/processing/src/*/*.cpp",
            "-std=c++11 " + includes(
                "codec/api/wels codec/common/inc codec/processing/interface "
                "codec/processing/src/common codec/decoder/core/inc codec/decoder/plus/inc"),
            without="*_tables.cpp", folders="codec"),
    Project("dav1d", "codec", c_files("src"), "-D_GNU_SOURCE -DBITDEPTH=8 -I. -Iinclude",
            without="*tables.c */cdf.c */qm.c */scan.c",
            configure="sed 's/@[A-Z0-9_]*@/1/' include/dav1d/version.h.in "
                      "> include/dav1d/version.h",
            written={"vcs_version.h": defines("", **strings("DAV1D_VERSION")),
                     "config.h": defines(
                         "CONFIG_8BPC CONFIG_16BPC CONFIG_LOG HAVE_POSIX_MEMALIGN HAVE_UNISTD_H",
                         HAVE_ASM="0", ENDIANNESS_BIG="0")}),
    Project("libxmp", "codec", c_files("src src/loaders"), "-Iinclude -Isrc"),
    Project("libraw", "codec", "src/*/*.cpp", "-std=c++11 -I.", without="*/tables/* *_ph.cpp"),
    Project("spandsp", "codec", c_files("src"),
            f"-DHAVE_CONFIG_H -Isrc {SYSROOT}",
            # These make or include generated tables.
            without="*/make_*.c */at_interpreter.c */math_fixed.c */v17?x.c */v2[279]*x.c "
                    "*/t4_rx.c",
            headers="libtiff-dev",
            written={"src/config.h": defines(
                f"{POSIX} HAVE_MATH_H HAVE_TGMATH_H HAVE_SINF HAVE_COSF HAVE_TANF HAVE_ASINF "
                "HAVE_ACOSF HAVE_ATANF HAVE_ATAN2F HAVE_CEILF HAVE_FLOORF HAVE_POWF HAVE_EXPF "
                "HAVE_LOGF HAVE_LOG10F HAVE_LRINT HAVE_LRINTF HAVE_LONG_DOUBLE")}),
    Project("libmng", "codec", "*.c", f"-DMNG_BUILD_SO {SYSROOT}", without="libmng_trace.c",
            headers="zlib1g-dev libjpeg62-turbo-dev liblcms2-dev"),
]

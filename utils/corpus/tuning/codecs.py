"""Codecs for sound, images and video."""

from ..project import POSIX, SYSROOT, Project, c_files, defines, strings

PROJECTS = [
    Project("leptonlib", "codec", "src/*.c", "-Isrc", without="*/libversions.c */tiffio.c",
            written={"src/endianness.h": defines("L_LITTLE_ENDIAN")}),
    Project("libwebp", "codec", "src/*/*.c sharpyuv/*.c", "-I.",
            without="*_mips*.c *_msa.c *_neon.c *_sse41.c"),
    Project("opus", "codec", "celt/*.c silk/*.c silk/float/*.c src/*.c",
            "-DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF -Iinclude -Icelt -Isilk -Isilk/float",
            without="*_demo.c"),
    Project("lame", "codec", "libmp3lame/*.c mpglib/*.c",
            "-I. -Iinclude -Ilibmp3lame -Impglib -DSTDC_HEADERS -DHAVE_STDINT_H -DHAVE_MPGLIB "
            "-Dieee754_float32_t=float"),
    Project("libtheora", "codec", "lib/*.c", f"-Iinclude {SYSROOT}", headers="libogg-dev"),
    Project("flac", "codec", "src/libFLAC/*.c src/flac/*.c src/share/*/*.c",
            "-Iinclude -Isrc/libFLAC/include -DHAVE_LROUND -DHAVE_STDINT_H -DHAVE_INTTYPES_H "
            '-DFLAC__HAS_OGG=0 -DPACKAGE_VERSION="1"',
            without="*/ogg_*.c */makemap.c */win_utf8_io.c"),
    Project("openjpeg2", "codec", "src/lib/openjp2/*.c", "-Isrc/lib/openjp2",
            without="*x_manager.c",
            written={"src/lib/openjp2/opj_config.h": defines("OPJ_HAVE_STDINT_H"),
                     "src/lib/openjp2/opj_config_private.h": defines(
                         "OPJ_HAVE_INTTYPES_H", OPJ_PACKAGE_VERSION='"2"')}),
    Project("libvorbis", "codec", "lib/*.c", f"-Iinclude -Ilib {SYSROOT}",
            without="*/psytune.c", headers="libogg-dev"),
    Project("libjpeg-turbo", "codec", "j*.c transupp.c", "-I.",
            configure="cmake . -DWITH_SIMD=OFF"),
    Project("x264", "codec", "*.c common/*.c encoder/*.c filters/*.c filters/video/*.c",
            "-std=gnu99 -D_GNU_SOURCE -I. -DBIT_DEPTH=8 -DHIGH_BIT_DEPTH=0",
            without="*/win32thread.c */opencl.c *-cl.c x264dll.c",
            configure="./configure --disable-asm --disable-opencl --bit-depth=8"),
    Project("wavpack", "codec", "src/*.c cli/*.c",
            '-Iinclude -DENABLE_DSD -DENABLE_LEGACY -DPACKAGE_VERSION="5" -DVERSION_OS="Linux"'),
    Project("speex", "codec", "libspeex/*.c",
            "-Iinclude -DFLOATING_POINT -DUSE_SMALLFT -DVAR_ARRAYS -DEXPORT=",
            without="*_table.c *_tables*.c",
            configure="sed -e 's/@INCLUDE_STDINT@/#include <stdint.h>/' "
                      r"-e 's/@SIZE\(..\)@/int\1_t/' -e 's/@USIZE\(..\)@/uint\1_t/' "
                      "include/speex/speex_config_types.h.in > include/speex/speex_config_types.h"),
    Project("tiff", "codec", c_files("libtiff"), "-Ilibtiff -Ibuild/libtiff",
            without="*/tif_win32.c */mkg3states.c */mkspans.c */tif_fax3sm.c",
            configure="cmake -B build -Dtiff-tools=OFF -Dtiff-tests=OFF -Dtiff-docs=OFF "
                      + " ".join(f"-D{library}=OFF" for library in (
                          "zlib libdeflate jpeg jbig lerc lzma zstd webp").split())),
    Project("libvpx", "codec", c_files("vp9/common vp9/decoder vp9/encoder vpx_dsp"), "-I.",
            without="*/vp9_mfqe.c */vp9_denoiser.c",
            configure="./configure --target=generic-gnu && "
                      "make target=libs vp9_rtcd.h vpx_dsp_rtcd.h vpx_scale_rtcd.h"),
    Project("xvidcore", "codec", "src/*.c src/*/*.c",
            "-DARCH_IS_GENERIC -DARCH_IS_64BIT -DARCH_IS_LITTLE_ENDIAN"),
    Project("libpng1.6", "codec", "*.c", SYSROOT, headers="zlib1g-dev",
            configure="cp scripts/pnglibconf.h.prebuilt pnglibconf.h"),
    Project("faad2", "codec", c_files("libfaad"), "-DHAVE_CONFIG_H -I. -Iinclude -Ilibfaad",
            without="*/sbr_dct.c",
            written={"config.h": defines(f"{POSIX} HAVE_MEMCPY HAVE_STRCHR HAVE_LRINTF",
                                         **strings("PACKAGE_VERSION"))}),
    Project("libsndfile", "codec", c_files("src"), "-Isrc -Iinclude",
            without="*/test_*.c",
            written={"src/config.h": defines(
                f"{POSIX} CPU_IS_LITTLE_ENDIAN HAVE_BYTESWAP_H HAVE_LRINT HAVE_LRINTF "
                "HAVE_SSIZE_T HAVE_GMTIME_R COMPILER_IS_GCC",
                SIZEOF_INT64_T="8", SIZEOF_LONG="8", SIZEOF_OFF_T="8",
                **dict.fromkeys("CPU_IS_BIG_ENDIAN CPU_CLIPS_POSITIVE CPU_CLIPS_NEGATIVE "
                                "OS_IS_WIN32 HAVE_EXTERNAL_XIPH_LIBS HAVE_MPEG".split(), "0"),
                **strings("PACKAGE_NAME PACKAGE_VERSION"))}),
    Project("mpeg2dec", "codec", c_files("libmpeg2 libmpeg2/convert"), "-Iinclude -Ilibmpeg2",
            written={"include/config.h": defines(POSIX)}),
    Project("jbig2dec", "codec", "jbig2*.c", "-DHAVE_STDINT_H", without="jbig2_image_png.c"),
    Project("twolame", "codec", c_files("libtwolame"), "-Ilibtwolame",
            written={"libtwolame/config.h": defines(
                POSIX, SIZEOF_FLOAT="4", SIZEOF_SHORT="2",
                **strings("PACKAGE_VERSION PACKAGE_URL PACKAGE_BUGREPORT"))}),
    Project("libde265", "codec", "libde265/*.cc libde265/encoder/*.cc libde265/encoder/algo/*.cc",
            "-std=c++11 -I. -Ilibde265 -DHAVE_STDINT_H -DHAVE_MALLOC_H -DHAVE_POSIX_MEMALIGN",
            configure="sed 's/@[A-Z_]*@/1/' libde265/de265-version.h.in "
                      "> libde265/de265-version.h"),
    Project("libmodplug", "codec", "src/*.cpp",
            "-std=gnu++98 -Isrc -Isrc/libmodplug -DHAVE_STDINT_H -DHAVE_SETENV -DHAVE_SINF"),
    Project("libzstd", "codec",
            c_files("lib/common lib/compress lib/decompress lib/dictBuilder programs"),
            "-DZSTD_MULTITHREAD"),
    Project("giflib", "codec", "*.c", "-std=gnu99"),
]

"""The projects whose findings are only read and reported.

They are chosen by kind, size and availability, and by whole folders. Once a sign of intent is tuned
on one of them, it belongs in the package `tuning`.
"""

from .project import MULTIARCH, POSIX, SYSROOT, Project, c_files, defines, includes, strings


def system_includes(folders: str) -> str:
    return " ".join(f"-isystem sysroot/usr/{folder}" for folder in folders.split())


GLIB = system_includes(f"include/glib-2.0 lib/{MULTIARCH}/glib-2.0/include")

PROJECTS = [
    Project("bluez", "drivers", c_files("monitor src/shared lib"),
            f'-I. -Ilib -D_GNU_SOURCE -DVERSION="5" {SYSROOT} {GLIB}',
            headers="libglib2.0-dev libreadline-dev libudev-dev libell-dev",
            configure="ln -s . lib/bluetooth"),
    Project("ethtool", "drivers", c_files(". netlink"),
            f"-I. -Iuapi -DHAVE_CONFIG_H {SYSROOT}", without="test-*.c", headers="libmnl-dev",
            written={"ethtool-config.h": defines(
                "ETHTOOL_ENABLE_NETLINK ETHTOOL_ENABLE_PRETTY_DUMP",
                **strings("PACKAGE VERSION"))}),
    Project("libmtp", "drivers", c_files("src"),
            f"-I. -Isrc {SYSROOT} {system_includes('include/libusb-1.0')}",
            without="*/libopenusb1-glue.c */libusb-glue.c */mtpz.c", headers="libusb-1.0-0-dev",
            configure="sed 's/@VERSION@/1/' src/libmtp.h.in > src/libmtp.h",
            written={"config.h": defines(
                         f"{POSIX} HAVE_LIBUSB1 HAVE_ICONV HAVE_LANGINFO_H HAVE_LIMITS_H "
                         "HAVE_MKSTEMP", ICONV_CONST=""),
                     "src/_stdint.h": "#include <stdint.h>\n"}),
    Project("xboard", "game", c_files(". xaw"),
            f"-DHAVE_CONFIG_H -I. -Ixaw {SYSROOT} {GLIB} "
            + system_includes("include/cairo include/pango-1.0 include/harfbuzz "
                              "include/librsvg-2.0 include/gdk-pixbuf-2.0"),
            headers="libx11-dev x11proto-dev libxt-dev libsm-dev libice-dev libxaw7-dev "
                    "libxmu-dev libxmu-headers libcairo2-dev libpango1.0-dev libharfbuzz-dev "
                    "librsvg2-dev libgdk-pixbuf-2.0-dev libglib2.0-dev",
            written={"config.h": defines(
                f"{POSIX} HAVE_DIRENT_H HAVE_SYS_WAIT_H HAVE_RANDOM HAVE_GETHOSTNAME ZIPPY "
                "TIME_WITH_SYS_TIME HAVE_GRANTPT", RETSIGTYPE="void",
                **strings("PACKAGE PACKAGE_STRING PACKAGE_VERSION PACKAGE_BUGREPORT VERSION "
                          "DATADIR SYSCONFDIR LOCALEDIR REMOTE_SHELL MANDIR SVGDIR PACKAGE_NAME "
                          "CONFIGURE_OPTIONS INFODIR"))}),
    Project("gnuchess", "game", "src/*.cc src/*/*.cc src/*/*.cpp",
            "-std=gnu++14 -Wno-reserved-user-defined-literal -DHAVE_CONFIG_H -Isrc -Ilib",
            without="*/lexpgn.cc",
            written={"src/config.h": defines(POSIX, **strings("PACKAGE VERSION")),
                     "src/configmake.h": defines("", **strings("PKGDATADIR LOCALEDIR")),
                     "src/GCint.h": "#include <stdint.h>\n"}),
    Project("gnubg", "game", "[a-f]*.c lib/*.c", f"-DHAVE_CONFIG_H -I. -Ilib {SYSROOT} {GLIB}",
            without="*_l.c *_y.c", headers="libglib2.0-dev",
            written={"config.h": defines(
                f"{POSIX} HAVE_SIGACTION", MAX_NUMTHREADS="48",
                **strings("PACKAGE VERSION AC_DATADIR AC_PKGDATADIR AC_DOCDIR LOCALEDIR"))}),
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
    Project("wxwidgets3.2", "GUI toolkit", "src/aui/*.cpp src/ribbon/*.cpp src/propgrid/*.cpp",
            "-std=c++11 -D__WXGTK__ -DWXBUILDING -D_FILE_OFFSET_BITS=64 -isystem include "
            + system_includes(f"lib/{MULTIARCH}/wx/include/gtk3-unicode-3.2"),
            without="*/tabartgtk.cpp */dockart.cpp */framemanager.cpp */editors.cpp",
            headers="libwxgtk3.2-dev", folders="include src/aui src/ribbon src/propgrid"),
    # The whole folder would outweigh the other projects.
    Project("blt", "GUI toolkit", "generic/blt[A-P]*.c",
            f"-std=gnu89 -Igeneric -DUSE_INTERP_RESULT {SYSROOT} "
            + system_includes("include/tcl8.6"),
            headers="tcl8.6-dev tk8.6-dev libx11-dev x11proto-dev",
            configure="sed -E -e 's/@SIZEOF_(VOID_P|LONG|LONG_LONG)@/8/' -e 's/@[A-Z_]*@/1/' "
                      "generic/bltHash.h.in > generic/bltHash.h",
            written={"generic/bltConfig.h": defines(
                f"{POSIX} HAVE_CTYPE_H HAVE_ERRNO_H HAVE_FLOAT_H HAVE_LIMITS_H HAVE_MATH_H "
                "HAVE_MEMORY_H HAVE_SYS_WAIT_H HAVE_SYS_PARAM_H HAVE_STRDUP HAVE_STRCASECMP "
                "HAVE_DRAND48 HAVE_SRAND48 HAVE_ISFINITE TIME_WITH_SYS_TIME",
                SIZEOF_VOID_P="8", SIZEOF_LONG="8", SIZEOF_LONG_LONG="8", SIZEOF_INT="4")}),
    Project("dialog", "GUI toolkit", "*.c", f"-DHAVE_CONFIG_H -I. {SYSROOT}",
            headers="libncurses-dev",
            written={"dlg_config.h": defines(
                f"{POSIX} HAVE_NCURSES_H NCURSES HAVE_COLOR HAVE_RC_FILE HAVE_RC_FILE2 "
                "HAVE_XDIALOG HAVE_XDIALOG2 HAVE_WHIPTAIL HAVE_DLG_GAUGE HAVE_DLG_TAILBOX "
                "HAVE_DLG_FORMBOX HAVE_DLG_MIXEDFORM HAVE_DLG_TRACE HAVE_MIXEDGAUGE HAVE_DIRENT_H "
                "HAVE_TYPE_CHTYPE HAVE_LIMITS_H HAVE_STRCASECMP HAVE_TERM_H HAVE_SYS_WAIT_H "
                "HAVE_GETBEGX HAVE_GETBEGY HAVE_GETCURX HAVE_GETCURY HAVE_GETMAXX HAVE_GETMAXY "
                "HAVE_GETPARX HAVE_GETPARY HAVE_WGETPARENT HAVE_MKTIME TIME_WITH_SYS_TIME "
                "HAVE_LOCALE_H HAVE_SETLOCALE",
                GCC_NORETURN="__attribute__((noreturn))",
                **strings("DIALOG_VERSION DIALOG_PATCHDATE PACKAGE"))}),
    Project("apache2", "server", c_files("server modules/http modules/http2 modules/cache"),
            f"-D_GNU_SOURCE -DLINUX {SYSROOT} {system_includes('include/apr-1.0')} "
            + includes("include os/unix server modules/core modules/generators modules/filters "
                       "modules/proxy modules/ssl modules/loggers modules/aaa"),
            without="*/util_expr_parse.c */util_expr_scan.c */util_pcre.c */mod_socache_dc.c",
            headers="libapr1-dev libaprutil1-dev libnghttp2-dev libssl-dev apache2-dev",
            configure="cp sysroot/usr/include/apache2/ap_config_*.h include && "
                      "cc -DCROSS_COMPILE server/gen_test_char.c -o generate && "
                      "./generate > server/test_char.h"),
    Project("cups", "server", c_files("scheduler backend"),
            f"-I. -D_CUPS_SOURCE -D_GNU_SOURCE {SYSROOT}", headers="zlib1g-dev",
            without="*/test*.c */usb-*.c */dnssd.c",
            configure="./configure --with-tls=no --with-dnssd=no --disable-dbus --disable-pam"),
    Project("dovecot", "server", c_files("src/lib-index src/lib-http src/imap"),
            "-DHAVE_CONFIG_H -I. " + includes(
                "src/lib src/lib-test src/lib-mail src/lib-index src/lib-imap src/lib-storage "
                "src/lib-dns src/lib-settings src/lib-master src/lib-ssl-iostream src/lib-smtp "
                "src/lib-dict src/lib-imap-storage src/lib-imap-urlauth src/lib-auth"),
            without="*/test-*.c",
            written={"config.h": defines(
                f"{POSIX} UOFF_T_LONG HAVE_SOCKLEN_T HAVE_STRUCT_IOVEC HAVE_TYPEOF HAVE_DIRENT_H "
                "HAVE_UINTMAX_T HAVE_UINT_FAST32_T HAVE_STRCASECMP HAVE_WRITEV HAVE_PREAD "
                "HAVE_VSYSLOG HAVE_INET_ATON HAVE_SETEUID HAVE_SETEGID HAVE_FLOCK HAVE_FDATASYNC "
                "HAVE_STAT_XTIM HAVE_LIBGEN_H HAVE_BASENAME HAVE_DIRFD HAVE_UNSETENV",
                FLEXIBLE_ARRAY_MEMBER="", STATIC_ARRAY="static", VA_COPY="va_copy",
                MEM_ALIGN_SIZE="8", SIZEOF_INT="4", SIZEOF_LONG="8", SIZEOF_VOID_P="8",
                TIME_T_MAX_BITS="40", SSIZE_T_MAX="LONG_MAX", OFF_T_MAX="LONG_MAX",
                UOFF_T_MAX="ULONG_MAX", PRIuUOFF_T='"lu"', PRIdTIME_T='"ld"', PRIxTIME_T='"lx"',
                **strings("PACKAGE PACKAGE_NAME PACKAGE_VERSION DOVECOT_NAME MODULEDIR "
                          "PKG_RUNDIR CAPABILITY_STRING CAPABILITY_BANNER_STRING"))}),
    Project("edk2", "firmware",
            c_files("MdeModulePkg/Bus/Usb/* MdeModulePkg/Bus/Sd/* MdeModulePkg/Bus/Ata/* "
                    "MdeModulePkg/Bus/Pci/[EUX]hciDxe"),
            "--target=x86_64-linux-gnu -ffreestanding -nostdlibinc -fshort-wchar "
            "-include Uefi.h -include Library/PcdLib.h -include generated.h "
            "-isystem MdePkg/Include -isystem MdePkg/Include/X64 -isystem MdeModulePkg/Include",
            folders="MdePkg/Include MdeModulePkg/Include MdeModulePkg/Bus",
            # The build would declare a variable for each setting of the platform.
            configure=r"grep -rhoP 'PcdGet\w* \(\K\w+' MdeModulePkg/Bus | sort -u | "
                      r"sed -E 's/.*/extern UINT32 _PCD_GET_MODE_32_&; "
                      r"extern UINT16 _PCD_GET_MODE_16_&; extern UINT8 _PCD_GET_MODE_8_&; "
                      r"extern BOOLEAN _PCD_GET_MODE_BOOL_&;/' > generated.h && "
                      "echo 'extern GUID gEfiCallerIdGuid;' >> generated.h"),
    Project("avr-libc", "firmware", "libc/avr-libc/libc/*/*.c",
            "--target=avr -mmcu=atmega328p -Os -D__COMPILING_AVR_LIBC__ -Ilibc/avr-libc/common "
            "-ffreestanding -nostdlibinc -isystem sysroot/usr/lib/avr/include",
            without="*/abs.c */labs.c */atexit.c",
            headers="avr-libc", folders="libc/avr-libc/libc libc/avr-libc/common"),
]

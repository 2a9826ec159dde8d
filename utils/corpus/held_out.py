"""The projects whose findings are only read and reported.

They are chosen by kind, size and availability, and by whole folders. Once a sign of intent is tuned
on one of them, it belongs in tuning.py.
"""

from .project import MULTIARCH, SYSROOT, Project, defines

POSIX = ("_GNU_SOURCE STDC_HEADERS HAVE_UNISTD_H HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGS_H "
         "HAVE_STDINT_H HAVE_INTTYPES_H HAVE_STDBOOL_H HAVE_FCNTL_H HAVE_SYS_TYPES_H "
         "HAVE_SYS_STAT_H HAVE_SYS_TIME_H HAVE_SYS_SOCKET_H HAVE_SYS_SELECT_H HAVE_NETINET_IN_H "
         "HAVE_ARPA_INET_H HAVE_NETDB_H HAVE_GETTIMEOFDAY HAVE_CLOCK_GETTIME HAVE_USLEEP "
         "HAVE_NANOSLEEP HAVE_STRNDUP HAVE_STRNLEN HAVE_SNPRINTF")


def strings(names: str) -> dict[str, str]:
    """Values for the macros that hold a name, a version or a path."""
    return dict.fromkeys(names.split(), '"1"')


PROJECTS = [
    Project("openocd", "drivers", "src/flash/nor/*.c src/jtag/drivers/*.c",
            "-std=gnu99 -DHAVE_CONFIG_H -I. -Isrc -Isrc/helper -Isrc/jtag/drivers "
            f"{SYSROOT} -isystem sysroot/usr/include/libusb-1.0 "
            "-isystem sysroot/usr/include/hidapi -isystem sysroot/usr/include/libftdi1",
            headers="libjim-dev libusb-1.0-0-dev libhidapi-dev libftdi1-dev libjaylink-dev "
                    "libgpiod-dev",
            folders="src contrib",
            written={"config.h": defines(
                f"{POSIX} HAVE_ELF_H HAVE_ELF64 HAVE_NETINET_TCP_H HAVE_LIBFTDI_TCIOFLUSH",
                **strings("VERSION PKGDATADIR"))}),
    Project("gpsd", "drivers", "drivers/*.c gpsd/*.c libgps/*.c", "-Iinclude",
            without="*/ais_json.c",
            configure=r"""sed 's/^ *\([A-Z][A-Z0-9_]*\),/"\1",/' include/packet_states.h """
                      "> include/packet_names.h",
            written={"include/gpsd_config.h": defines(
                f"{POSIX} GPSD_CONFIG_H HAVE_SYS_UN_H HAVE_SYSLOG_H HAVE_TERMIOS_H HAVE_DAEMON "
                "HAVE_SINCOS HAVE_CFMAKERAW HAVE_FORK HAVE_FCNTL HAVE_STDATOMIC_H "
                "HAVE_NETINET_IP_H "
                + " ".join(f"{name}_ENABLE" for name in (
                    "AIVDM ASHTECH EARTHMATE EVERMORE FURY FV18 GARMIN GARMINTXT GEOSTAR GPSCLOCK "
                    "GREIS ISYNC ITRAX MTK3301 NAVCOM NETFEED NMEA0183 NMEA2000 NTRIP OCEANSERVER "
                    "ONCORE OSCILLATOR PASSTHROUGH RTCM104V2 RTCM104V3 SIRF SKYTRAQ SUPERSTAR2 TNT "
                    "TRIPMATE TSIP UBLOX ZODIAC CONTROL_SOCKET SHM_EXPORT SOCKET_EXPORT").split()),
                MAX_CLIENTS="64", MAX_DEVICES="4", GPSD_PROTO_VERSION_MAJOR="3",
                GPSD_PROTO_VERSION_MINOR="14",
                **strings("VERSION REVISION GPSD_URL GPSD_USER GPSD_GROUP RUNDIR SYSCONFDIR"))}),
    Project("libusb-1.0", "drivers", "libusb/*.c libusb/os/linux_*.c libusb/os/*_posix.c",
            f"-I. -Ilibusb {SYSROOT}", headers="libudev-dev",
            written={"config.h": defines(
                f"{POSIX} PLATFORM_POSIX ENABLE_LOGGING HAVE_NFDS_T HAVE_EVENTFD HAVE_TIMERFD",
                DEFAULT_VISIBILITY="", **{"PRINTF_FORMAT(a, b)": ""})}),
    # `hack` is the ancestor of NetHack, and `primes` is mostly generated tables.
    Project("bsdgames", "game", "*/*.c */*/*.c",
            "-D_GNU_SOURCE -Iinclude -Ibackgammon/common_source -Iboggle/boggle -Iprimes "
            "-Icanfield/canfield -Ifortune/strfile -DHAVE_REGCOMP -DMAX_PER_UID=5 "
            f'{SYSROOT} -DV7 -DEXEC_PATH="." -DTEACH_PATH="."',
            without="hack/* primes/* hunt/*/* phantasia/map.c */snscore.c",
            headers="libncurses-dev",
            configure="for file in $(find . -name '*.h.in'); do cp $file ${file%.in}; done && "
                      r"sed -i 's/\bgetline\b/get_line/' */*.[ch] */*/*.[ch]",
            written={"include/bsd-games.h": defines("HAVE_getloadavg")}),
    Project("omega-rpg", "game", "*.c", f"-std=gnu89 -DBSD {SYSROOT}", without="clrgen.c genclr.c",
            headers="libncurses-dev",
            configure="cc -w -std=gnu89 genclr.c -o genclr && "
                      f"cc -E -DBSD -DOMEGA_CLRGEN {SYSROOT} *.[ch] | ./genclr clrgen.c clrgen.h"),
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
    Project("gtk+2.0", "GUI toolkit", "gdk/*.c gdk/x11/*.c",
            "-I. -Igdk -Igdk/x11 -DGDK_COMPILATION -DDISABLE_VISIBILITY "
            f"{SYSROOT} -isystem sysroot/usr/lib/{MULTIARCH}/glib-2.0/include "
            + " ".join(f"-isystem sysroot/usr/include/{folder}" for folder in (
                "glib-2.0 gio-unix-2.0 pango-1.0 harfbuzz cairo gdk-pixbuf-2.0").split()),
            without="*/gdkaliasdef.c */gdkenumtypes.c */gdkmarshalers.c */gdkmedialib.c",
            headers="libglib2.0-dev libpango1.0-dev libharfbuzz-dev libcairo2-dev libx11-dev "
                    "libgdk-pixbuf-2.0-dev x11proto-dev libxext-dev libxrender-dev libxi-dev "
                    "libfontconfig-dev",
            folders="gdk",
            written={"config.h": defines(f"{POSIX} HAVE_XKB HAVE_XSYNC HAVE_X11R6",
                                         **strings("GETTEXT_PACKAGE")),
                     "gdk/gdkconfig.h": defines(
                         "GDK_WINDOWING_X11 GDK_HAVE_WCHAR_H GDK_HAVE_WCTYPE_H",
                         **{"GSEAL(name)": "name"})}),
    Project("libforms", "GUI toolkit", "lib/*.c image/*.c",
            f"-DHAVE_CONFIG_H -Ilib -Iimage {SYSROOT}",
            headers="libx11-dev x11proto-dev libxpm-dev libjpeg62-turbo-dev",
            configure="cd lib/include && sed 's/@[A-Z_]*@/1/' AAA.h.in > AAA.h && "
                      r"sed -s '1,/crop here/d' AAA.h $(sed -n 's/^\t\(\w*\.h\).*/\1/p' "
                      "Makefile.am) > forms.h",
            written={"lib/config.h": defines(
                f"{POSIX} HAVE_VASPRINTF HAVE_SIGACTION HAVE_STRCASECMP RETSIGTYPE_IS_VOID",
                RETSIGTYPE="void", XPM_H_LOCATION="<X11/xpm.h>")}),
    Project("mygui", "GUI toolkit", "MyGUIEngine/src/*.cpp", "-std=c++11 -IMyGUIEngine/include",
            folders="MyGUIEngine"),
    Project("postfix", "server", "src/util/*.c src/global/*.c src/master/*.c src/smtpd/*.c",
            "-std=gnu99 -DLINUX5 -DNO_DB -DNO_NIS -DNO_NISPLUS -DNO_EAI "
            + " ".join(f"-Isrc/{folder}"
                       for folder in "util global master smtpd dns tls milter xsasl".split()),
            without="*/gccw.c"),
    Project("bind9", "server", "lib/ns/*.c lib/isccfg/*.c lib/isccc/*.c lib/isc/netmgr/*.c",
            f"-include config.h -Ilib/isc {SYSROOT} "
            + " ".join(f"-Ilib/{folder}/include" for folder in "isc dns ns isccfg isccc".split()),
            headers="libuv1-dev libssl-dev libnghttp2-dev", folders="lib",
            configure="cd lib/dns && cc -w gen.c -o gen && "
                      "./gen -s . -t > include/dns/enumtype.h && "
                      "./gen -s . -c > include/dns/enumclass.h && ./gen -s . -i "
                      "-P rdata/rdatastructpre.h -S rdata/rdatastructsuf.h "
                      "> include/dns/rdatastruct.h",
            written={"config.h": defines(
                f"{POSIX} HAVE_STDATOMIC_H HAVE_STDALIGN_H HAVE_THREADS_H HAVE_LIBNGHTTP2 "
                "HAVE_BUILTIN_UNREACHABLE HAVE_FUNC_ATTRIBUTE_NORETURN HAVE_LINUX_NETLINK_H "
                "HAVE_LINUX_RTNETLINK_H HAVE_CRYPTO_ZALLOC HAVE_OPENSSL_INIT_CRYPTO "
                "HAVE_OPENSSL_INIT_SSL HAVE_SSL_CTX_UP_REF HAVE_X509_STORE_UP_REF",
                **strings("PACKAGE_VERSION NAMED_PLUGINDIR"))}),
    Project("memcached", "server", "*.c", f"-DHAVE_CONFIG_H -D_GNU_SOURCE -DNDEBUG -I. {SYSROOT}",
            without="*_priv.c proxy_*.c proto_proxy.c sasl_defs.c tls.c", headers="libevent-dev",
            written={"config.h": "#include <stdbool.h>\n#include <inttypes.h>\n" + defines(
                f"{POSIX} ENDIAN_LITTLE EXTSTORE HAVE_GCC_ATOMICS HAVE_EVENTFD",
                **strings("PACKAGE VERSION"))}),
    Project("grub2", "firmware",
            " ".join(f"grub-core/{folder}/*.c" for folder in (
                "kern fs commands disk normal net video bus/usb term gfxmenu partmap").split()),
            "--target=i386-linux-gnu -std=gnu99 -ffreestanding -nostdlibinc -I. -Iinclude "
            '-DGRUB_MACHINE_PCBIOS -DGRUB_MACHINE=I386_PC -DGRUB_FILE="file" '
            + " ".join(f"-isystem grub-core/lib/{folder}" for folder in (
                "posix_wrap gnulib minilzo xzembed zstd json").split()),
            without="*/boottime.c */halt.c */pgp.c */host.c */lockdown.c */vga_init.c "
                    "*/ieee1275.c",
            folders="grub-core include config.h.in",
            configure="sed 's/@[A-Z_]*@/0/' config.h.in > config.h && "
                      "ln -s i386 include/grub/cpu && ln -s i386/pc include/grub/machine"),
    Project("syslinux", "firmware",
            "core/*.c core/fs/*.c core/fs/*/*.c core/mem/*.c core/thread/*.c com32/elflink/*/*.c "
            "com32/modules/*.c com32/menu/*.c com32/chain/*.c com32/mboot/*.c com32/hdt/*.c",
            "--target=i386-linux-gnu -std=gnu99 -ffreestanding -nostdlibinc -D__COM32__ "
            '-D__SYSLINUX_CORE__ -D__FIRMWARE_BIOS__ -DDATE_STR="1" -DLDLINUX="1" -I. '
            "-Icore/include -Icom32/include -Icom32/include/sys -Icom32/lib "
            "-Icom32/libutil/include -Icom32/gplinclude -Icom32/cmenu/libmenu -Icom32 "
            "-Icore/fs/pxe "
            + " ".join(f"-isystem core/lwip/src/include/{folder}" for folder in (".", "ipv4")),
            written={"version.h": defines("", VERSION_MAJOR="6", VERSION_MINOR="4",
                                          **strings("VERSION_STR YEAR_STR"))}),
]

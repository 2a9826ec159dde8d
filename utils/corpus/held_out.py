"""The projects whose findings are only read and reported.

They are chosen by kind, size and availability, and by whole folders. Once a sign of intent is tuned
on one of them, it belongs in the package `tuning`.
"""

from .project import (
    GLIB,
    POSIX,
    SYSROOT,
    Project,
    c_files,
    defines,
    includes,
    strings,
    system_includes,
)

NETLINK = system_includes("include/libnl3")

PROJECTS = [
    Project("wpa", "drivers", c_files("src/drivers"),
            f"-Isrc -Isrc/utils -DCONFIG_DRIVER_NL80211 -DCONFIG_MACSEC {SYSROOT} {NETLINK}",
            without="*_atheros.c *bsd.c *_qca.c *ndis*.c",
            headers="libnl-3-dev libnl-genl-3-dev libnl-route-3-dev"),
    Project("libdrm", "drivers", c_files(". intel radeon amdgpu nouveau etnaviv tegra exynos"),
            f"-I. -Iinclude/drm -Iradeon -include config.h {SYSROOT}", headers="libpciaccess-dev",
            configure="python3 gen_table_fourcc.py include/drm/drm_fourcc.h "
                      "generated_static_table_fourcc.h",
            written={"config.h": defines(
                f"{POSIX} HAVE_LIBDRM_ATOMIC_PRIMITIVES HAVE_VISIBILITY MAJOR_IN_SYSMACROS",
                **strings("AMDGPU_ASIC_ID_TABLE"))}),
    Project("pciutils", "drivers", c_files(". lib"), "-D_GNU_SOURCE -include stddef.h",
            without="*/aix-*.c */darwin.c */?bsd-*.c */hurd.c */sylixos-*.c */win32-*.c",
            configure="make ZLIB=no DNS=no HWDB=no LIBKMOD=no lib/config.h"),
    Project("iw", "drivers", "*.c", f"-D_GNU_SOURCE -DCONFIG_LIBNL30 {SYSROOT} {NETLINK}",
            headers="libnl-3-dev libnl-genl-3-dev",
            written={"nl80211-commands.inc": ""}),
    Project("crossfire", "game", c_files("server random_maps socket"),
            "-Iinclude -Iinclude/random_maps", without="*/reader.c",
            folders="include server random_maps socket",
            written={"include/autoconf.h": defines(
                f"{POSIX} HAVE_DIRENT_H HAVE_TIME_H HAVE_STDDEF_H HAVE_SRANDOM HAVE_STRCASECMP "
                "HAVE_STRNCASECMP HAVE_STRERROR HAVE_STRTOL TIME_WITH_SYS_TIME HAVE_GETADDRINFO",
                **strings("VERSION PACKAGE_VERSION CONFDIR DATADIR LIBDIR LOCALDIR PLUGIN_SUFFIX")),
                     "include/svnversion.h": defines("", **strings("SVN_REV"))}),
    Project("moria", "game", "src/*.cpp", f"-std=c++14 {SYSROOT}", headers="libncurses-dev"),
    Project("powermanga", "game", c_files("src"),
            f"-DHAVE_CONFIG_H -I. -Isrc {SYSROOT} {system_includes('include/SDL')}",
            headers="libsdl1.2-dev libsdl-mixer1.2-dev libpng-dev zlib1g-dev",
            written={"config.h": defines(f"{POSIX} POWERMANGA_SDL USE_SDLMIXER",
                                         **strings("PREFIX SCOREFILE PACKAGE_STRING"))}),
    Project("lincity", "game", c_files(". modules"),
            f"-DHAVE_CONFIG_H -DLC_X11 -I. -Imodules {SYSROOT}",
            without="lcsvga.c lcwin32.c winmain.c picedit.c fileutil.c",
            headers="libx11-dev x11proto-dev libpng-dev zlib1g-dev",
            written={"config.h": defines(
                f"{POSIX} HAVE_DIRENT_H TIME_WITH_SYS_TIME HAVE_POPEN HAVE_GZIP",
                SIZEOF_SHORT="2", SIZEOF_INT="4",
                **strings("PACKAGE VERSION LIBDIR LOCALEDIR"))}),
    Project("pioneers", "game", c_files("server common client/ai client/common"),
            f"-DHAVE_CONFIG_H {includes('. common client client/common server')} {SYSROOT} {GLIB}",
            headers="libglib2.0-dev",
            written={"config.h": defines(
                POSIX,
                **strings("PACKAGE VERSION DATADIR LOCALEDIR PIONEERS_DIR_DEFAULT "
                          "PIONEERS_DEFAULT_GAME_HOST PIONEERS_DEFAULT_GAME_PORT "
                          "PIONEERS_DEFAULT_ADMIN_PORT PIONEERS_DEFAULT_META_PORT "
                          "PIONEERS_DEFAULT_METASERVER PIONEERS_AI_PROGRAM_NAME "
                          "PIONEERS_AI_PATH META_PROTOCOL_VERSION"))}),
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
    Project("libxt", "GUI toolkit", c_files("src"),
            f"-Iinclude -Iinclude/X11 -include config.h {SYSROOT}",
            headers="libx11-dev x11proto-dev libxt-dev libsm-dev libice-dev",
            configure="cp sysroot/usr/include/X11/StringDefs.h sysroot/usr/include/X11/Shell.h "
                      "include/X11",
            written={"config.h": defines(f"{POSIX} HAVE_ASPRINTF HAVE_REALLOCARRAY")}),
    Project("tktreectrl", "GUI toolkit", c_files("generic unix"),
            f"-std=gnu99 -Igeneric -include config.h {SYSROOT} " + system_includes(
                "include/tcl8.6 include/tcl8.6/tcl-private/generic include/tcl8.6/tcl-private/unix "
                "include/tcl8.6/tk-private/generic include/tcl8.6/tk-private/unix"),
            headers="tcl8.6-dev tk8.6-dev libx11-dev x11proto-dev",
            written={"config.h": defines(f"{POSIX} HAVE_INTPTR_T HAVE_UINTPTR_T HAVE_LIMITS_H",
                                         **strings("PACKAGE_NAME PACKAGE_PATCHLEVEL"))}),
    Project("slang2", "GUI toolkit", c_files("src"), "-Isrc",
            without="*/sldostty.c */slvideo.c */slos2tty.c */slvmstty.c */slw32tty.c */untic.c "
                    "*/slischar.c */sllower.c */slupper.c */slwcwidth.c */keywhash.c",
            configure="./configure && cp src/sysconf.h src/config.h"),
    # The whole folder would outweigh the other projects.
    Project("openldap", "server", "servers/slapd/[a-r]*.c", "-Iinclude -Iservers/slapd",
            configure="./configure --without-tls --without-cyrus-sasl && "
                      "make -C include"),
    Project("postgresql-15", "server",
            c_files("src/backend/postmaster src/backend/storage/* src/backend/access/nbtree"),
            f"-D_GNU_SOURCE -fwrapv {SYSROOT} {system_includes('include/postgresql/15/server')}",
            headers="postgresql-server-dev-15 libssl-dev libkrb5-dev krb5-multidev libicu-dev "
                    "libsystemd-dev systemtap-sdt-dev",
            folders="src/backend/postmaster src/backend/storage src/backend/access/nbtree"),
    Project("tinc", "server", c_files("src src/linux"),
            f"-DHAVE_CONFIG_H -I. -Isrc {SYSROOT}",
            without="*/getopt*.c */uml_device.c */vde_device.c",
            headers="libssl-dev zlib1g-dev",
            written={"config.h": defines(
                f"{POSIX} HAVE_LINUX HAVE_ZLIB HAVE_SYSLOG_H HAVE_DIRENT_H HAVE_GETOPT_H "
                "HAVE_GETOPT_LONG HAVE_SYS_IOCTL_H HAVE_SYS_WAIT_H HAVE_SYS_MMAN_H HAVE_SYS_UIO_H "
                "HAVE_SYS_FILE_H HAVE_SYS_PARAM_H HAVE_SYS_RESOURCE_H HAVE_NET_IF_H "
                "HAVE_NETINET_TCP_H HAVE_NETPACKET_PACKET_H HAVE_LINUX_IF_TUN_H HAVE_SOCKLEN_T "
                "HAVE_STRUCT_ADDRINFO HAVE_STRUCT_IN6_ADDR HAVE_STRUCT_SOCKADDR_IN6 HAVE_DAEMON "
                "HAVE_ASPRINTF HAVE_DECL_GETADDRINFO HAVE_DECL_GETNAMEINFO HAVE_DECL_FREEADDRINFO "
                "HAVE_DECL_GAI_STRERROR HAVE_DECL_EVP_AES_256_CFB HAVE_PSELECT HAVE_STRSIGNAL "
                "HAVE_PUTENV HAVE_UNSETENV HAVE_RSA_SET0_KEY HAVE_BN_GENCB_NEW", RETSIGTYPE="void",
                **strings("PACKAGE VERSION CONFDIR LOCALSTATEDIR RUNSTATEDIR"))}),
    Project("newlib", "firmware",
            c_files("newlib/libc/stdio newlib/libc/stdlib newlib/libc/string newlib/libc/time "
                    "newlib/libc/search"),
            "--target=thumbv7m-none-eabi -std=gnu11 -nostdlibinc -D_COMPILING_NEWLIB "
            "-Inewlib/libc/time -isystem sysroot/usr/include/newlib", without="*/mallocr.c",
            headers="libnewlib-dev", folders="newlib/libc"),
    Project("gnu-efi", "firmware", c_files("lib lib/runtime lib/x86_64 apps"),
            "--target=x86_64-linux-gnu -ffreestanding -fshort-wchar -DGNU_EFI_USE_MS_ABI "
            + includes("inc inc/x86_64 inc/protocol lib")),
    Project("shim", "firmware", c_files(". lib"),
            "--target=x86_64-linux-gnu -std=gnu11 -ffreestanding -nostdlibinc -fshort-wchar "
            '-DGNU_EFI_USE_MS_ABI -DMDE_CPU_X64 -DPAGE_SIZE=4096 -DEFI_ARCH=L"x64" -DDEBUGDIR=L"1" '
            '-DDEFAULT_LOADER=L"1" -DDEFAULT_LOADER_CHAR="1" -I. -Iinclude '
            "-isystem include/system -isystem Cryptlib -isystem Cryptlib/Include "
            "-isystem gnu-efi/inc -isystem gnu-efi/inc/x86_64 -isystem gnu-efi/inc/protocol",
            without="test*.c mock-*.c fuzz-*.c buildid.c post-process-pe.c generate_*.c",
            written={"config.h": ""}),
]

"""Games."""

from ..project import (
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

PROJECTS = [
    Project("openarena", "game",
            "code/game/*.c code/cgame/*.c code/q3_ui/*.c code/qcommon/*.c",
            '-std=gnu99 -DARCH_STRING="x86_64"',
            without="*/bg_lib.c */g_rankings.c */cg_newdraw.c */cg_particles.c */ui_rank*.c "
                    "*/ui_login.c */ui_signup.c */ui_specifyleague.c"),
    Project("chocolate-doom", "game", "src/*.c src/doom/*.c opl/*.c textscreen/*.c",
            f"-I. -Isrc -Iopl -Ipcsound -Itextscreen {SYSROOT} -isystem sysroot/usr/include/SDL2",
            headers="libsdl2-dev libsdl2-mixer-dev libsdl2-net-dev",
            written={"config.h": defines(
                "HAVE_DIRENT_H HAVE_DECL_STRCASECMP HAVE_DECL_STRNCASECMP", PROGRAM_PREFIX='""',
                **{f"PACKAGE_{part}": '"doom"'
                   for part in ("NAME", "TARNAME", "VERSION", "STRING")})}),
    Project("angband", "game", "src/*.c src/*/*.c", "-Isrc",
            without="src/main*.c src/win/* src/nds/*"),
    Project("nethack", "game", "src/*.c", "-std=gnu11 -Iinclude",
            configure="sed -i '/define __warn_unused_result__/d' include/tradstdc.h && cd util && "
                      "cc -w -I../include makedefs.c ../src/monst.c ../src/objects.c -o makedefs "
                      "&& for part in o p v z; do ./makedefs -$part; done"),
    Project("neverball", "game", "share/*.c ball/*.c putt/*.c",
            f"-Ishare -DENABLE_NLS=0 {SYSROOT} -isystem sysroot/usr/include/SDL2",
            without="*/fs_physfs.c */hmd_openhmd.c */tilt_loop.c */tilt_wii.c",
            headers="libsdl2-dev libsdl2-ttf-dev libgl-dev libvorbis-dev libogg-dev",
            written={"share/version.h": defines("", VERSION='"1"')}),
    Project("sgt-puzzles", "game", "*.c", "-I.",
            without="fuzzpuzz.c gtk.c list.c windows.c"),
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
    Project("freeciv", "game",
            c_files("ai/default common/aicore server/advisors server/generator"),
            "-DHAVE_CONFIG_H " + includes(
                ". gen_headers utility common common/aicore common/networking server "
                "server/advisors server/generator server/scripting ai ai/default"),
            folders="ai common server utility gen_headers",
            written={"fc_config.h": '#include "freeciv_config.h"\n' + defines(
                         f"{POSIX} HAVE_SIGNAL_H HAVE_VSNPRINTF HAVE_WORKING_VSNPRINTF",
                         **strings("BUG_URL LOCALEDIR PACKAGE")),
                     "freeciv_config.h": defines(
                         "FREECIV_HAVE_PTHREAD FREECIV_HAVE_THREAD_COND FREECIV_HAVE_STDBOOL_H "
                         "FREECIV_HAVE_SYS_TYPES_H FREECIV_HAVE_UNISTD_H FREECIV_HAVE_SOCKLEN_T "
                         "FREECIV_HAVE_STDINT_H FREECIV_HAVE_INTTYPES_H FREECIV_HAVE_DIRENT_H "
                         "FREECIV_HAVE_NETINET_IN_H FREECIV_HAVE_SYS_SOCKET_H "
                         "FREECIV_HAVE_SYS_TIME_H FREECIV_HAVE_SYS_SELECT_H "
                         "FREECIV_C11_STATIC_ASSERT", FREECIV_AI_MOD_LAST="3")}),
    Project("gnugo", "game", c_files("engine"),
            f"-DHAVE_CONFIG_H {includes('. engine patterns sgf utils interface')}",
            folders="engine patterns sgf utils interface config.vc",
            configure="sed -E -e '/pragma|WINSOCK|HAVE__|CRTDBG/d' -e 's/LONG 4/LONG 8/' "
                      "config.vc > config.h"),
    Project("lbreakout2", "game", c_files("client game gui common"),
            f'-I. -DVERSION="2" -DSRC_DIR="." -DHI_DIR="." -DNETWORK_ENABLED {SYSROOT} '
            "-isystem sysroot/usr/include/SDL",
            headers="libsdl1.2-dev libpng-dev", written={"config.h": defines(POSIX)}),
    Project("frotz", "game", c_files("src/common src/curses src/dumb"),
            f"-D_GNU_SOURCE -Isrc/common {SYSROOT}", headers="libncurses-dev",
            configure="make SOUND_TYPE=none src/common/defs.h src/common/hash.h "
                      "src/curses/ux_defines.h"),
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
]

"""Games."""

from ..project import POSIX, SYSROOT, Project, c_files, defines, includes, strings, system_includes

SDL = f"{SYSROOT} {system_includes('include/SDL')}"

PROJECTS = [
    Project("lgeneral", "game", c_files("src lgc-pg"),
            f"-DHAVE_CONFIG_H -DWITH_SOUND -I. -Iutil {SDL}",
            headers="libsdl1.2-dev libsdl-mixer1.2-dev",
            written={"config.h": defines(POSIX, **strings("PACKAGE VERSION"))}),
    Project("netpanzer", "game", "src/NetPanzer/*/*.cpp src/NetPanzer/Classes/*/*.cpp "
            "src/Lib/*/*.cpp",
            f"-std=gnu++98 -Isrc/Lib -Isrc/NetPanzer {SDL}",
            headers="libsdl1.2-dev libsdl-mixer1.2-dev libphysfs-dev liblua5.1-0-dev",
            configure="cd sysroot/usr/include && ln -s lua5.1 lua && ln -s . physfs"),
    Project("xscorch", "game", c_files("sgame sutil snet sai"),
            f"-DHAVE_CONFIG_H {includes('. libj sgame sutil snet sai')}",
            without="*/shelpdata.c",
            configure="for file in xscorch.h libj/libj.h; do sed -e 's/@LIBJ_BYTE_TYPE@/char/' "
                      "-e 's/@LIBJ_WORD_TYPE@/short/' -e 's/@LIBJ_DWORD_TYPE@/int/' "
                      "-e 's/@LIBJ_QWORD_TYPE@/long/' -e 's/@[A-Z0-9_]*@/1/g' $file.in > $file; "
                      "done",
            written={"config.h": defines(f"{POSIX} USE_NETWORK", HOSTENT_H_ADDR="h_addr",
                                         **strings("PACKAGE VERSION"))}),
    Project("kobodeluxe", "game", "*.c *.cpp graphics/*.cpp " + c_files("graphics sound eel"),
            f"-Wno-reserved-user-defined-literal {includes('. graphics sound eel data/sfx')} {SDL}",
            without="graphics/window.cpp scenes.cpp",
            headers="libsdl1.2-dev libsdl-image1.2-dev libgl-dev",
            # The C library has taken this name.
            configure=r"sed -i 's/\bpipe2\b/pipe_2/g' *.cpp *.h",
            written={"aconfig.h": defines(
                f"{POSIX} HAVE_VSNPRINTF HAVE_STAT HAVE_GETEGID", RETSIGTYPE="void",
                **strings("PACKAGE VERSION KOBO_CONFIG_DIR KOBO_CONFIG_FILE KOBO_DATA_DIR "
                          "KOBO_SCORE_DIR SYSCONF_DIR"))}),
    Project("crimson", "game", "src/cf/*.cpp src/common/*.cpp",
            '-std=gnu++98 -Isrc/common -Isrc/cf -DVERSION="1" -DCF_DATADIR="1" -DHAVE_DIRENT_H '
            + SDL,
            headers="libsdl1.2-dev libsdl-mixer1.2-dev libsdl-ttf2.0-dev libsdl-net1.2-dev"),
    Project("netrek-client-cow", "game", "*.c", f"-std=gnu89 -I. {SDL}",
            without="mkkey.c newwin.c random.c setstate.c usleep.c wsl.c",
            headers="libx11-dev x11proto-dev libxxf86vm-dev libimlib2-dev libsdl1.2-dev "
                    "libsdl-mixer1.2-dev",
            configure="sed '/^# *undef /d' config.h.in > template.h && touch null",
            written={"config.h": defines(
                f"{POSIX} TIME_WITH_SYS_TIME HAVE_SYS_WAIT_H HAVE_RANDOM HAVE_STRDUP HAVE_RINT "
                "HAVE_NETINET_TCP_H",
                RETSIGTYPE="void", U_LONG="unsigned int", LONG="int")
                + '#include "template.h"\n'}),
    Project("atanks", "game", "src/*.cpp",
            f'-std=c++11 -DLINUX -DNETWORK -DVERSION="1" -DDATA_DIR="1" {SYSROOT}',
            headers="liballegro4-dev"),
]

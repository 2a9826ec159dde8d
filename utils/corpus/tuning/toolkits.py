"""GUI toolkits."""

from ..project import MULTIARCH, POSIX, SYSROOT, Project, c_files, defines, strings, system_includes

PROJECTS = [
    Project("tk8.6", "GUI toolkit", "generic/*.c generic/ttk/*.c unix/*.c",
            f"-Igeneric -Iunix -Ibitmaps {SYSROOT} -isystem sysroot/usr/include/tcl8.6 "
            "-isystem sysroot/usr/include/tcl8.6/tcl-private/generic -DHAVE_UNISTD_H "
            "-DHAVE_STDINT_H -DHAVE_INTPTR_T -DHAVE_UINTPTR_T -DHAVE_SYS_TIME_H "
            "-DTIME_WITH_SYS_TIME -DTCL_WIDE_INT_IS_LONG",
            without="*/tkUnixRFont.c */tkImgUtil.c */tkPointer.c */tkWindow.c",
            headers="tcl8.6-dev libx11-dev x11proto-dev"),
    Project("fox1.6", "GUI toolkit", "src/*.cpp", f"-std=gnu++98 -Iinclude -Isrc {SYSROOT}",
            without="*/FXDir.cpp */FXString.cpp */strtoll.cpp", headers="libx11-dev x11proto-dev"),
    Project("motif", "GUI toolkit", "lib/Xm/[A-L]*.c",
            f"-std=gnu99 -Ilib -Ilib/Xm -DNO_MESSAGE_CATALOG {SYSROOT}",
            headers="libx11-dev x11proto-dev libxt-dev libsm-dev libice-dev libxext-dev xbitmaps",
            without="*/EditresCom.c", configure="cp lib/Xm/Xm.h.in lib/Xm/Xm.h"),
    Project("imgui", "GUI toolkit", "*.cpp", "-std=c++11"),
    Project("libxaw", "GUI toolkit", "src/*.c", f"-Iinclude -Isrc -DXAW7 {SYSROOT}",
            without="*/MultiSrc.c */TextAction.c */OS.c */XawI18n.c",
            headers="libx11-dev x11proto-dev libxt-dev libsm-dev libice-dev libxext-dev "
                    "libxmu-dev libxmu-headers libxpm-dev"),
    Project("ncurses", "GUI toolkit", "ncurses/base/*.c form/*.c menu/*.c panel/*.c",
            "-DHAVE_CONFIG_H -D_GNU_SOURCE -DNDEBUG -Iinclude -Incurses -Iform -Imenu -Ipanel",
            without="*/lib_driver.c */sigaction.c",
            configure="./configure --without-cxx --without-ada && make -C include && "
                      "make -C menu sources && make -C form sources"),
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
    Project("libcdk5", "GUI toolkit", "*.c",
            f"-DHAVE_CONFIG_H -Iinclude -isystem generated {SYSROOT}",
            without="gen-*.c", headers="libncurses-dev",
            configure="sed 's/@[A-Z_]*@/1/' include/cdk_version.hin > include/cdk_version.h && "
                      "mkdir generated && "
                      + " && ".join(
                          f"sh gen-scale.sh {name.upper()} {name} {mixed} {type_} "
                          f"include/gen-{template}.h > generated/{name.lower()}.h"
                          for name, mixed, type_, template in (
                              ("DScale", "Double", "double", "scale"),
                              ("FScale", "Float", "float", "scale"),
                              ("Scale", "Int", "int", "scale"),
                              ("UScale", "Unsigned", "unsigned", "scale"),
                              ("FSlider", "Float", "float", "slider"),
                              ("Slider", "Int", "int", "slider"),
                              ("USlider", "Unsigned", "unsigned", "slider"))),
            written={"include/cdk_config.h": defines(
                f"{POSIX} HAVE_DIRENT_H HAVE_LIMITS_H HAVE_PWD_H HAVE_GRP_H HAVE_START_COLOR "
                "HAVE_TYPE_CHTYPE HAVE_GETBEGX HAVE_GETBEGY HAVE_GETMAXX HAVE_GETMAXY",
                CDK_CONST="", CDK_CSTRING="const char *", CDK_CSTRING2="const char *const *",
                **strings("CDK_PATCHDATE CDK_VERSION"))}),
    Project("tix", "GUI toolkit", c_files("generic unix"),
            f"-std=gnu89 -Igeneric -Iunix -DUSE_INTERP_RESULT {SYSROOT} "
            '-DPACKAGE_VERSION="8" -DHAVE_UNISTD_H -DHAVE_LIMITS_H '
            + " ".join(f"-isystem sysroot/usr/include/tcl8.6/{folder}" for folder in (
                ". tk-private/generic tk-private/unix tcl-private/generic "
                "tcl-private/unix").split()),
            headers="tcl8.6-dev tk8.6-dev libx11-dev x11proto-dev"),
    Project("guichan", "GUI toolkit", "src/*.cpp src/widgets/*.cpp", "-std=c++98 -Iinclude"),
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
]

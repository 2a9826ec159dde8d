"""GUI toolkits."""

from ..project import (
    GLIB,
    MULTIARCH,
    POSIX,
    SYSROOT,
    Project,
    c_files,
    defines,
    strings,
    system_includes,
)

PANGO = f"{SYSROOT} {GLIB} " + system_includes(
    "include/pango-1.0 include/harfbuzz include/cairo include/gdk-pixbuf-2.0 include/atk-1.0")
PANGO_HEADERS = ("libglib2.0-dev libpango1.0-dev libharfbuzz-dev libcairo2-dev "
                 "libgdk-pixbuf-2.0-dev libatk1.0-dev")

PROJECTS = [
    # The files `forms_*` imitate libforms.
    Project("fltk1.1", "GUI toolkit", "src/*.cxx", f"-std=gnu++98 -I. {SYSROOT}",
            without="*/forms_*.cxx *_win32.cxx *_mac.cxx */cmap.cxx */filename_list.cxx "
                    "*/fl_draw.cxx */freeglut_stroke_*.cxx */Fl_File_Chooser.cxx "
                    "*/Fl_Help_Dialog.cxx",
            headers="libx11-dev x11proto-dev libgl-dev libglx-dev libglu1-mesa-dev",
            written={"config.h": defines(
                f"{POSIX} HAVE_DIRENT_H HAVE_SCANDIR HAVE_VSNPRINTF HAVE_STRCASECMP HAVE_GL "
                "HAVE_GL_GLU_H USE_COLORMAP", BORDER_WIDTH="2", WORDS_BIGENDIAN="0",
                U16="unsigned short", U32="unsigned", U64="unsigned long",
                **strings("FLTK_DATADIR FLTK_DOCDIR"))}),
    Project("clutter-1.0", "GUI toolkit", c_files("clutter"),
            "-DHAVE_CONFIG_H -DCLUTTER_COMPILATION -DCOGL_ENABLE_EXPERIMENTAL_API -I. -Iclutter "
            f"{PANGO} " + system_includes(
                "include/cogl include/libdrm include/json-glib-1.0 include/clutter-1.0 "
                "include/clutter-1.0/clutter"),
            without="*/clutter-keysyms-table.c */clutter-backend.c */clutter-main.c "
                    "*/clutter-master-clock.c */clutter-paint-nodes.c */clutter-text.c",
            headers=f"{PANGO_HEADERS} libcogl-dev libcogl-pango-dev libcogl-path-dev "
                    "libjson-glib-dev libclutter-1.0-dev libdrm-dev libegl-dev libgl-dev "
                    "libx11-dev x11proto-dev libwayland-dev",
            # These are generated, so the packaged copies stand in as system headers.
            configure="rm clutter/clutter-keysyms.h clutter/deprecated/clutter-keysyms.h",
            written={"config.h": defines(
                POSIX, **strings("GETTEXT_PACKAGE CLUTTER_LOCALEDIR CLUTTER_SYSCONFDIR "
                                 "CLUTTER_DRIVERS"))}),
    Project("libadwaita-1", "GUI toolkit", c_files("src"),
            f"-DADWAITA_COMPILATION -I. -Isrc {PANGO} " + system_includes(
                f"include/gtk-4.0 include/graphene-1.0 lib/{MULTIARCH}/graphene-1.0/include "
                "include/fribidi include/libadwaita-1"),
            headers=f"{PANGO_HEADERS} libgtk-4-dev libgraphene-1.0-dev libfribidi-dev "
                    "libadwaita-1-dev",
            written={"config.h": defines("", **strings("GETTEXT_PACKAGE LOCALEDIR")),
                     "adw-enums-private.h": '#include "adw-version.h"\n' + defines(
                         "", ADW_TYPE_SYSTEM_COLOR_SCHEME="G_TYPE_ENUM")}),
    Project("goocanvas-2.0", "GUI toolkit", c_files("src"),
            f"-I. -Isrc {PANGO} {system_includes('include/gtk-3.0')}",
            without="*enumtypes.c *marshal.c", headers=f"{PANGO_HEADERS} libgtk-3-dev",
            written={"config.h": defines("", **strings("GETTEXT_PACKAGE"))}),
]

"""Drivers, and libraries that talk to devices."""

from ..project import (
    GLIB,
    MULTIARCH,
    POSIX,
    SYSROOT,
    Project,
    c_files,
    defines,
    includes,
    strings,
    system_includes,
)

KERNEL_INCLUDES = " ".join(
    f"-isystem sysroot/{folder}" for folder in (
        "common/arch/x86/include", "amd64/arch/x86/include/generated", "common/include",
        "amd64/include", "common/arch/x86/include/uapi", "amd64/arch/x86/include/generated/uapi",
        "common/include/uapi", "amd64/include/generated/uapi"))
NETLINK = system_includes("include/libnl3")

PROJECTS = [
    Project("linux", "drivers",
            "drivers/hwmon/*.c drivers/media/tuners/*.c drivers/pwm/*.c",
            f"--target=x86_64-linux-gnu -std=gnu11 -nostdinc {KERNEL_INCLUDES} -D__KERNEL__ "
            "-include linux/kconfig.h -include linux/compiler_types.h -DMODULE -DCC_USING_FENTRY "
            '-DKBUILD_MODNAME="m" -DKBUILD_BASENAME="m" -D__KBUILD_MODNAME=m -O2 -fshort-wchar '
            "-fno-strict-overflow -Idrivers/media/dvb-frontends",
            without="*/ibmpowernv.c */s3c-hwmon.c */ultra45_env.c */pwm-omap-dmtimer.c "
                    "*/ltq-cputemp.c",
            headers="linux-headers-amd64",
            folders="drivers/hwmon drivers/media/tuners drivers/media/dvb-frontends drivers/pwm",
            configure="cd sysroot && ln -s usr/src/*-common common && ln -s usr/src/*-amd64 amd64"),
    Project("sane-backends", "drivers", "backend/[a-h]*.c",
            "-std=gnu99 -Iinclude -Iinclude/sane -Ibackend -DBACKEND_NAME=any -DV_MAJOR=1 "
            '-DV_MINOR=2 -DLIBDIR="." -DPATH_SANE_DATA_DIR=. -DPATH_SANE_CONFIG_DIR=.',
            without="*/dll.c */gphoto2.c */dc2[14]0.c */dell1600n_net.c */*-jpeg.c */canon_pp*.c "
                    "*/hpsj5s.c */artec.c */avision.c */coolscan[23].c",
            written={"include/_stdint.h": "#include <stdint.h>\n",
                     "include/byteorder.h": "#include <endian.h>\n",
                     "include/sane/config.h": defines(
                         "_GNU_SOURCE STDC_HEADERS HAVE_UNISTD_H HAVE_STDLIB_H HAVE_STRING_H "
                         "HAVE_FCNTL_H HAVE_SYS_TIME_H HAVE_SYS_TYPES_H HAVE_SYS_SOCKET_H "
                         "HAVE_SYS_SELECT_H HAVE_ALLOCA_H HAVE_SIGPROCMASK HAVE_STRDUP "
                         "HAVE_STRNDUP HAVE_STRSEP HAVE_SNPRINTF HAVE_VSYSLOG HAVE_USLEEP",
                         PACKAGE='"sane"', VERSION='"1"', PACKAGE_VERSION='"1"',
                         PACKAGE_STRING='"sane"', SANE_DLL_V_MAJOR="1", SANE_DLL_V_MINOR="2",
                         SANE_DLL_V_BUILD="1", __sane_unused__="")}),
    Project("libgphoto2", "drivers", "camlibs/*/*.c camlibs/*/*/*.c",
            "-I. -Ilibgphoto2 -Ilibgphoto2_port -Icamlibs/ptp2 -D_GPHOTO2_INTERNAL_CODE",
            without="*/docupen/* */lumix/* */pentax/*",
            written={"libgphoto2/gphoto2-endian.h": "#include <endian.h>\n#include <stdint.h>\n",
                     "config.h": defines(
                         "HAVE_UNISTD_H HAVE_STDLIB_H HAVE_SYS_TIME_H HAVE_SYS_SELECT_H "
                         "HAVE_LIMITS_H HAVE_ARPA_INET_H HAVE_SYS_SOCKET_H", ICONV_CONST="",
                         **{name: '"gphoto"' for name in (
                             "PACKAGE", "VERSION", "PACKAGE_VERSION", "LOCALIZATION",
                             "GETTEXT_PACKAGE_LIBGPHOTO2", "MAIL_GPHOTO_DEVEL")})}),
    Project("gutenprint", "drivers", "src/main/*.c",
            "-I. -Iinclude -Isrc/main -DHAVE_CONFIG_H",
            configure="sed 's/@[A-Z_]*@/1/' include/gutenprint/gutenprint-version.h.in "
                      "> include/gutenprint/gutenprint-version.h",
            written={"config.h": defines(
                "HAVE_LIMITS_H HAVE_UNISTD_H HAVE_LOCALE_H",
                **{name: '"1"' for name in (
                    "PACKAGE", "VERSION", "PACKAGE_VERSION", "GUTENPRINT_RELEASE_VERSION",
                    "RELEASE_DATE", "PKGXMLDATADIR", "PKGMODULEDIR", "PACKAGE_LOCALE_DIR")})}),
    Project("avrdude", "drivers", "src/*.c", "-Isrc", without="*/config.c",
            written={"src/ac_cfg.h": defines("", VERSION='"7"', CONFIG_DIR='"."',
                                             DEFAULT_PAR_PORT='""', DEFAULT_SER_PORT='""')}),
    Project("alsa-lib", "drivers", "src/pcm/*.c src/control/*.c src/mixer/*.c src/seq/*.c",
            "-DHAVE_CONFIG_H -Iinclude -Isrc/pcm", configure="./configure --disable-python"),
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
    Project("hplip", "drivers", "prnt/hpcups/*.cpp " + c_files("ip io/hpmud scan/sane"),
            f"{includes('. ip io/hpmud common protocol prnt/hpcups')} {SYSROOT} "
            "-D_GNU_SOURCE -Wno-register -Wno-return-mismatch "
            "-isystem sysroot/usr/include/libusb-1.0 -isystem sysroot/usr/include/dbus-1.0 "
            f'-isystem sysroot/usr/lib/{MULTIARCH}/dbus-1.0/include -DCONFDIR="."',
            without="*/musb_libusb01.c",
            headers="libcups2-dev libcupsimage2-dev libusb-1.0-0-dev libjpeg62-turbo-dev "
                    "libdbus-1-dev zlib1g-dev",
            folders="prnt/hpcups ip io scan common protocol"),
    Project("ipmitool", "drivers", c_files("lib src/plugins/lan src/plugins/serial"),
            "-std=gnu11 -DHAVE_CONFIG_H -I. -Iinclude",
            written={"config.h": defines(
                f"{POSIX} HAVE_TERMIOS_H HAVE_BYTESWAP_H HAVE_PATHS_H",
                **strings("VERSION IANADIR IANAUSERDIR PATH_SEPARATOR DEFAULT_INTF"))}),
    Project("lcdproc", "drivers", c_files("server/drivers"),
            f"-DHAVE_CONFIG_H -I. -Iserver -Ishared {SYSROOT}",
            without="*/g15.c */glcd-serdisp.c */glcdlib.c */hd44780-gpio.c */irmanin.c */lircin.c "
                    "*/mdm166a.c */mx5000.c */svgalib_drv.c */xosdlib_drv.c",
            headers="libusb-dev libncurses-dev libftdi-dev libpng-dev libx11-dev x11proto-dev",
            written={"config.h": defines(
                f"{POSIX} HAVE_SYS_IOCTL_H HAVE_SYS_IO_H HAVE_IOPERM HAVE_PCSTYLE_LPT_CONTROL "
                "HAVE_LIBUSB HAVE_NCURSES_H HAVE_CFMAKERAW HAVE_SCHED_H TIME_WITH_SYS_TIME "
                "HAVE_LIBFTDI HAVE_I2C WITH_ETHLCD WITH_RASPBERRYPI",
                **strings("VERSION API_VERSION"))}),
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
]

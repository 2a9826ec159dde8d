"""The projects on which the signs of intent are tuned."""

from .project import SYSROOT, Project, defines

KERNEL_INCLUDES = " ".join(
    f"-isystem sysroot/{folder}" for folder in (
        "common/arch/x86/include", "amd64/arch/x86/include/generated", "common/include",
        "amd64/include", "common/arch/x86/include/uapi", "amd64/arch/x86/include/generated/uapi",
        "common/include/uapi", "amd64/include/generated/uapi"))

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
    Project("openarena", "game",
            "code/game/*.c code/cgame/*.c code/q3_ui/*.c code/qcommon/*.c",
            '-std=gnu99 -DARCH_STRING="x86_64"',
            without="*/bg_lib.c */g_rankings.c */cg_newdraw.c */cg_particles.c */ui_rank*.c "
                    "*/ui_login.c */ui_signup.c */ui_specifyleague.c"),
    Project("leptonlib", "codec", "src/*.c", "-Isrc", without="*/libversions.c */tiffio.c",
            written={"src/endianness.h": defines("L_LITTLE_ENDIAN")}),
    Project("redis", "server", "src/*.c",
            "-std=gnu11 -DREDIS_STATIC= -Ideps/hiredis -Ideps/linenoise -Ideps/lua/src "
            "-Ideps/hdr_histogram", without="*/ae_*.c */release.c"),
    Project("mdadm", "server", "*.c",
            '-DNO_LIBUDEV -DNO_COROSYNC -DNO_DLM -DUSE_PTHREADS -DBINDIR="/sbin"',
            without="raid5extend.c"),
    Project("arduino-core-avr", "firmware",
            "cores/arduino/*.c cores/arduino/*.cpp libraries/*/src/*.cpp libraries/*/src/*/*.c",
            "--target=avr -mmcu=atmega32u4 -Os -isystem sysroot/usr/lib/avr/include "
            "-DF_CPU=16000000L -DARDUINO=10807 -DUSB_VID=1 -DUSB_PID=1 -Icores/arduino "
            "-Ivariants/leonardo -Ilibraries/SoftwareSerial/src", headers="avr-libc"),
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
    Project("chocolate-doom", "game", "src/*.c src/doom/*.c opl/*.c textscreen/*.c",
            f"-I. -Isrc -Iopl -Ipcsound -Itextscreen {SYSROOT} -isystem sysroot/usr/include/SDL2",
            headers="libsdl2-dev libsdl2-mixer-dev libsdl2-net-dev",
            written={"config.h": defines(
                "HAVE_DIRENT_H HAVE_DECL_STRCASECMP HAVE_DECL_STRNCASECMP", PROGRAM_PREFIX='""',
                **{f"PACKAGE_{part}": '"doom"'
                   for part in ("NAME", "TARNAME", "VERSION", "STRING")})}),
    Project("libwebp", "codec", "src/*/*.c sharpyuv/*.c", "-I.",
            without="*_mips*.c *_msa.c *_neon.c *_sse41.c"),
    Project("opus", "codec", "celt/*.c silk/*.c silk/float/*.c src/*.c",
            "-DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF -Iinclude -Icelt -Isilk -Isilk/float",
            without="*_demo.c"),
    Project("tk8.6", "GUI toolkit", "generic/*.c generic/ttk/*.c unix/*.c",
            f"-Igeneric -Iunix -Ibitmaps {SYSROOT} -isystem sysroot/usr/include/tcl8.6 "
            "-isystem sysroot/usr/include/tcl8.6/tcl-private/generic -DHAVE_UNISTD_H "
            "-DHAVE_STDINT_H -DHAVE_INTPTR_T -DHAVE_UINTPTR_T -DHAVE_SYS_TIME_H "
            "-DTIME_WITH_SYS_TIME -DTCL_WIDE_INT_IS_LONG",
            without="*/tkUnixRFont.c */tkImgUtil.c */tkPointer.c */tkWindow.c",
            headers="tcl8.6-dev libx11-dev x11proto-dev"),
    Project("nginx", "server",
            "src/core/*.c src/event/*.c src/http/*.c src/http/modules/*.c",
            "-Isrc/core -Isrc/event -Isrc/event/modules -Isrc/os/unix -Isrc/http "
            "-Isrc/http/modules -Iobjs",
            without="*ssl*.c *regex.c *thread_pool.c *acceptex.c *connectex.c *_xslt_*.c "
                    "*_image_*.c *_geoip_*.c *_grpc_*.c *_gzip_*.c *_gunzip_*.c *_rewrite_*.c "
                    "*_dav_*.c *_degradation_*.c *_stub_status_*.c *_realip_*.c",
            configure="./configure --without-http_rewrite_module --without-http_gzip_module"),
    Project("seabios", "firmware", "src/*.c src/hw/*.c src/fw/*.c vgasrc/*.c",
            "--target=i386-linux-gnu -ffreestanding -Iout -Isrc -DMODE16=0 -DMODESEGMENT=0",
            without="*version.c */asm-offsets.c",
            configure="make PYTHON=python3 olddefconfig out/autoconf.h"),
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
    Project("angband", "game", "src/*.c src/*/*.c", "-Isrc",
            without="src/main*.c src/win/* src/nds/*"),
    Project("lame", "codec", "libmp3lame/*.c mpglib/*.c",
            "-I. -Iinclude -Ilibmp3lame -Impglib -DSTDC_HEADERS -DHAVE_STDINT_H -DHAVE_MPGLIB "
            "-Dieee754_float32_t=float"),
    Project("libtheora", "codec", "lib/*.c", f"-Iinclude {SYSROOT}", headers="libogg-dev"),
    Project("fox1.6", "GUI toolkit", "src/*.cpp", f"-std=gnu++98 -Iinclude -Isrc {SYSROOT}",
            without="*/FXDir.cpp */FXString.cpp */strtoll.cpp", headers="libx11-dev x11proto-dev"),
    Project("haproxy", "server", "src/*.c",
            '-Iinclude -fwrapv -DUSE_EPOLL -DUSE_THREAD -DUSE_POLL -DCONFIG_HAPROXY_VERSION="2" '
            '-DCONFIG_HAPROXY_DATE="0"',
            without="*quic*.c *ssl*.c */h3*.c */hlua*.c */hq_interop.c */qmux_*.c */qpack-*.c "
                    "*/ev_evports.c */ev_kqueue.c */namespace.c */ebpttree.c"),
    Project("ubertooth", "firmware", "firmware/bluetooth_rxtx/*.c firmware/common/*.c",
            "--target=thumbv7m-none-eabi -isystem sysroot/usr/include/newlib -DLPC17xx "
            "-DUBERTOOTH_ONE -DTX_ENABLE -Ifirmware/common -Ifirmware/common/lpcusb/target "
            '-Ihost/libubertooth/src -DGIT_REVISION="0" -DCOMPILE_BY="" -DCOMPILE_HOST="" '
            '-DTIMESTAMP=""', headers="libnewlib-dev"),
    Project("gutenprint", "drivers", "src/main/*.c",
            "-I. -Iinclude -Isrc/main -DHAVE_CONFIG_H",
            configure="sed 's/@[A-Z_]*@/1/' include/gutenprint/gutenprint-version.h.in "
                      "> include/gutenprint/gutenprint-version.h",
            written={"config.h": defines(
                "HAVE_LIMITS_H HAVE_UNISTD_H HAVE_LOCALE_H",
                **{name: '"1"' for name in (
                    "PACKAGE", "VERSION", "PACKAGE_VERSION", "GUTENPRINT_RELEASE_VERSION",
                    "RELEASE_DATE", "PKGXMLDATADIR", "PKGMODULEDIR", "PACKAGE_LOCALE_DIR")})}),
    Project("nethack", "game", "src/*.c", "-std=gnu11 -Iinclude",
            configure="sed -i '/define __warn_unused_result__/d' include/tradstdc.h && cd util && "
                      "cc -w -I../include makedefs.c ../src/monst.c ../src/objects.c -o makedefs "
                      "&& for part in o p v z; do ./makedefs -$part; done"),
    Project("flac", "codec", "src/libFLAC/*.c src/flac/*.c src/share/*/*.c",
            "-Iinclude -Isrc/libFLAC/include -DHAVE_LROUND -DHAVE_STDINT_H -DHAVE_INTTYPES_H "
            '-DFLAC__HAS_OGG=0 -DPACKAGE_VERSION="1"',
            without="*/ogg_*.c */makemap.c */win_utf8_io.c"),
    Project("motif", "GUI toolkit", "lib/Xm/[A-L]*.c",
            f"-std=gnu99 -Ilib -Ilib/Xm -DNO_MESSAGE_CATALOG {SYSROOT}",
            headers="libx11-dev x11proto-dev libxt-dev libsm-dev libice-dev libxext-dev xbitmaps",
            without="*/EditresCom.c", configure="cp lib/Xm/Xm.h.in lib/Xm/Xm.h"),
    Project("dnsmasq", "server", "src/*.c", '-DVERSION="2"'),
    Project("arm-trusted-firmware", "firmware",
            "plat/rockchip/rk3399/drivers/*/*.c drivers/arm/gic/v3/*.c "
            "drivers/mmc/*.c drivers/mtd/*/*.c lib/xlat_tables_v2/*.c lib/psci/*.c common/*.c",
            "--target=aarch64-none-elf -ffreestanding -nostdinc -DIMAGE_BL31 -DLOG_LEVEL=40 "
            "-DNR_OF_FW_BANKS=2 -DNR_OF_IMAGES_IN_FW_BANK=1 -Iinclude -Iinclude/arch/aarch64 "
            "-Iinclude/lib/libc -Iinclude/lib/libc/aarch64 -Iinclude/lib/libfdt "
            "-Iinclude/lib/el3_runtime/aarch64 -Iinclude/plat/common -Idrivers/arm/gic/v3 "
            + " ".join(f"-Iplat/rockchip/{folder}" for folder in (
                "common/include common/drivers/pmu rk3399 rk3399/include rk3399/include/shared "
                "rk3399/drivers/dram rk3399/drivers/pmu rk3399/drivers/pwm rk3399/drivers/secure "
                "rk3399/drivers/soc rk3399/drivers/dp").split()),
            without="*/nand/core.c */cdn_dp.c */pmu_fw.c"),
    Project("avrdude", "drivers", "src/*.c", "-Isrc", without="*/config.c",
            written={"src/ac_cfg.h": defines("", VERSION='"7"', CONFIG_DIR='"."',
                                             DEFAULT_PAR_PORT='""', DEFAULT_SER_PORT='""')}),
    Project("neverball", "game", "share/*.c ball/*.c putt/*.c",
            f"-Ishare -DENABLE_NLS=0 {SYSROOT} -isystem sysroot/usr/include/SDL2",
            without="*/fs_physfs.c */hmd_openhmd.c */tilt_loop.c */tilt_wii.c",
            headers="libsdl2-dev libsdl2-ttf-dev libgl-dev libvorbis-dev libogg-dev",
            written={"share/version.h": defines("", VERSION='"1"')}),
    Project("openjpeg2", "codec", "src/lib/openjp2/*.c", "-Isrc/lib/openjp2",
            without="*x_manager.c",
            written={"src/lib/openjp2/opj_config.h": defines("OPJ_HAVE_STDINT_H"),
                     "src/lib/openjp2/opj_config_private.h": defines(
                         "OPJ_HAVE_INTTYPES_H", OPJ_PACKAGE_VERSION='"2"')}),
    Project("libvorbis", "codec", "lib/*.c", f"-Iinclude -Ilib {SYSROOT}",
            without="*/psytune.c", headers="libogg-dev"),
    Project("imgui", "GUI toolkit", "*.cpp", "-std=c++11"),
    Project("libxaw", "GUI toolkit", "src/*.c", f"-Iinclude -Isrc -DXAW7 {SYSROOT}",
            without="*/MultiSrc.c */TextAction.c */OS.c */XawI18n.c",
            headers="libx11-dev x11proto-dev libxt-dev libsm-dev libice-dev libxext-dev "
                    "libxmu-dev libxmu-headers libxpm-dev"),
    Project("lighttpd", "server", "src/*.c", "-Isrc -DHAVE_CONFIG_H",
            without="*/lempar.c *-angel.c */mod_authn_*.c */mod_vhostdb_*.c */mod_magnet*.c "
                    "*tls.c *ssl.c */mod_nss.c */mod_maxminddb.c",
            written={"src/config.h": defines(
                "HAVE_STDINT_H HAVE_INTTYPES_H HAVE_UNISTD_H HAVE_SYS_UN_H HAVE_SOCKLEN_T "
                "HAVE_IPV6 HAVE_SYS_EPOLL_H HAVE_EPOLL_CTL HAVE_SYS_WAIT_H HAVE_FORK HAVE_DLFCN_H "
                "HAVE_SYS_UIO_H HAVE_WRITEV HAVE_SYS_MMAN_H HAVE_MMAP HAVE_SIGACTION "
                "HAVE_SYSLOG_H HAVE_TIMEGM LIGHTTPD_VERSION_ID",
                **{name: '"1"' for name in ("PACKAGE_NAME", "PACKAGE_VERSION", "LIBRARY_DIR")})}),
    Project("skiboot", "firmware", "core/*.c hw/*.c hw/fsp/*.c hdata/*.c libflash/*.c",
            "--target=powerpc64-linux-gnu -ffreestanding -nostdlibinc -D__SKIBOOT__ -I. -Iinclude "
            "-Ilibfdt -Ilibflash -Ilibxz -Ilibc/include -include include/config.h "
            "-DHAVE_BIG_ENDIAN",
            without="*/file.c */mem_region.c */slw.c"),
    Project("alsa-lib", "drivers", "src/pcm/*.c src/control/*.c src/mixer/*.c src/seq/*.c",
            "-DHAVE_CONFIG_H -Iinclude -Isrc/pcm", configure="./configure --disable-python"),
    Project("sgt-puzzles", "game", "*.c", "-I.",
            without="fuzzpuzz.c gtk.c list.c windows.c"),
    Project("libjpeg-turbo", "codec", "j*.c transupp.c", "-I.",
            configure="cmake . -DWITH_SIMD=OFF"),
    Project("ncurses", "GUI toolkit", "ncurses/base/*.c form/*.c menu/*.c panel/*.c",
            "-DHAVE_CONFIG_H -D_GNU_SOURCE -DNDEBUG -Iinclude -Incurses -Iform -Imenu -Ipanel",
            without="*/lib_driver.c */sigaction.c",
            configure="./configure --without-cxx --without-ada && make -C include && "
                      "make -C menu sources && make -C form sources"),
    Project("openssh", "server", "*.c", '-I. -DHAVE_CONFIG_H -D_GNU_SOURCE -DSSHDIR="."',
            configure="./configure --without-openssl --without-zlib"),
    Project("firmware-microbit-micropython", "firmware", "source/py/*.c source/extmod/*.c",
            "--target=thumbv6m-none-eabi -isystem sysroot/usr/include/newlib -Iinc -Iinc/microbit "
            "-Isource", without="*/nlrthumb.c", headers="libnewlib-dev",
            written={"inc/nrf_gpio.h": ""}),
]

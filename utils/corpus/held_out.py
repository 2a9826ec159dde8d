"""The projects whose findings are only read and reported.

They are chosen by kind, size and availability, and by whole folders. Once a sign of intent is tuned
on one of them, it belongs in the package `tuning`.
"""

from .project import MULTIARCH, POSIX, SYSROOT, Project, defines, strings


def includes(folders: str) -> str:
    return " ".join(f"-I{folder}" for folder in folders.split())


def c_files(folders: str) -> str:
    return " ".join(f"{folder}/*.c" for folder in folders.split())


PROJECTS = [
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
    Project("chrony", "server", "*.c", f"-D_GNU_SOURCE {SYSROOT}",
            without="hash_nss.c hash_tomcrypt.c privops.c sys_solaris.c",
            headers="libgnutls28-dev nettle-dev",
            configure="./configure --disable-readline --disable-sechash --disable-nts "
                      "--without-libcap --without-seccomp"),
    Project("unbound", "server", c_files("daemon iterator services services/cache validator"),
            f"-I. {SYSROOT}", headers="libssl-dev",
            configure="sed '/^# *undef /d' config.h.in > template.h",
            written={"dnstap/dnstap_config.h": "", "dnscrypt/dnscrypt_config.h": "",
                     "config.h": defines(
                         f"{POSIX} HAVE_SSL HAVE_OPENSSL_SSL_H HAVE_OPENSSL_ERR_H HAVE_TIME_H "
                         "HAVE_OPENSSL_RAND_H HAVE_OPENSSL_CONF_H HAVE_OPENSSL_BN_H HAVE_STDARG_H "
                         "HAVE_OPENSSL_DH_H HAVE_OPENSSL_RSA_H HAVE_OPENSSL_DSA_H HAVE_PTHREAD "
                         "HAVE_PTHREAD_RWLOCK_T HAVE_PTHREAD_SPINLOCK_T HAVE_SYS_UIO_H INET6 "
                         "HAVE_SYS_UN_H HAVE_GETADDRINFO HAVE_INET_PTON HAVE_INET_NTOP HAVE_SLEEP "
                         "HAVE_INET_ATON HAVE_MEMMOVE HAVE_GMTIME_R HAVE_CTIME_R HAVE_STRSEP "
                         "HAVE_ISBLANK HAVE_RANDOM HAVE_SRANDOM HAVE_FSYNC HAVE_STRPTIME "
                         "STRPTIME_WORKS HAVE_ATTR_FORMAT HAVE_ATTR_UNUSED USE_MINI_EVENT "
                         "HAVE_NETINET_TCP_H HAVE_SYS_PARAM_H USE_SHA1 USE_SHA2 USE_ECDSA "
                         "HAVE_DECL_INET_NTOP HAVE_DECL_INET_PTON HAVE_EVP_MD_CTX_NEW",
                         RETSIGTYPE="void", MAXSYSLOGMSGLEN="10240",
                         ATTR_NORETURN="__attribute__((noreturn))",
                         **strings("PACKAGE_VERSION PACKAGE_STRING PACKAGE_BUGREPORT CONFIGFILE "
                                   "CONFCMDLINE PACKAGE_NAME")) + '#include "template.h"\n'}),
    Project("proftpd-dfsg", "server", c_files("src"),
            "-DHAVE_CONFIG_H -DLINUX -I. -Iinclude",
            configure="./configure && make include/buildstamp.h"),
    Project("ipxe", "firmware",
            c_files("src/core src/net src/net/tcp src/net/udp"),
            "--target=i386-linux-gnu -std=gnu99 -ffreestanding -nostdlibinc -DARCH=i386 "
            "-DPLATFORM=pcbios -DOBJECT=object -DVERSION_MAJOR=1 -DVERSION_MINOR=0 "
            '-DVERSION_PATCH=0 -DVERSION="1" -DBUILD_NAME="1" -DBUILD_TIMESTAMP=0 '
            "-include compiler.h "
            + includes("src src/include src/arch/x86/include src/arch/i386/include "
                       "src/arch/i386/include/pcbios"),
            # These need extensions that only GCC has.
            without="*/settings.c */fcels.c */fcoe.c */infiniband.c */netdevice.c "
                    "*/pccrc.c */peerblk.c */tls.c */httpcore.c */dhcpv6.c",
            configure="mkdir -p src/config/local && cd src/config && "
                      "for file in *.h; do touch local/$file; done"),
    Project("coreboot", "firmware",
            c_files("src/device src/device/dram src/northbridge/intel/sandybridge "
                    "src/southbridge/intel/bd82x6x src/drivers/spi src/acpi"),
            "--target=i386-linux-gnu -std=gnu11 -ffreestanding -nostdlibinc -D__RAMSTAGE__ "
            "-D__ARCH_x86_32__ -D__COREBOOT__ -include kconfig.h -include rules.h "
            "-include commonlib/bsd/compiler.h -isystem build "
            + includes("src src/include src/commonlib/include src/commonlib/bsd/include "
                       "src/arch/x86/include src/southbridge/intel/bd82x6x/include "
                       "3rdparty/vboot/firmware/include"),
            without="*/raminit_native.c */smihandler.c",
            configure="printf 'CONFIG_VENDOR_LENOVO=y\\nCONFIG_BOARD_LENOVO_X220=y\\n' > .config "
                      "&& make olddefconfig",
            written={"build/static.h": "", "build/build.h": ""}),
    Project("u-boot", "firmware", c_files("common net fs/fat fs/ext4 disk"),
            "-std=gnu11 -ffreestanding -nostdlibinc -D__KERNEL__ -D__UBOOT__ -fshort-wchar "
            "-include selected.h -include linux/kconfig.h -isystem include "
            "-isystem arch/sandbox/include",
            without="*/flash.c */system_map.c */avb_verify.c */fastboot.c */eth_legacy.c",
            # Kconfig needs bison, so this takes the plain defaults and then the board's settings.
            configure="mkdir include/generated && "
                      """{ awk '/^(menu)?config/ {name = $2} /^\\tdefault ([0-9]|")/ && !/ if / """
                      """{$1 = ""; print "#define CONFIG_" name $0}' Kconfig """
                      "$(find boot cmd common disk env fs lib net -name Kconfig | sort) && "
                      "sed -nE -e 's/=y$/=1/' "
                      r"-e 's/^(CONFIG_\w+)=/#define \1 /p' configs/sandbox_defconfig; } "
                      "> include/generated/autoconf.h",
            written={"include/config.h":
                     "#include <configs/sandbox.h>\n#include <config_fallbacks.h>\n",
                     "include/generated/generic-asm-offsets.h":
                     defines("", GD_SIZE="sizeof(struct global_data)"),
                     "include/generated/version_autogenerated.h":
                     defines("", **strings("PLAIN_VERSION U_BOOT_VERSION")),
                     "selected.h": defines(
                         " ".join(f"CONFIG_{name}" for name in (
                             "SANDBOX DM OF_LIBFDT BLK NET PARTITIONS DOS_PARTITION EFI_PARTITION "
                             "PARTITION_UUIDS CMDLINE EXT4_WRITE FAT_WRITE HUSH_PARSER LMB "
                             "CMD_PING6 CMD_WOL AUTOBOOT BLOBLIST ARCH_MAP_SYSMEM EVENT HWCONFIG "
                             "DM_USB DM_ETH OF_CONTROL OF_REAL CYCLIC SPLASH_SOURCE "
                             "DM_DSA").split()),
                         CONFIG_LINKER_LIST_ALIGN="32", CONFIG_SYS_CACHELINE_SIZE="16",
                         CONFIG_SANDBOX_BITS_PER_LONG="64", CONFIG_SANDBOX_SPI_MAX_BUS="1",
                         CONFIG_SANDBOX_SPI_MAX_CS="10", CONFIG_BAUDRATE="115200",
                         CONFIG_CONSOLE_RECORD_OUT_SIZE_F="0x400",
                         CONFIG_CONSOLE_RECORD_IN_SIZE="0x100",
                         CONFIG_BLOBLIST_SIZE_RELOC="0x400")}),
]

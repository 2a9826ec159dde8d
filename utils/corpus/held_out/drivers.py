"""Drivers, and libraries that talk to devices."""

from ..project import POSIX, SYSROOT, Project, c_files, defines, includes, strings, system_includes

PROJECTS = [
    Project("hamlib", "drivers", c_files("src rigs/kenwood rigs/tentec rigs/aor"),
            f"-DIN_HAMLIB -DHAVE_CONFIG_H {includes('include include/hamlib src lib security')}",
            written={"src/hamlibdatetime.h": defines("", **strings("HAMLIBDATETIME")),
                     "include/hamlib/config.h": defines(
                         f"{POSIX} HAVE_TERMIOS_H HAVE_SYS_IOCTL_H HAVE_PTHREAD HAVE_SELECT "
                         "HAVE_STRUCT_TIMEZONE HAVE_SSIZE_T HAVE_GETADDRINFO HAVE_STRUCT_ADDRINFO "
                         "HAVE_GAI_STRERROR HAVE_SLEEP HAVE_SIGACTION HAVE_SIGINFO_T HAVE_GLOB_H "
                         "HAVE_LINUX_PPDEV_H HAVE_LINUX_PARPORT_H HAVE_LINUX_HIDRAW_H",
                         ABI_VERSION="4", **strings("PACKAGE_VERSION PACKAGE_NAME"))}),
    Project("rdma-core", "drivers", c_files("providers/*"),
            f"-std=gnu11 -I. -Ikernel-headers {SYSROOT} -isystem generated "
            + system_includes("include/libnl3"), headers="libnl-3-dev libnl-route-3-dev",
            configure="ln -s libibverbs infiniband && mkdir -p generated/kernel-abi && "
                      "ln -s ../kernel-headers/rdma generated/infiniband && "
                      "ln -sr providers/*/*dv.h providers/mlx5/mlx5_api.h infiniband && "
                      "for file in kernel-headers/rdma/*.h; do python3 "
                      "buildlib/make_abi_structs.py $file generated/kernel-abi/${file##*/}; done "
                      "&& cp -r buildlib/fixup-include generated/valgrind && cd generated/valgrind "
                      "&& mv valgrind-memcheck.h memcheck.h && mv valgrind-drd.h drd.h",
            written={"config.h": defines(
                "HAVE_STATEMENT_EXPR HAVE_BUILTIN_TYPES_COMPATIBLE_P HAVE_TYPEOF HAVE_ISBLANK "
                "HAVE_BUILTIN_CLZ HAVE_BUILTIN_CLZL HAVE_FUNC_ATTRIBUTE_ALWAYS_INLINE "
                "HAVE_WORKING_IF_H", SIZEOF_LONG="8", IBVERBS_PABI_VERSION="34",
                VERBS_IOCTL_ONLY="0", VERBS_WRITE_ONLY="0", STREAM_CLOEXEC='"e"',
                **strings("PACKAGE_VERSION"))}),
    Project("nvme-cli", "drivers", c_files(". util plugins/*"),
            f"-std=gnu99 -I. -Iccan -include config.h {SYSROOT} "
            + system_includes("include/json-c"),
            headers="libnvme-dev libjson-c-dev uuid-dev zlib1g-dev",
            written={"config.h": defines(
                "_GNU_SOURCE CONFIG_JSONC CONFIG_JSONC_14 HAVE_TYPEOF HAVE_BYTESWAP_H "
                "HAVE_BSWAP_64 HAVE_LITTLE_ENDIAN HAVE_STATEMENT_EXPR HAVE_ISBLANK HAVE_SYS_RANDOM",
                DEFAULT_PDC_ENABLED="0",
                **strings("NVME_VERSION GIT_VERSION SYSCONFDIR"))}),
    Project("smartmontools", "drivers", "*.cpp", "-std=gnu++11 -DHAVE_CONFIG_H -I.",
            without="os_darwin.cpp os_*bsd.cpp os_os2.cpp os_qnxnto.cpp os_solaris.cpp "
                    "os_win32.cpp dev_legacy.cpp os_generic.cpp knowndrives.cpp",
            written={"svnversion.h": "", "config.h": defines(
                f"{POSIX} HAVE_ATTR_PACKED HAVE_GETOPT_LONG HAVE_SIGACTION HAVE_POSIX_API "
                "HAVE_BYTESWAP_H HAVE_LOCALE_H HAVE_SYS_SYSMACROS_H HAVE_LINUX_CCISS_IOCTL_H",
                **strings("PACKAGE PACKAGE_VERSION PACKAGE_URL PACKAGE_HOMEPAGE PACKAGE_BUGREPORT "
                          "CONFIG_H_CVSID BUILD_INFO SMARTMONTOOLS_BUILD_HOST "
                          "SMARTMONTOOLS_CONFIGURE_ARGS "
                          "SMARTMONTOOLS_RELEASE_DATE SMARTMONTOOLS_RELEASE_TIME "
                          "SMARTMONTOOLS_SYSCONFDIR SMARTMONTOOLS_SMARTDSCRIPTDIR"))}),
    Project("can-utils", "drivers", "*.c", "-D_GNU_SOURCE -Iinclude"),
]

"""Firmware, boot loaders and libraries for embedded systems."""

from ..project import POSIX, SYSROOT, Project, c_files, defines, includes, strings, system_includes

CORTEX_M = "--target=thumbv7m-none-eabi -nostdlibinc -isystem sysroot/usr/include/newlib"

PROJECTS = [
    Project("lwip", "firmware",
            c_files("src/core src/core/ipv? src/api src/netif src/apps/snmp src/apps/mdns "
                    "src/apps/mqtt src/apps/smtp src/apps/sntp src/apps/tftp"),
            f"{CORTEX_M} -I. -Isrc/include", without="*/snmp_snmpv2_*.c",
            headers="libnewlib-dev", configure="mkdir arch",
            written={"arch/cc.h": "#include <errno.h>\n#include <sys/time.h>\n" + defines(
                         "", LWIP_TIMEVAL_PRIVATE="0", **{"LWIP_RAND()": "((u32_t)rand())"}),
                     "arch/sys_arch.h": "typedef void *sys_sem_t, *sys_mutex_t, *sys_mbox_t, "
                                        "*sys_thread_t;\ntypedef int sys_prot_t;\n",
                     "lwipopts.h": defines(
                         "LWIP_IPV6 LWIP_IPV6_DHCP6 LWIP_DHCP LWIP_AUTOIP LWIP_IGMP LWIP_DNS "
                         "LWIP_RAW LWIP_SNMP MIB2_STATS LWIP_MDNS_RESPONDER LWIP_ALTCP "
                         "LWIP_NETIF_API LWIP_NUM_NETIF_CLIENT_DATA", MEM_ALIGNMENT="4")}),
    Project("mbedtls", "firmware", c_files("library"), "-isystem include -Ilibrary",
            without="*/certs.c */ecp_curves.c */error.c */version_features.c "
                    "*/psa_crypto_driver_wrappers.c", folders="include library"),
    # SLOF, the boot firmware that QEMU's sources carry.
    Project("qemu", "firmware", c_files("roms/SLOF/lib/lib* roms/SLOF/lib/libc/*"),
            "--target=powerpc64-linux-gnu -std=gnu11 -ffreestanding -nostdlibinc -DCPU_PPCP7 "
            '-DLRELEASE=L"1" -fshort-wchar '
            + includes("roms/SLOF/include roms/SLOF/include/ppcp7 roms/SLOF/lib/libc/include "
                       "roms/SLOF/slof roms/SLOF/lib/libhvcall roms/SLOF/board-qemu/include "
                       "roms/SLOF/lib roms/SLOF/lib/libnet"),
            folders="roms/SLOF"),
    Project("klibc", "firmware",
            c_files("usr/klibc usr/klibc/stdio usr/kinit usr/kinit/* usr/utils"),
            "--target=x86_64-linux-gnu -std=gnu11 -nostdlibinc -D__KLIBC__=2 -D__KLIBC_MINOR__=0 "
            "-D_BITSIZE=64 "
            + includes("usr/include/arch/x86_64 usr/include/bits64 usr/include usr/kinit "
                       "usr/kinit/fstype usr/kinit/ipconfig usr/kinit/nfsmount usr/kinit/resume "
                       "usr/kinit/run-init usr/klibc/zlib") + f" {SYSROOT}",
            without="*/sigsuspend.c", headers="linux-libc-dev"),
    Project("refind", "firmware", c_files("refind gptsync"),
            "--target=x86_64-linux-gnu -std=gnu11 -ffreestanding -fshort-wchar -DEFIX64 "
            "-D__MAKEWITH_GNUEFI -DEFI_FUNCTION_WRAPPER "
            f"{includes('include refind libeg mok')} "
            + system_includes("include/efi include/efi/x86_64 include/efi/protocol"),
            without="*/os_unix.c */AutoGen.c", headers="gnu-efi",
            # The bytes of the images would count as code.
            configure="sed -i '/^ *0x/d' include/egemb_*.h"),
    Project("libcoap3", "firmware", c_files("src"), "-I. -Iinclude",
            without="*_lwip.c *_riot.c *_contiki.c",
            written={"coap_config.h": defines(
                f"{POSIX} HAVE_ASSERT_H HAVE_LIMITS_H HAVE_STDIO_H HAVE_TIME_H HAVE_MALLOC "
                "HAVE_SYS_IOCTL_H HAVE_SYS_UIO_H HAVE_NET_IF_H HAVE_STRUCT_CMSGHDR HAVE_ERRNO_H "
                "COAP_CLIENT_SUPPORT COAP_SERVER_SUPPORT", COAP_DISABLE_TCP="0",
                **strings("PACKAGE_NAME PACKAGE_STRING PACKAGE_VERSION"))}),
]

"""Servers."""

from ..project import POSIX, SYSROOT, Project, c_files, defines, includes, strings, system_includes

PROJECTS = [
    Project("openvpn", "server", c_files("src/openvpn"),
            f"-DHAVE_CONFIG_H -I. -Iinclude -Isrc/compat {SYSROOT}",
            headers="libssl-dev libcap-ng-dev",
            written={"config.h": defines(
                f"{POSIX} TARGET_LINUX ENABLE_CRYPTO_OPENSSL ENABLE_MANAGEMENT ENABLE_FRAGMENT "
                "ENABLE_PLUGIN ENABLE_SITNL ENABLE_PORT_SHARE ENABLE_DEBUG HAVE_SYS_UN_H "
                "HAVE_SYS_IOCTL_H HAVE_SYS_WAIT_H HAVE_SYS_FILE_H HAVE_SYS_MMAN_H HAVE_SYS_UIO_H "
                "HAVE_SYS_EPOLL_H HAVE_POLL_H HAVE_SYSLOG_H HAVE_PWD_H HAVE_GRP_H HAVE_NET_IF_H "
                "HAVE_NETINET_IP_H HAVE_NETINET_TCP_H HAVE_LINUX_IF_TUN_H HAVE_LINUX_SOCKIOS_H "
                "HAVE_LINUX_TYPES_H HAVE_LINUX_ERRQUEUE_H HAVE_RESOLV_H HAVE_LIBGEN_H HAVE_DLFCN_H "
                "HAVE_IN_ADDR_T HAVE_IN_PORT_T HAVE_SA_FAMILY_T HAVE_IN_PKTINFO HAVE_IPI_SPEC_DST "
                "HAVE_MSGHDR HAVE_CMSGHDR HAVE_SENDMSG HAVE_RECVMSG HAVE_BASENAME HAVE_DIRNAME "
                "HAVE_DAEMON HAVE_STRSEP HAVE_CPP_VARARG_MACRO_ISO HAVE_FORK HAVE_EXECVE "
                "HAVE_DECL_SO_MARK", EMPTY_ARRAY_SIZE="0", PATH_SEPARATOR="'/'",
                **strings("PACKAGE PACKAGE_NAME PACKAGE_STRING PACKAGE_VERSION TARGET_ALIAS "
                          "TARGET_PREFIX PATH_SEPARATOR_STR PLUGIN_LIBDIR IFCONFIG_PATH "
                          "ROUTE_PATH"))}),
    Project("bird2", "server", c_files("nest lib proto/* sysdep/unix sysdep/linux"),
            "-std=gnu11 -D_GNU_SOURCE -I.", without="*_test.c nest/proto-hooks.c nest/proto.c",
            written={"sysdep/paths.h": defines(
                         "", **strings("PATH_CONFIG_FILE PATH_CONTROL_SOCKET")),
                     "sysdep/autoconf.h": defines(
                         f"{POSIX} CPU_LITTLE_ENDIAN HAVE_ALLOCA_H HAVE_MMAP USE_PTHREADS "
                         "HAVE_MPLS_KERNEL CONFIG_BABEL CONFIG_BFD CONFIG_BGP CONFIG_MRT "
                         "CONFIG_OSPF CONFIG_PIPE CONFIG_RADV CONFIG_RIP CONFIG_RPKI CONFIG_STATIC",
                         CPU_STRUCT_ALIGN="16", SYSCONF_INCLUDE='"sysdep/cf/linux.h"')}),
    Project("mosquitto", "server", c_files("src"),
            f'{includes(". src lib include deps")} -DVERSION="2" -DWITH_BROKER -DWITH_BRIDGE '
            f"-DWITH_PERSISTENCE -DWITH_SYS_TREE -DWITH_EPOLL -DWITH_TLS {SYSROOT}",
            headers="libssl-dev"),
    Project("exim4", "server", c_files("src/transports src/routers src/auths src/lookups"),
            f"-DUSE_DB -Isrc {SYSROOT}", headers="libdb5.3-dev libpcre2-dev",
            without=" ".join(f"*/lookups/{name}.c" for name in (
                "ibase json ldap lmdb mysql nis nisplus oracle pgsql redis sqlite whoson").split()),
            configure="cp OS/os.h-Linux src/os.h && cd src && touch config.h && "
                      "cc -w buildconfig.c -o buildconfig && touch Makefile && "
                      "EXIM_USER=1 EXIM_GROUP=1 DISABLE_TLS=yes DISABLE_DKIM=yes "
                      "BIN_DIRECTORY=/ CONFIGURE_FILE=/ SPOOL_DIRECTORY=/ ./buildconfig"),
    Project("ngircd", "server", c_files("src/ngircd"),
            f"-DHAVE_CONFIG_H {includes('src src/portab src/tool src/ipaddr')}",
            written={"src/config.h": defines(
                f"{POSIX} PROTOTYPES HAVE_socklen_t HAVE_STDDEF_H HAVE_STRDUP HAVE_STRTOK_R "
                "HAVE_VSNPRINTF HAVE_GETADDRINFO HAVE_GETNAMEINFO HAVE_WORKING_GETADDRINFO "
                "HAVE_SIGACTION HAVE_SELECT HAVE_EPOLL_CREATE HAVE_SYS_WAIT_H IRCPLUS SYSLOG "
                "WANT_IPV6 HAVE_GAI_STRERROR HAVE_SETSID",
                **strings("PACKAGE PACKAGE_NAME PACKAGE_VERSION VERSION SYSCONFDIR "
                          "DOCDIR HOST_CPU HOST_VENDOR HOST_OS"))}),
    Project("icecast2", "server", c_files("src src/*"),
            f"-DHAVE_CONFIG_H -I. -Isrc {SYSROOT} {system_includes('include/libxml2')}",
            without="*/test*.c",
            headers="libxml2-dev libicu-dev libxslt1-dev libogg-dev libvorbis-dev libtheora-dev "
                    "libspeex-dev libcurl4-openssl-dev",
            written={"config.h": defines(
                f"{POSIX} HAVE_POLL HAVE_SOCKLEN_T HAVE_SYS_UIO_H HAVE_WRITEV HAVE_GETADDRINFO "
                "HAVE_INET_PTON HAVE_INET_ATON HAVE_LOCALTIME_R HAVE_PWD_H HAVE_CURL HAVE_AUTH_URL "
                "HAVE_THEORA HAVE_SPEEX USE_YP HAVE_XSLTSAVERESULTTOSTRING TIME_WITH_SYS_TIME",
                **strings("PACKAGE_VERSION VERSION"))}),
]

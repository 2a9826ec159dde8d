"""Servers."""

from ..project import POSIX, SYSROOT, Project, c_files, defines, includes, strings, system_includes

PROJECTS = [
    Project("redis", "server", "src/*.c",
            "-std=gnu11 -DREDIS_STATIC= -Ideps/hiredis -Ideps/linenoise -Ideps/lua/src "
            "-Ideps/hdr_histogram", without="*/ae_*.c */release.c"),
    Project("mdadm", "server", "*.c",
            '-DNO_LIBUDEV -DNO_COROSYNC -DNO_DLM -DUSE_PTHREADS -DBINDIR="/sbin"',
            without="raid5extend.c"),
    Project("nginx", "server",
            "src/core/*.c src/event/*.c src/http/*.c src/http/modules/*.c",
            "-Isrc/core -Isrc/event -Isrc/event/modules -Isrc/os/unix -Isrc/http "
            "-Isrc/http/modules -Iobjs",
            without="*ssl*.c *regex.c *thread_pool.c *acceptex.c *connectex.c *_xslt_*.c "
                    "*_image_*.c *_geoip_*.c *_grpc_*.c *_gzip_*.c *_gunzip_*.c *_rewrite_*.c "
                    "*_dav_*.c *_degradation_*.c *_stub_status_*.c *_realip_*.c",
            configure="./configure --without-http_rewrite_module --without-http_gzip_module"),
    Project("haproxy", "server", "src/*.c",
            '-Iinclude -fwrapv -DUSE_EPOLL -DUSE_THREAD -DUSE_POLL -DCONFIG_HAPROXY_VERSION="2" '
            '-DCONFIG_HAPROXY_DATE="0"',
            without="*quic*.c *ssl*.c */h3*.c */hlua*.c */hq_interop.c */qmux_*.c */qpack-*.c "
                    "*/ev_evports.c */ev_kqueue.c */namespace.c */ebpttree.c"),
    Project("dnsmasq", "server", "src/*.c", '-DVERSION="2"'),
    Project("lighttpd", "server", "src/*.c", "-Isrc -DHAVE_CONFIG_H",
            without="*/lempar.c *-angel.c */mod_authn_*.c */mod_vhostdb_*.c */mod_magnet*.c "
                    "*tls.c *ssl.c */mod_nss.c */mod_maxminddb.c",
            written={"src/config.h": defines(
                "HAVE_STDINT_H HAVE_INTTYPES_H HAVE_UNISTD_H HAVE_SYS_UN_H HAVE_SOCKLEN_T "
                "HAVE_IPV6 HAVE_SYS_EPOLL_H HAVE_EPOLL_CTL HAVE_SYS_WAIT_H HAVE_FORK HAVE_DLFCN_H "
                "HAVE_SYS_UIO_H HAVE_WRITEV HAVE_SYS_MMAN_H HAVE_MMAP HAVE_SIGACTION "
                "HAVE_SYSLOG_H HAVE_TIMEGM LIGHTTPD_VERSION_ID",
                **{name: '"1"' for name in ("PACKAGE_NAME", "PACKAGE_VERSION", "LIBRARY_DIR")})}),
    Project("openssh", "server", "*.c", '-I. -DHAVE_CONFIG_H -D_GNU_SOURCE -DSSHDIR="."',
            configure="./configure --without-openssl --without-zlib"),
    Project("postfix", "server", "src/util/*.c src/global/*.c src/master/*.c src/smtpd/*.c",
            "-std=gnu99 -DLINUX5 -DNO_DB -DNO_NIS -DNO_NISPLUS -DNO_EAI "
            + " ".join(f"-Isrc/{folder}"
                       for folder in "util global master smtpd dns tls milter xsasl".split()),
            without="*/gccw.c"),
    Project("bind9", "server", "lib/ns/*.c lib/isccfg/*.c lib/isccc/*.c lib/isc/netmgr/*.c",
            f"-include config.h -Ilib/isc {SYSROOT} "
            + " ".join(f"-Ilib/{folder}/include" for folder in "isc dns ns isccfg isccc".split()),
            headers="libuv1-dev libssl-dev libnghttp2-dev", folders="lib",
            configure="cd lib/dns && cc -w gen.c -o gen && "
                      "./gen -s . -t > include/dns/enumtype.h && "
                      "./gen -s . -c > include/dns/enumclass.h && ./gen -s . -i "
                      "-P rdata/rdatastructpre.h -S rdata/rdatastructsuf.h "
                      "> include/dns/rdatastruct.h",
            written={"config.h": defines(
                f"{POSIX} HAVE_STDATOMIC_H HAVE_STDALIGN_H HAVE_THREADS_H HAVE_LIBNGHTTP2 "
                "HAVE_BUILTIN_UNREACHABLE HAVE_FUNC_ATTRIBUTE_NORETURN HAVE_LINUX_NETLINK_H "
                "HAVE_LINUX_RTNETLINK_H HAVE_CRYPTO_ZALLOC HAVE_OPENSSL_INIT_CRYPTO "
                "HAVE_OPENSSL_INIT_SSL HAVE_SSL_CTX_UP_REF HAVE_X509_STORE_UP_REF",
                **strings("PACKAGE_VERSION NAMED_PLUGINDIR"))}),
    Project("memcached", "server", "*.c", f"-DHAVE_CONFIG_H -D_GNU_SOURCE -DNDEBUG -I. {SYSROOT}",
            without="*_priv.c proxy_*.c proto_proxy.c sasl_defs.c tls.c", headers="libevent-dev",
            written={"config.h": "#include <stdbool.h>\n#include <inttypes.h>\n" + defines(
                f"{POSIX} ENDIAN_LITTLE EXTSTORE HAVE_GCC_ATOMICS HAVE_EVENTFD",
                **strings("PACKAGE VERSION"))}),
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
    Project("apache2", "server", c_files("server modules/http modules/http2 modules/cache"),
            f"-D_GNU_SOURCE -DLINUX {SYSROOT} {system_includes('include/apr-1.0')} "
            + includes("include os/unix server modules/core modules/generators modules/filters "
                       "modules/proxy modules/ssl modules/loggers modules/aaa"),
            without="*/util_expr_parse.c */util_expr_scan.c */util_pcre.c */mod_socache_dc.c",
            headers="libapr1-dev libaprutil1-dev libnghttp2-dev libssl-dev apache2-dev",
            configure="cp sysroot/usr/include/apache2/ap_config_*.h include && "
                      "cc -DCROSS_COMPILE server/gen_test_char.c -o generate && "
                      "./generate > server/test_char.h"),
    Project("cups", "server", c_files("scheduler backend"),
            f"-I. -D_CUPS_SOURCE -D_GNU_SOURCE {SYSROOT}", headers="zlib1g-dev",
            without="*/test*.c */usb-*.c */dnssd.c",
            configure="./configure --with-tls=no --with-dnssd=no --disable-dbus --disable-pam"),
    Project("dovecot", "server", c_files("src/lib-index src/lib-http src/imap"),
            "-DHAVE_CONFIG_H -I. " + includes(
                "src/lib src/lib-test src/lib-mail src/lib-index src/lib-imap src/lib-storage "
                "src/lib-dns src/lib-settings src/lib-master src/lib-ssl-iostream src/lib-smtp "
                "src/lib-dict src/lib-imap-storage src/lib-imap-urlauth src/lib-auth"),
            without="*/test-*.c",
            written={"config.h": defines(
                f"{POSIX} UOFF_T_LONG HAVE_SOCKLEN_T HAVE_STRUCT_IOVEC HAVE_TYPEOF HAVE_DIRENT_H "
                "HAVE_UINTMAX_T HAVE_UINT_FAST32_T HAVE_STRCASECMP HAVE_WRITEV HAVE_PREAD "
                "HAVE_VSYSLOG HAVE_INET_ATON HAVE_SETEUID HAVE_SETEGID HAVE_FLOCK HAVE_FDATASYNC "
                "HAVE_STAT_XTIM HAVE_LIBGEN_H HAVE_BASENAME HAVE_DIRFD HAVE_UNSETENV",
                FLEXIBLE_ARRAY_MEMBER="", STATIC_ARRAY="static", VA_COPY="va_copy",
                MEM_ALIGN_SIZE="8", SIZEOF_INT="4", SIZEOF_LONG="8", SIZEOF_VOID_P="8",
                TIME_T_MAX_BITS="40", SSIZE_T_MAX="LONG_MAX", OFF_T_MAX="LONG_MAX",
                UOFF_T_MAX="ULONG_MAX", PRIuUOFF_T='"lu"', PRIdTIME_T='"ld"', PRIxTIME_T='"lx"',
                **strings("PACKAGE PACKAGE_NAME PACKAGE_VERSION DOVECOT_NAME MODULEDIR "
                          "PKG_RUNDIR CAPABILITY_STRING CAPABILITY_BANNER_STRING"))}),
    # The whole folder would outweigh the other projects.
    Project("openldap", "server", "servers/slapd/[a-r]*.c", "-Iinclude -Iservers/slapd",
            configure="./configure --without-tls --without-cyrus-sasl && "
                      "make -C include"),
    Project("postgresql-15", "server",
            c_files("src/backend/postmaster src/backend/storage/* src/backend/access/nbtree"),
            f"-D_GNU_SOURCE -fwrapv {SYSROOT} {system_includes('include/postgresql/15/server')}",
            headers="postgresql-server-dev-15 libssl-dev libkrb5-dev krb5-multidev libicu-dev "
                    "libsystemd-dev systemtap-sdt-dev",
            folders="src/backend/postmaster src/backend/storage src/backend/access/nbtree"),
    Project("tinc", "server", c_files("src src/linux"),
            f"-DHAVE_CONFIG_H -I. -Isrc {SYSROOT}",
            without="*/getopt*.c */uml_device.c */vde_device.c",
            headers="libssl-dev zlib1g-dev",
            written={"config.h": defines(
                f"{POSIX} HAVE_LINUX HAVE_ZLIB HAVE_SYSLOG_H HAVE_DIRENT_H HAVE_GETOPT_H "
                "HAVE_GETOPT_LONG HAVE_SYS_IOCTL_H HAVE_SYS_WAIT_H HAVE_SYS_MMAN_H HAVE_SYS_UIO_H "
                "HAVE_SYS_FILE_H HAVE_SYS_PARAM_H HAVE_SYS_RESOURCE_H HAVE_NET_IF_H "
                "HAVE_NETINET_TCP_H HAVE_NETPACKET_PACKET_H HAVE_LINUX_IF_TUN_H HAVE_SOCKLEN_T "
                "HAVE_STRUCT_ADDRINFO HAVE_STRUCT_IN6_ADDR HAVE_STRUCT_SOCKADDR_IN6 HAVE_DAEMON "
                "HAVE_ASPRINTF HAVE_DECL_GETADDRINFO HAVE_DECL_GETNAMEINFO HAVE_DECL_FREEADDRINFO "
                "HAVE_DECL_GAI_STRERROR HAVE_DECL_EVP_AES_256_CFB HAVE_PSELECT HAVE_STRSIGNAL "
                "HAVE_PUTENV HAVE_UNSETENV HAVE_RSA_SET0_KEY HAVE_BN_GENCB_NEW", RETSIGTYPE="void",
                **strings("PACKAGE VERSION CONFDIR LOCALSTATEDIR RUNSTATEDIR"))}),
]

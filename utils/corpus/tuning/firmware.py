"""Firmware and boot loaders."""

from ..project import Project, c_files, defines, includes, strings

PROJECTS = [
    Project("arduino-core-avr", "firmware",
            "cores/arduino/*.c cores/arduino/*.cpp libraries/*/src/*.cpp libraries/*/src/*/*.c",
            "--target=avr -mmcu=atmega32u4 -Os -isystem sysroot/usr/lib/avr/include "
            "-DF_CPU=16000000L -DARDUINO=10807 -DUSB_VID=1 -DUSB_PID=1 -Icores/arduino "
            "-Ivariants/leonardo -Ilibraries/SoftwareSerial/src", headers="avr-libc"),
    Project("seabios", "firmware", "src/*.c src/hw/*.c src/fw/*.c vgasrc/*.c",
            "--target=i386-linux-gnu -ffreestanding -Iout -Isrc -DMODE16=0 -DMODESEGMENT=0",
            without="*version.c */asm-offsets.c",
            configure="make PYTHON=python3 olddefconfig out/autoconf.h"),
    Project("ubertooth", "firmware", "firmware/bluetooth_rxtx/*.c firmware/common/*.c",
            "--target=thumbv7m-none-eabi -isystem sysroot/usr/include/newlib -DLPC17xx "
            "-DUBERTOOTH_ONE -DTX_ENABLE -Ifirmware/common -Ifirmware/common/lpcusb/target "
            '-Ihost/libubertooth/src -DGIT_REVISION="0" -DCOMPILE_BY="" -DCOMPILE_HOST="" '
            '-DTIMESTAMP=""', headers="libnewlib-dev"),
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
    Project("skiboot", "firmware", "core/*.c hw/*.c hw/fsp/*.c hdata/*.c libflash/*.c",
            "--target=powerpc64-linux-gnu -ffreestanding -nostdlibinc -D__SKIBOOT__ -I. -Iinclude "
            "-Ilibfdt -Ilibflash -Ilibxz -Ilibc/include -include include/config.h "
            "-DHAVE_BIG_ENDIAN",
            without="*/file.c */mem_region.c */slw.c"),
    Project("firmware-microbit-micropython", "firmware", "source/py/*.c source/extmod/*.c",
            "--target=thumbv6m-none-eabi -isystem sysroot/usr/include/newlib -Iinc -Iinc/microbit "
            "-Isource", without="*/nlrthumb.c", headers="libnewlib-dev",
            written={"inc/nrf_gpio.h": ""}),
    Project("grub2", "firmware",
            " ".join(f"grub-core/{folder}/*.c" for folder in (
                "kern fs commands disk normal net video bus/usb term gfxmenu partmap").split()),
            "--target=i386-linux-gnu -std=gnu99 -ffreestanding -nostdlibinc -I. -Iinclude "
            '-DGRUB_MACHINE_PCBIOS -DGRUB_MACHINE=I386_PC -DGRUB_FILE="file" '
            + " ".join(f"-isystem grub-core/lib/{folder}" for folder in (
                "posix_wrap gnulib minilzo xzembed zstd json").split()),
            without="*/boottime.c */halt.c */pgp.c */host.c */lockdown.c */vga_init.c "
                    "*/ieee1275.c",
            folders="grub-core include config.h.in",
            configure="sed 's/@[A-Z_]*@/0/' config.h.in > config.h && "
                      "ln -s i386 include/grub/cpu && ln -s i386/pc include/grub/machine"),
    Project("syslinux", "firmware",
            "core/*.c core/fs/*.c core/fs/*/*.c core/mem/*.c core/thread/*.c com32/elflink/*/*.c "
            "com32/modules/*.c com32/menu/*.c com32/chain/*.c com32/mboot/*.c com32/hdt/*.c",
            "--target=i386-linux-gnu -std=gnu99 -ffreestanding -nostdlibinc -D__COM32__ "
            '-D__SYSLINUX_CORE__ -D__FIRMWARE_BIOS__ -DDATE_STR="1" -DLDLINUX="1" -I. '
            "-Icore/include -Icom32/include -Icom32/include/sys -Icom32/lib "
            "-Icom32/libutil/include -Icom32/gplinclude -Icom32/cmenu/libmenu -Icom32 "
            "-Icore/fs/pxe "
            + " ".join(f"-isystem core/lwip/src/include/{folder}" for folder in (".", "ipv4")),
            written={"version.h": defines("", VERSION_MAJOR="6", VERSION_MINOR="4",
                                          **strings("VERSION_STR YEAR_STR"))}),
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
    Project("edk2", "firmware",
            c_files("MdeModulePkg/Bus/Usb/* MdeModulePkg/Bus/Sd/* MdeModulePkg/Bus/Ata/* "
                    "MdeModulePkg/Bus/Pci/[EUX]hciDxe"),
            "--target=x86_64-linux-gnu -ffreestanding -nostdlibinc -fshort-wchar "
            "-include Uefi.h -include Library/PcdLib.h -include generated.h "
            "-isystem MdePkg/Include -isystem MdePkg/Include/X64 -isystem MdeModulePkg/Include",
            folders="MdePkg/Include MdeModulePkg/Include MdeModulePkg/Bus",
            # The build would declare a variable for each setting of the platform.
            configure=r"grep -rhoP 'PcdGet\w* \(\K\w+' MdeModulePkg/Bus | sort -u | "
                      r"sed -E 's/.*/extern UINT32 _PCD_GET_MODE_32_&; "
                      r"extern UINT16 _PCD_GET_MODE_16_&; extern UINT8 _PCD_GET_MODE_8_&; "
                      r"extern BOOLEAN _PCD_GET_MODE_BOOL_&;/' > generated.h && "
                      "echo 'extern GUID gEfiCallerIdGuid;' >> generated.h"),
    Project("avr-libc", "firmware", "libc/avr-libc/libc/*/*.c",
            "--target=avr -mmcu=atmega328p -Os -D__COMPILING_AVR_LIBC__ -Ilibc/avr-libc/common "
            "-ffreestanding -nostdlibinc -isystem sysroot/usr/lib/avr/include",
            without="*/abs.c */labs.c */atexit.c",
            headers="avr-libc", folders="libc/avr-libc/libc libc/avr-libc/common"),
    Project("newlib", "firmware",
            c_files("newlib/libc/stdio newlib/libc/stdlib newlib/libc/string newlib/libc/time "
                    "newlib/libc/search"),
            "--target=thumbv7m-none-eabi -std=gnu11 -nostdlibinc -D_COMPILING_NEWLIB "
            "-Inewlib/libc/time -isystem sysroot/usr/include/newlib", without="*/mallocr.c",
            headers="libnewlib-dev", folders="newlib/libc"),
    Project("gnu-efi", "firmware", c_files("lib lib/runtime lib/x86_64 apps"),
            "--target=x86_64-linux-gnu -ffreestanding -fshort-wchar -DGNU_EFI_USE_MS_ABI "
            + includes("inc inc/x86_64 inc/protocol lib")),
    Project("shim", "firmware", c_files(". lib"),
            "--target=x86_64-linux-gnu -std=gnu11 -ffreestanding -nostdlibinc -fshort-wchar "
            '-DGNU_EFI_USE_MS_ABI -DMDE_CPU_X64 -DPAGE_SIZE=4096 -DEFI_ARCH=L"x64" -DDEBUGDIR=L"1" '
            '-DDEFAULT_LOADER=L"1" -DDEFAULT_LOADER_CHAR="1" -I. -Iinclude '
            "-isystem include/system -isystem Cryptlib -isystem Cryptlib/Include "
            "-isystem gnu-efi/inc -isystem gnu-efi/inc/x86_64 -isystem gnu-efi/inc/protocol",
            without="test*.c mock-*.c fuzz-*.c buildid.c post-process-pe.c generate_*.c",
            written={"config.h": ""}),
]

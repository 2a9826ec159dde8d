"""Firmware and boot loaders."""

from ..project import Project, defines, strings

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
]

/* The image starts 16 KB into a 4 MB page, which is where both QEMU and OpenBoot load it. */
ENTRY(_start)

PHDRS {
    image PT_LOAD FLAGS(7);
}

/* These rules take precedence over those for .text and .rodata. */
OVERWRITE_SECTIONS {
    .crypto : {
        */libsunbeam_crypto-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libsunbeam_aes-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libaes-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libblake2-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libblowfish-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libcrypto_bigint-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libdes-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libkeccak-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libmd4-*.rlib:*(.text .text.* .rodata .rodata.*)
        */librc2-*.rlib:*(.text .text.* .rodata .rodata.*)
        */librc4-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libripemd-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libsha1-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libsha3-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libshake-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libsm3-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libsm4-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libsha2-*.rlib:*(.text.*sha512* .text.*Sha512*)
    }
    .zstd : {
        */libsunbeam_zstd-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libruzstd-*.rlib:*(.text .text.* .rodata .rodata.*)
        */libtwox_hash-*.rlib:*(.text .text.* .rodata .rodata.*)
    }
    .jam : {
        *(.text.*sunbeam_jam7listing* .rodata.*sunbeam_jam7listing*)
        *(.text.*3jam7machine* .text.*3jam3ops* .text.*3jam8arrivals* .text.*3jam4link* .text.*3jam8stepping*)
        *(.rodata.*3jam7machine* .rodata.*3jam3ops* .rodata.*3jam4link* .rodata.*3jam8stepping*)
    }
}

NOCROSSREFS_TO(.crypto .text .rodata)
NOCROSSREFS_TO(.zstd .text .rodata .crypto)
/* Its tables of handlers have no names to place them by, and stay among the other constants. */
NOCROSSREFS_TO(.jam .text .crypto .zstd)

SECTIONS {
    . = 0x404000;

    .text : {
        KEEP(*(.text.entry))
        KEEP(*(.text.trap_table))
        *(.text .text.*)
    } :image

    .rodata : { *(.rodata .rodata.*) }
    /* QEMU is slow to store to a page that holds code. */
    .data : ALIGN(8K) { __data = .; *(.data .data.*) __data_end = .; }
    .bss : {
        *(.bss .bss.*)
        /* Copies from which a machine makes its image again, to install it. */
        . = ALIGN(8);
        __loader = .;
        . += 32K;
        __first_data = .;
        . += __data_end - __data;
        __bss_end = .;
    }

    /* An image that has no use for the last one, two or three of these sections has its payload in their place. */
    . = ALIGN(8K);
    __crypto = .;
    .crypto : {}

    . = ALIGN(8K);
    __zstd = .;
    .zstd : {}

    . = ALIGN(8K);
    __jam = .;
    .jam : {}

    . = ALIGN(8K);
    __payload = .;

    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .comment) }
}

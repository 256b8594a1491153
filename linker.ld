/* The image starts 16 KB into a 4 MB page, which is where both QEMU and OpenBoot load it. */
ENTRY(_start)

PHDRS {
    image PT_LOAD FLAGS(7);
}

SECTIONS {
    . = 0x404000;

    .text : {
        KEEP(*(.text.entry))
        KEEP(*(.text.trap_table))
        *(.text .text.*)
    } :image

    .rodata : { *(.rodata .rodata.*) }
    /* QEMU is slow to store to a page that holds code. */
    .data : ALIGN(8K) { __data = .; *(.data .data.*) }
    .bss : { *(.bss .bss.*) }

    . = ALIGN(8K);
    __payload = .;

    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .comment) }
}

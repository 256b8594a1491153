/* The stub runs anywhere. It copies all of this to an address that neither firmware uses. */
ENTRY(stub)

PHDRS {
    loader PT_LOAD FLAGS(7);
}

SECTIONS {
    . = 0x20000000;

    .text : {
        KEEP(*(.text.stub))
        *(.text .text.* .rodata .rodata.* .data .data.* .bss .bss.*)
        . = ALIGN(8);
    } :loader

    __end = .;
    __stack_top = 0x20020000;
    ASSERT(__stub_end - stub <= 4K, "the stub runs into a boot block's buffers")
    ASSERT(__end - stub <= 32K, "the loader is larger than the copy that a kernel keeps")

    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .comment) }
}

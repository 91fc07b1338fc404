/* Leaves out of the packaged programs what they never read. */
SECTIONS {
  /* A panic aborts and FLTK throws nothing, so the stack is never unwound. */
  /DISCARD/ : { *(.eh_frame) *(.gcc_except_table*) }
  /* text::decode takes only UTF-8 and UTF-16. The East Asian tables become zeros, which need no room in the file. */
  .bss (NOLOAD) : {
    *(.bss .bss.*)
    *(.rodata.*11encoding_rs4data*BIG5* .rodata.*11encoding_rs4data*JIS* .rodata.*11encoding_rs4data*IBM*)
    *(.rodata.*11encoding_rs4data*GB* .rodata.*11encoding_rs4data*KSX* .rodata.*11encoding_rs4data*CP949*)
  }
} INSERT BEFORE .comment;

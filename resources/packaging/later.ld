/* Gathers the code that opening the window does not run. Linux maps a program in large pieces, but never
 * across segments, and with lld this place makes it a segment of its own. A wrong pattern costs only memory. */
SECTIONS {
  .text.later : {
    *(.text._ZN9minefield*6solver* .text.*7formats* .text.*8measures* .text.*8notation* .text.*8generate*)
    *(.text.*7dialogs* .text.*..dialogs..* .text.*6viewer* .text.*7errands* .text.*9documents* .text.*7records*)
    *(.text.*3cli7inspect* .text.*3cli5solve* .text.*3cli7analyze* .text.*3cli8autoplay* .text.*3cli5batch*)
    *(.text.*5slice4sort* .text.*4mpmc* .text.*7flt2dec* .text.*7dec2flt* .text.*..fmt..Debug*)
    *(.text.*backtrace_rs* .text.*14rustc_demangle2v0* .text.*11miniz_oxide7inflate*)
    *(.text.*rayon* .text.*crossbeam* .text.*chrono* .text.*sha1_smol* .text.*3csv*)
    *(.text.*12clap_builder6output13help_template* .text.*12clap_builder5error*)
    *cp-demangle.o(.text*)
    *(.text._ZN*Fl_Text_* .text._ZN*Fl_Browser* .text._ZN*Fl_Input*)
    /* Only the static binary holds these. */
    *libexpat.a:*(.text* .rodata*)
    *libz.a:*(.text* .rodata*)
    *libfreetype.a:psaux.o(.text* .rodata*)
    *libfontconfig.a:fcxml.o(.text* .rodata*)
    *libX11.a:StrKeysym.o(.rodata)
    *libX11.a:lcUTF8.o(.rodata)
    *(.rodata.*14SYSTEM_NOTICES*)
  }
} INSERT BEFORE .rodata;

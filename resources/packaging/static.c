/* Stand-ins for the static binary. Those that fail do so in the way that their callers are ready for. */
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

/* FLTK would load the system's libXrandr, and with it a second libc, which crashes. */
void *__wrap_dlopen(const char *file, int mode) { return NULL; }

/* The getrandom crate looks its call up by name, and would otherwise need /dev/urandom. */
void *__wrap_dlsym(void *library, const char *name) { return strcmp(name, "getrandom") ? NULL : getrandom; }

/* FreeType needs Brotli only for web fonts, and libpng only for colour emoji: 350 KB between them. */
int BrotliDecoderDecompress(void) { return 0; }
void *png_create_read_struct(void) { return NULL; }

#define NEEDS_A_READER(name) void png_##name(void) { abort(); }
NEEDS_A_READER(create_info_struct) NEEDS_A_READER(destroy_read_struct) NEEDS_A_READER(error)
NEEDS_A_READER(get_IHDR) NEEDS_A_READER(get_error_ptr) NEEDS_A_READER(get_io_ptr)
NEEDS_A_READER(get_valid) NEEDS_A_READER(read_end) NEEDS_A_READER(read_image)
NEEDS_A_READER(read_info) NEEDS_A_READER(read_update_info) NEEDS_A_READER(set_expand_gray_1_2_4_to_8)
NEEDS_A_READER(set_filler) NEEDS_A_READER(set_gray_to_rgb) NEEDS_A_READER(set_interlace_handling)
NEEDS_A_READER(set_longjmp_fn) NEEDS_A_READER(set_packing) NEEDS_A_READER(set_palette_to_rgb)
NEEDS_A_READER(set_read_fn) NEEDS_A_READER(set_read_user_transform_fn) NEEDS_A_READER(set_strip_16)
NEEDS_A_READER(set_tRNS_to_alpha)

#include "Fuzz/allowance.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size < 6 || bytes[4] != 0xE0 || bytes[5] != 0xA5)
        return 0; /* another parser's */

    /* The first byte is of the file's stated size, which is not read, so it can stand for the caller's choice. */
    const char *const *layers = size && bytes[0] % 8 == 7 ? FB_LIST("arms/sword", "body") : NULL;
    fuzz_within_allowance((FB_AnimationFile){ .path = "hero.aseprite", .layers = layers }, bytes, size);
    return 0;
}

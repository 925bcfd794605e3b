#include "Fuzz/allowance.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size >= 4 && SDL_memcmp(bytes, "GIF8", 4) == 0)
        fuzz_within_allowance((FB_AnimationFile){ .path = "hero.gif" }, bytes, size);
    return 0;
}

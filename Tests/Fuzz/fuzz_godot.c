#include "Fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_animation_file((FB_AnimationFile){ .path = "frames.tres" }, bytes, size);
    return 0;
}

/* LDtk's projects, and their separate levels. */
#include "Fuzz/level_harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_level(bytes, size);
    return 0;
}

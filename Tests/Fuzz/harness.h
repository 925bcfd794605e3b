/*
 * What the fuzz targets share. Each fuzz_NAME.c here is a libFuzzer program, which `make fuzz` starts from the files in
 * Seeds/NAME/ and the words in Seeds/NAME.dict, where those exist.
 */
#ifndef TESTS_FUZZ_HARNESS_H
#define TESTS_FUZZ_HARNESS_H

#include <flipbook/flipbook.h>

/* Each target defines this. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

typedef struct FuzzInput {
    const char *path;
    const uint8_t *bytes;
    size_t size;
} FuzzInput;

/* Serves the input at its path, and a 64x64 image at any other. The input must outlive the reader. */
FB_AssetReader fuzz_reader(FuzzInput *input);

/* Loads the bytes as that file, and plays what they hold. Aborts if they are refused without a reason. */
void fuzz_animation_file(FB_AnimationFile file, const uint8_t *bytes, size_t size);

/* Aborts, so that the input is kept as a finding. */
void fuzz_require(bool holds, const char *what);

#endif

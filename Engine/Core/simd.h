/* For hot loops: which vector instructions can be compiled and which this machine runs, and what to inline. */
#ifndef FB_CORE_SIMD_H
#define FB_CORE_SIMD_H

#include <flipbook/base.h>

#if defined(__SSE2__) || defined(_M_X64)
#define HAS_X86_VECTORS

/* Before a function, so that it alone may use them, with no flag for the build. */
#ifdef __GNUC__
#define USES_AVX2 __attribute__((target("avx2")))
#else
#define USES_AVX2
#endif

#endif

/* For a loop that is written once, and compiled for each of its constant arguments. */
#ifdef _MSC_VER
#define SPECIALISED static __forceinline
#else
#define SPECIALISED static inline __attribute__((always_inline))
#endif

/* A machine that has one has those before it. */
typedef enum InstructionSet { PORTABLE_INSTRUCTIONS, SSE2_INSTRUCTIONS, AVX2_INSTRUCTIONS } InstructionSet;

static inline InstructionSet fb_best_instructions(void)
{
#ifdef HAS_X86_VECTORS
    return SDL_HasAVX2() ? AVX2_INSTRUCTIONS : SSE2_INSTRUCTIONS;
#else
    return PORTABLE_INSTRUCTIONS;
#endif
}

#endif

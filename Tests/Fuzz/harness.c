#include "Fuzz/harness.h"

#include "Core/error.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { IMAGE_SIDE = 64, MAX_ANIMATIONS_PLAYED = 8, STEPS_PLAYED = 4 };

void fuzz_require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "This does not hold: %s (the latest error: %s)\n", what, FB_GetError());
        abort();
    }
}

/* Four squares with clear gaps between them. */
static SDL_RWops *open_made_up_image(void)
{
    static unsigned char png[4096];
    static int size;
    if (size == 0) {
        SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, IMAGE_SIDE, IMAGE_SIDE, 32, SDL_PIXELFORMAT_RGBA32);
        for (int i = 0; i < 4; i++)
            SDL_FillRect(image, &(SDL_Rect){ 4 + i % 2 * 32, 4 + i / 2 * 32, 24, 24 }, 0xFF0000FFU | 0x100U << i);
        SDL_RWops *stream = SDL_RWFromMem(png, sizeof png);
        fuzz_require(IMG_SavePNG_RW(image, stream, 0) == 0, "the made-up image can be encoded");
        size = (int)SDL_RWtell(stream);
        SDL_RWclose(stream);
        SDL_FreeSurface(image);
    }
    return SDL_RWFromConstMem(png, size);
}

static SDL_RWops *open_file(const char *path, void *userData)
{
    const FuzzInput *input = userData;
    if (strcmp(path, input->path) != 0)
        return open_made_up_image();
    /* SDL has no stream of no bytes, so an empty input is a missing file. */
    return input->size ? SDL_RWFromConstMem(input->bytes, (int)input->size) : NULL;
}

FB_AssetReader fuzz_reader(FuzzInput *input)
{
    return (FB_AssetReader){ open_file, input };
}

static void play_some(FB_AnimationSet *set)
{
    FB_Animator *animator = FB_CreateAnimator(set);
    for (FB_AnimationId id = 1; animator && id <= MAX_ANIMATIONS_PLAYED && FB_GetAnimationIdName(set, id); id++) {
        FB_RequestAnimator(animator, FB_REQUEST_FORCE, id);
        for (int step = 0; step < STEPS_PLAYED; step++) {
            FB_Picture frame;
            FB_Hitbox hitboxes[4];
            FB_GetAnimatorPicture(animator, &frame);
            FB_GetAnimatorHitboxes(animator, hitboxes, SDL_arraysize(hitboxes));
            FB_StepAnimator(animator, 0.1);
        }
    }
    FB_DestroyAnimator(animator);
}

void fuzz_animation_file(FB_AnimationFile file, const uint8_t *bytes, size_t size)
{
    SDL_LogSetAllPriority(SDL_LOG_PRIORITY_CRITICAL);
    FuzzInput input = { file.path, bytes, size };
    FB_AnimationSet *set = FB_CreateAnimationSet(&(FB_AnimationSetDef){ .assetReader = fuzz_reader(&input) });
    fuzz_require(set != NULL, "an empty set can be made");

    fb_set_error("%s", "");
    if (FB_AddAnimationFile(set, &file) && FB_CheckAnimationSet(set))
        play_some(set);
    else
        fuzz_require(*FB_GetError() != '\0', "a refusal has a reason");
    FB_DestroyAnimationSet(set);
}

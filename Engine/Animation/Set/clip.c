#include "Animation/Set/clip.h"

void fb_release_clip(Clip *clip)
{
    if (!clip || --clip->references > 0)
        return;
    if (clip->stepTable)
        fb_give_back_steps(clip->stepTable, fb_step_count(clip), clip->firstStep);
    for (int i = 0; i < clip->images.count; i++)
        fb_release_image(clip->images.items[i]);
    ARRAY_FREE(clip->images);
    fb_free_arena(&clip->arena);
    SDL_free(clip);
}

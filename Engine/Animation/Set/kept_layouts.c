#include "Animation/Set/kept_layouts.h"

#include "Animation/Set/definitions.h"

#include <string.h>

/* A Layout has room for much that only a recipe fills in. */
typedef struct KeptLayout {
    const FramePlan *frames; /* NULL if there is none */
    const LayoutVariant *variants;
    int frameCount, variantCount;
} KeptLayout;

bool fb_keep_layout(Source *source, int index, const Layout *layout)
{
    if (!ARRAY_RESERVE(source->layouts, index + 1))
        return false;
    while (source->layouts.count <= index)
        source->layouts.items[source->layouts.count++] = (KeptLayout){ 0 };

    /* The layout may be of the caller's definition, which does not last. */
    Arena *arena = &source->layoutArena;
    FramePlan *frames = ARENA_COPY(arena, layout->frames.items, layout->frames.count);
    LayoutVariant *variants = ARENA_COPY(arena, layout->variants, layout->variantCount);
    for (int i = 0; frames && i < layout->frames.count; i++)
        frames[i].data.file = NULL;
    for (int i = 0; variants && i < layout->variantCount; i++)
        variants[i].sockets = fb_copy_sockets(arena, variants[i].sockets, variants[i].socketCount);
    if (arena->failed) {
        arena->failed = false; /* what it holds already is whole */
        return false;
    }
    source->layouts.items[index] = (KeptLayout){ frames, variants, layout->frameCount, layout->variantCount };
    return true;
}

bool fb_recall_layout(Source *source, const FB_AnimationData *animation, Layout *layout)
{
    int index = (int)(animation - source->animations.items);
    KeptLayout kept = index < source->layouts.count ? source->layouts.items[index] : (KeptLayout){ 0 };
    if (!kept.frames)
        return fb_lay_out(source, animation, layout) && fb_keep_layout(source, index, layout);

    int count = kept.frameCount * kept.variantCount;
    if (!ARRAY_RESERVE(layout->frames, count))
        return false;
    memcpy(layout->frames.items, kept.frames, (size_t)count * sizeof *kept.frames);
    memcpy(layout->variants, kept.variants, (size_t)kept.variantCount * sizeof *kept.variants);
    layout->frames.count = count;
    layout->frameCount = kept.frameCount;
    layout->variantCount = kept.variantCount;
    return true;
}

void fb_forget_layouts(Source *source)
{
    ARRAY_FREE(source->layouts);
    fb_free_arena(&source->layoutArena);
}

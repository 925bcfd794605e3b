#include "Animation/Set/set.h"

const Clip *fb_find_clip(const CompiledSet *compiled, const char *name)
{
    return name ? fb_clip(compiled, fb_find_name(&compiled->set->names, name)) : NULL;
}

const char *fb_suggest_clip(const CompiledSet *compiled, Suggestion *suggestion)
{
    for (FB_AnimationId id = 1; id <= compiled->lastId; id++)
        if (fb_clip(compiled, id))
            fb_offer_name(suggestion, fb_clip(compiled, id)->name);
    return fb_suggestion_hint(suggestion);
}

void fb_empty_compiled_set(CompiledSet *compiled)
{
    fb_free_clip_table(&compiled->clips);
    fb_release_step_block(compiled->stepBlock);
    fb_release_graph(compiled->graph);
}

static void destroy(CompiledSet *compiled)
{
    fb_empty_compiled_set(compiled);
    SDL_free(compiled);
}

void fb_begin_holding(CompiledSet *compiled)
{
    compiled->set->heldCompiledSets++;
    fb_retain_set(compiled->set);
}

void fb_end_holding(CompiledSet *compiled)
{
    FB_AnimationSet *set = compiled->set;
    if (compiled != set->compiled)
        destroy(compiled);
    set->heldCompiledSets--;
    fb_release_set(set);
}

void fb_replace_compiled_set(FB_AnimationSet *set, CompiledSet *compiled)
{
    CompiledSet *old = set->compiled;
    set->compiled = compiled;
    if (old && old->holders)
        old->outdated = true;
    else if (old)
        destroy(old);
}

/* The set that the preview plays: what compiled, less the names that lead nowhere. */
#include "Animation/Set/set.h"
#include "Editor/Model/editing.h"

void fb_set_preview_options(Document *document, PreviewOptions options)
{
    Compiled *compiled = &document->compiled;
    if (compiled->withGraph == options.withGraph && compiled->loop == options.loop &&
        fb_same_text(compiled->overridden, options.overridden))
        return;
    SDL_free(compiled->overridden);
    compiled->overridden = options.overridden ? fb_copy_string(options.overridden) : NULL;
    compiled->withGraph = options.withGraph;
    compiled->loop = options.loop;
    compiled->setIsCurrent = false;
}

/* The lists are in the source's arena, and the source is ours. */
static void keep_known(const char *const *names, const Names *known)
{
    const char **kept = (const char **)names;
    for (; names && *names; names++)
        if (fb_same_text(*names, "*") || fb_find_name(known, *names) ||
            (**names == '!' && fb_find_name(known, *names + 1)))
            *kept++ = *names;
    if (kept)
        *kept = NULL;
}

/* The problem list has these already. The set would log each, and refuse the graph. */
static void drop_unknown_names(Source *source)
{
    const Names *known = &source->animationNames;
    for (int i = 0; i < source->animations.count; i++) {
        FB_AnimationData *animation = &source->animations.items[i];
        if (animation->nextAnimation && !fb_find_name(known, animation->nextAnimation))
            animation->nextAnimation = NULL;
        keep_known(animation->animsToBlock, known);
        for (int j = 0; j < animation->eventCount; j++)
            keep_known(animation->events[j].allow, known);
    }
    for (int i = 0; source->graph && i < source->graph->stateCount; i++)
        if (!fb_find_name(known, source->graph->states[i].animation))
            source->graph = NULL;
}

/* Such an animation cannot be made to loop. */
static bool sustains(const FB_AnimationData *animation)
{
    for (int i = 0; i < animation->sectionCount; i++)
        if (animation->sections[i].sustain)
            return true;
    return false;
}

static bool compile_with_options(Compiled *compiled)
{
    Source *source = compiled->source;
    const FB_StateGraphDef *graph = source->graph;
    FB_AnimationData *overridden =
        compiled->overridden ? (FB_AnimationData *)fb_find_in_source(source, compiled->overridden) : NULL;
    bool loop = overridden && overridden->loop;
    if (overridden)
        overridden->loop = compiled->loop && !sustains(overridden);
    source->graph = compiled->withGraph ? graph : NULL;

    bool ok = fb_recompile_set(compiled->set, true);
    source->graph = graph;
    if (overridden)
        overridden->loop = loop;
    return ok;
}

FB_AnimationSet *fb_preview_set(Document *document)
{
    Compiled *compiled = &document->compiled;
    if (!fb_compiled_source(document))
        return NULL;
    if (!compiled->setIsCurrent) {
        drop_unknown_names(compiled->source);
        compiled->setIsCurrent = compile_with_options(compiled);
    }
    return compiled->setIsCurrent ? compiled->set : NULL;
}

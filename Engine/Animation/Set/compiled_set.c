#include "Animation/Set/compiled_set.h"

#include "Animation/Set/clip_compiler.h"
#include "Animation/Set/set.h"

#include <string.h>

enum { MAX_WARNINGS = 50 };

typedef struct Compiler {
    CompiledSet *compiled;
    Recipe *recipes; /* by id */
    const FB_StateGraphDef *graph;
    bool lenient;
    int warningCount;
} Compiler;

const Clip *fb_find_clip(const CompiledSet *compiled, const char *name)
{
    return name ? fb_clip(compiled, fb_find_name(&compiled->set->names, name)) : NULL;
}

const char *fb_suggest_clip(const CompiledSet *compiled, Suggestion *suggestion)
{
    for (FB_AnimationId id = 1; id <= compiled->lastId; id++)
        if (compiled->clips[id])
            fb_offer_name(suggestion, compiled->clips[id]->name);
    return fb_suggestion_hint(suggestion);
}

static bool amend(Compiler *compiler, const FB_AnimationAmendment *amendment)
{
    FB_AnimationId id = fb_find_name(&compiler->compiled->set->names, amendment->name);
    Recipe *recipe = &compiler->recipes[id];
    if (!recipe->source)
        return true; /* A reload took its animation away. It applies again if that comes back. */

    FB_AnimationData *data = &recipe->data;
    data->loop = (data->loop || amendment->loopOn) && !amendment->loopOff;
    data->holdLastFrame = (data->holdLastFrame || amendment->holdLastFrameOn) && !amendment->holdLastFrameOff;
    if (amendment->speed != 0)
        data->speed = amendment->speed;
    if (amendment->nextAnimation) {
        data->nextAnimation = amendment->nextAnimation;
        recipe->nextFromFile = false;
    }
    if (amendment->animsToBlock) {
        data->animsToBlock = amendment->animsToBlock;
        recipe->blocksFromFile = false;
    }
    if (amendment->makeDefault)
        compiler->compiled->defaultId = id;
    return ARRAY_PUSH(recipe->amendments, amendment);
}

/* Later sources win. The default animation is kept by name, so replacing it leaves it the default. */
static bool gather(Compiler *compiler, const Source *source)
{
    for (int i = 0; i < source->animations.count; i++) {
        const FB_AnimationData *data = &source->animations.items[i];
        FB_AnimationId id = fb_find_name(&compiler->compiled->set->names, data->name);
        bool fromFile = source->Read != NULL;
        ARRAY_FREE(compiler->recipes[id].amendments);
        compiler->recipes[id] =
            (Recipe){ .source = source, .data = *data, .nextFromFile = fromFile, .blocksFromFile = fromFile };
        if (data->isDefault)
            compiler->compiled->defaultId = id;
    }
    for (int i = 0; i < source->amendments.count; i++)
        if (!amend(compiler, &source->amendments.items[i]))
            return false;
    if (source->graph)
        compiler->graph = source->graph;
    return true;
}

/* A name in a file is only a warning, because the file may be meant for sets that code adds more to. */
static bool resolve(Compiler *compiler, const Recipe *recipe, const char *verb, const char *name, bool fromFile,
                    FB_AnimationId *id)
{
    const Clip *clip = fb_find_clip(compiler->compiled, name);
    *id = clip ? clip->id : 0;
    if (clip)
        return true;

    /* Each hint takes a pass over the names, and the log has an end. */
    bool tolerated = fromFile || compiler->lenient;
    if (tolerated && compiler->warningCount++ >= MAX_WARNINGS)
        return true;
    Suggestion suggestion = { .typed = name };
    fb_set_error("animation \"%s\" %s \"%s\", which does not exist%s; it is made from %s", recipe->data.name, verb,
                 name, fb_suggest_clip(compiler->compiled, &suggestion),
                 recipe->source->Read ? recipe->source->file.path : fb_first_file(&recipe->data));
    if (!tolerated)
        return false;
    fb_log_set_error(compiler->compiled->set);
    return true;
}

static bool link_blocks(Compiler *compiler, const Recipe *recipe, Clip *clip)
{
    const char *const *names = recipe->data.animsToBlock;
    clip->blockRules = ARENA_NEW(&compiler->compiled->arena, BlockRule, fb_list_length(names));
    if (!clip->blockRules)
        return false;
    for (; names && *names; names++) {
        BlockRule rule = { .exempt = **names == '!' && !fb_find_clip(compiler->compiled, *names) };
        if (strcmp(*names, "*") == 0)
            clip->blocksAll = true;
        else if (!resolve(compiler, recipe, rule.exempt ? "exempts" : "blocks", *names + rule.exempt,
                          recipe->blocksFromFile, &rule.id))
            return false;
        if (rule.id)
            clip->blockRules[clip->blockRuleCount++] = rule;
    }
    return true;
}

/* A file's reader has warned of these in its own words. */
static void warn_if_idle(const Compiler *compiler, const Clip *clip, const ClipEvent *event)
{
    const FB_FrameEvent *def = &event->def;
    if (event->effect == EFFECT_CANCEL && !def->frameCount)
        fb_set_error("animation \"%s\": a cancel window is a range, so without a frameCount it never opens",
                     clip->name);
    else if (event->effect == EFFECT_HITBOX && !def->frameBoxes && (def->box.w == 0 || def->box.h == 0))
        fb_set_error("animation \"%s\": the hitbox on frame %d has no box, so it hits nothing", clip->name, def->frame);
    else
        return;
    fb_log_set_error(compiler->compiled->set);
}

static bool link_clip(Compiler *compiler, const Recipe *recipe, Clip *clip)
{
    for (int i = 0; i < clip->eventCount; i++) {
        bool fromFile = recipe->source->Read && i < recipe->data.eventCount;
        if (!fromFile)
            warn_if_idle(compiler, clip, &clip->events[i]);
        FB_AnimationId allowed = 0;
        for (const char *const *name = clip->events[i].def.allow; name && *name; name++)
            if (!resolve(compiler, recipe, "allows", *name, fromFile, &allowed))
                return false;
    }
    const char *next = recipe->data.nextAnimation;
    if (next && *next && !resolve(compiler, recipe, "has the nextAnimation", next, recipe->nextFromFile, &clip->next))
        return false;
    return link_blocks(compiler, recipe, clip);
}

static bool link_graph(const Compiler *compiler)
{
    CompiledSet *compiled = compiler->compiled;
    Graph *graph = fb_compile_graph(&compiled->arena, compiler->graph);
    for (int i = 0; graph && i < graph->def.stateCount; i++) {
        const FB_GraphState *state = &graph->def.states[i];
        const Clip *clip = fb_find_clip(compiled, state->animation);
        Suggestion suggestion = { .typed = state->animation };
        if (!clip)
            return FAIL("state \"%s\" plays \"%s\", which does not exist%s", state->name, state->animation,
                        fb_suggest_clip(compiled, &suggestion));
        graph->animations[i] = clip->id;
    }
    compiled->graph = graph;
    return graph != NULL;
}

/* A sum over the animations, so that the order of adding them makes no difference. */
static uint64_t fingerprint(const CompiledSet *compiled, const Clip *clip)
{
    uint64_t hash = fb_hash_bytes(clip->name, strlen(clip->name));
    for (int i = 0; i < clip->frameCount; i++)
        hash = hash * 31 + fb_mix_key(hash + (uint64_t)compiled->steps.items[clip->firstStep + (uint32_t)i].length);
    return hash;
}

static bool compile(Compiler *compiler)
{
    CompiledSet *compiled = compiler->compiled;
    const FB_AnimationSet *set = compiled->set;
    for (int i = 0; i < set->sources.count; i++)
        if (!gather(compiler, set->sources.items[i]))
            return false;

    for (FB_AnimationId id = 1; id <= compiled->lastId; id++) {
        if (!compiler->recipes[id].source)
            continue;
        Clip *clip = fb_compile_clip(compiled, &compiler->recipes[id]);
        if (!clip)
            return false;
        clip->id = id;
        clip->name = fb_name_text(&set->names, id);
        if (strlen(clip->name) < sizeof clip->label.text)
            SDL_strlcpy(clip->label.text, clip->name, sizeof clip->label.text);
        compiled->clips[id] = clip;
        compiled->fingerprint += fingerprint(compiled, clip);
    }
    for (FB_AnimationId id = 1; id <= compiled->lastId; id++)
        if (compiler->recipes[id].source && !link_clip(compiler, &compiler->recipes[id], compiled->clips[id]))
            return false;
    return !compiler->graph || link_graph(compiler);
}

CompiledSet *fb_compile_set(FB_AnimationSet *set, bool lenient)
{
    CompiledSet *compiled = NEW(CompiledSet);
    if (!compiled)
        return NULL;
    *compiled = (CompiledSet){ .set = set, .references = 1, .lastId = (FB_AnimationId)set->names.texts.count };
    compiled->clips = ARENA_NEW(&compiled->arena, Clip *, compiled->lastId + 1);

    Compiler compiler = { .compiled = compiled,
                          .recipes = fb_allocate(compiled->lastId + 1, sizeof(Recipe)),
                          .lenient = lenient };
    bool ok = compiled->clips && compiler.recipes && compile(&compiler);
    for (FB_AnimationId id = 0; compiler.recipes && id <= compiled->lastId; id++)
        ARRAY_FREE(compiler.recipes[id].amendments);
    SDL_free(compiler.recipes);
    if (!ok)
        fb_drop_compiled_set(compiled);
    return ok ? compiled : NULL;
}

CompiledSet *fb_retain_compiled_set(CompiledSet *compiled)
{
    compiled->references++;
    compiled->set->references++;
    return compiled;
}

void fb_release_compiled_set(CompiledSet *compiled)
{
    if (!compiled)
        return;
    FB_AnimationSet *set = compiled->set;
    fb_drop_compiled_set(compiled);
    fb_release_set(set);
}

void fb_drop_compiled_set(CompiledSet *compiled)
{
    if (!compiled || --compiled->references > 0)
        return;
    for (int i = 0; i < compiled->images.count; i++)
        fb_release_image(compiled->images.items[i]);
    ARRAY_FREE(compiled->images);
    ARRAY_FREE(compiled->steps);
    ARRAY_FREE(compiled->timings);
    fb_free_id_map(&compiled->heldImages);
    fb_free_arena(&compiled->arena);
    SDL_free(compiled);
}

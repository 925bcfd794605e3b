/* Compiling a set: what is pending is compiled into a draft, which shares all the rest with the latest compiled set. */
#include "Animation/Set/clip_compiler.h"
#include "Animation/Set/set.h"

typedef struct Draft {
    CompiledSet compiled;
    Linker linker;
    RecipeBook book;
    bool replacesClips, removesClips;
} Draft;

static void count_out(CompiledSet *compiled, const Clip *clip)
{
    compiled->fingerprint -= clip->fingerprint;
    compiled->clipsWithHitboxes -= clip->hasHitboxes;
}

static void count_in(CompiledSet *compiled, const Clip *clip)
{
    compiled->fingerprint += clip->fingerprint;
    compiled->clipsWithHitboxes += clip->hasHitboxes;
}

static bool update_clip(Draft *draft, FB_AnimationId id)
{
    CompiledSet *compiled = &draft->compiled;
    FB_AnimationSet *set = compiled->set;
    const char *name = fb_name_text(&set->names, id);
    const Recipe *recipe = fb_recipe(draft->linker.recipes, id);
    const Clip *old = fb_clip(compiled, id);
    if (!old != !recipe)
        fb_mark_users_pending(&draft->linker, &set->nameUsers, name);
    fb_mark_users_pending(&draft->linker, &set->borrowers, name);
    if (old) {
        count_out(compiled, old);
        draft->replacesClips = true;
        draft->removesClips |= !recipe;
    }
    if (!recipe)
        return fb_put_clip(&compiled->clips, id, NULL);

    Clip *clip = fb_compile_clip(set, &draft->book, id);
    if (!clip || !fb_link_clip(&draft->linker, clip)) {
        fb_release_clip(clip);
        return false;
    }
    count_in(compiled, clip);
    return fb_put_clip(&compiled->clips, id, clip);
}

static bool update_graph(Draft *draft)
{
    const Recipes *recipes = draft->linker.recipes;
    Graph **graph = &draft->compiled.graph;
    if (recipes->graphIsPending) {
        fb_release_graph(*graph);
        *graph = NULL;
    }
    if (!recipes->graphSource || (*graph && !draft->removesClips))
        return true;
    if (!*graph)
        *graph = fb_compile_graph(recipes->graphSource->graph);
    if (!*graph)
        return false;
    return fb_link_graph(&draft->linker, *graph);
}

static bool fill_draft(Draft *draft)
{
    /* The list grows meanwhile, by those that name one that has come or gone, or are made from one in it. */
    const Recipes *recipes = draft->linker.recipes;
    for (int i = 0; i < recipes->pending.count; i++)
        if (!update_clip(draft, recipes->pending.items[i]))
            return false;
    if (!update_graph(draft))
        return false;
    fb_finish_linking(&draft->linker);

    CompiledSet *compiled = &draft->compiled;
    compiled->lastId = (FB_AnimationId)compiled->set->names.texts.count;
    compiled->defaultId = recipes->defaultId;
    compiled->hasHitboxes = compiled->clipsWithHitboxes > 0;
    compiled->stepBlock = fb_retain_step_block(compiled->set->steps.block);
    compiled->steps.items = compiled->stepBlock ? compiled->stepBlock->steps : NULL;
    compiled->timings.items = compiled->stepBlock ? compiled->stepBlock->timings : NULL;
    return true;
}

/* Then those who play `base` have nothing to catch up with, however many they are. */
static bool only_adds_to(const Draft *draft, const CompiledSet *base)
{
    const CompiledSet *compiled = &draft->compiled;
    return !draft->replacesClips && compiled->defaultId == base->defaultId && compiled->graph == base->graph &&
           compiled->hasHitboxes == base->hasHitboxes;
}

static bool publish(Draft *draft, CompiledSet *base)
{
    if (base && only_adds_to(draft, base)) {
        draft->compiled.holders = base->holders;
        fb_empty_compiled_set(base);
        *base = draft->compiled;
        return true;
    }
    CompiledSet *compiled = NEW(CompiledSet);
    if (!compiled)
        return false;
    *compiled = draft->compiled;
    fb_replace_compiled_set(compiled->set, compiled);
    return true;
}

/* What is not pending in the recipes is taken from `base`, which may be NULL. A failure leaves the set as it was. */
static bool compile(FB_AnimationSet *set, Recipes *recipes, CompiledSet *base, bool lenient)
{
    Draft draft = { .compiled = { .set = set },
                    .linker = { .set = set, .recipes = recipes, .lenient = lenient },
                    .book = { .recipes = recipes, .names = &set->names } };
    if (base) {
        draft.compiled.clips = fb_copy_clip_table(base->clips);
        draft.compiled.graph = fb_retain_graph(base->graph);
        draft.compiled.fingerprint = base->fingerprint;
        draft.compiled.clipsWithHitboxes = base->clipsWithHitboxes;
    }
    if (!fill_draft(&draft) || !publish(&draft, base)) {
        fb_empty_compiled_set(&draft.compiled);
        return false;
    }
    fb_mark_compiled(recipes);
    set->changed = set->broken = false;
    return true;
}

static bool gather_all(FB_AnimationSet *set, Recipes *recipes)
{
    for (int i = 0; i < set->sources.count; i++)
        if (!fb_gather_source(recipes, &set->names, set->sources.items[i]))
            return false;
    return true;
}

/* Takes the recipes, which become the set's if `ok`. Returns `ok`. */
static bool keep_if(bool ok, FB_AnimationSet *set, Recipes *recipes)
{
    if (!ok) {
        fb_free_recipes(recipes);
        return false;
    }
    fb_free_recipes(&set->recipes);
    set->recipes = *recipes;
    fb_forget_hints(&set->hints);
    return true;
}

bool fb_compile_pending(FB_AnimationSet *set, bool lenient)
{
    return compile(set, &set->recipes, set->compiled, lenient);
}

bool fb_gather_set_again(FB_AnimationSet *set)
{
    Recipes recipes = { 0 };
    bool ok = gather_all(set, &recipes);
    if (ok)
        fb_compare_recipes(&recipes, &set->recipes);
    return keep_if(ok, set, &recipes);
}

bool fb_compile_fresh_sources(FB_AnimationSet *set)
{
    Recipes recipes = { 0 };
    bool ok = gather_all(set, &recipes);
    if (ok) {
        fb_compare_recipes(&recipes, &set->recipes);
        ok = compile(set, &recipes, set->compiled, true);
    }
    return keep_if(ok, set, &recipes);
}

bool fb_recompile_set(FB_AnimationSet *set, bool lenient)
{
    Recipes recipes = { 0 };
    bool ok = gather_all(set, &recipes);
    if (ok)
        ok = compile(set, &recipes, NULL, lenient);
    return keep_if(ok, set, &recipes);
}

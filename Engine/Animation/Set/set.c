#include "Animation/Set/set.h"

#include <string.h>

FB_AnimationSet *fb_create_set(ImageStore *store, const char *name, Palette palette)
{
    FB_AnimationSet *set = fb_check_palette(palette) ? NEW(FB_AnimationSet) : NULL;
    if (!set)
        return NULL;
    *set = (FB_AnimationSet){ .references = 1, .store = store, .changed = true };
    fb_retain_image_store(store);
    set->name = fb_arena_string(&set->arena, name);
    set->palette = palette;
    set->palette.swaps = ARENA_COPY(&set->arena, palette.swaps, palette.count);
    if (set->arena.failed) {
        fb_release_set(set);
        return NULL;
    }
    return set;
}

void fb_retain_set(FB_AnimationSet *set)
{
    set->references++;
}

void fb_release_set(FB_AnimationSet *set)
{
    if (!set || --set->references > 0)
        return;
    fb_replace_compiled_set(set, NULL);
    for (int i = 0; i < set->sources.count; i++)
        fb_destroy_source(set->sources.items[i]);
    ARRAY_FREE(set->sources);
    fb_forget_failed_reload(set);
    ARRAY_FREE(set->failedReads);
    fb_free_recipes(&set->recipes);
    fb_free_name_users(&set->nameUsers);
    fb_free_name_users(&set->borrowers);
    fb_free_hint_cache(&set->hints);
    SDL_free(set->mistake);
    fb_free_names(&set->names);
    fb_free_id_map(&set->addedInCode);
    fb_free_once_log(&set->log);
    fb_free_arena(&set->arena);
    fb_release_image_store(set->store);
    SDL_free(set);
}

void FB_DestroyAnimationSet(FB_AnimationSet *set)
{
    if (set && set->firstFailure) {
        fb_set_error("a set cannot be destroyed from its own CreateAnimations");
        fb_log_set_error(set);
    } else if (set && !set->ownedByEngine) {
        fb_release_set(set);
    }
}

static void name_set_in_error(const FB_AnimationSet *set)
{
    if (set->name)
        fb_prefix_error("%s", set->name);
}

void fb_log_set_error(FB_AnimationSet *set)
{
    name_set_in_error(set);
    fb_log_error_once(&set->log);
}

bool fb_finish_set_call(FB_AnimationSet *set, bool ok)
{
    if (ok)
        return true;
    name_set_in_error(set);
    if (set->firstFailure && !*set->firstFailure)
        SDL_strlcpy(set->firstFailure, FB_GetError(), ERROR_CAPACITY);
    return false;
}

bool fb_run_create_animations(FB_AnimationSet *set, void (*CreateAnimations)(FB_AnimationSet *set))
{
    char failure[ERROR_CAPACITY] = "";
    fb_free_id_map(&set->addedInCode);
    set->firstFailure = failure;
    if (CreateAnimations)
        CreateAnimations(set);
    set->firstFailure = NULL;
    return !*failure || FAIL("%s", failure);
}

static bool compile_changes(FB_AnimationSet *set)
{
    if (!fb_load_set_again(set))
        return false;
    MemoryMark mark = fb_mark_memory();
    if (fb_compile_pending(set, false))
        return true;

    /* A mistake stays until the set changes, but memory may be there at the next try. */
    SDL_free(set->mistake);
    set->mistake = fb_copy_string(FB_GetError());
    set->changed = !fb_check_memory(mark);
    set->broken = true;
    return false;
}

CompiledSet *fb_checked_compiled_set(FB_AnimationSet *set)
{
    if (set->changed) {
        if (compile_changes(set))
            return set->compiled;
    } else if (set->broken) {
        fb_set_error("%s", set->mistake);
    } else {
        return set->compiled;
    }
    name_set_in_error(set);
    return NULL;
}

CompiledSet *fb_latest_compiled_set(FB_AnimationSet *set)
{
    if (set->changed && !fb_checked_compiled_set(set))
        fb_log_error_once(&set->log);
    if (set->compiled)
        set->compiled->outdated = set->changed;
    return set->compiled;
}

bool FB_CheckAnimationSet(FB_AnimationSet *set)
{
    return set && fb_checked_compiled_set(set);
}

void fb_offer_animations(const FB_AnimationSet *set, const Recipes *recipes, Suggestion *suggestion)
{
    for (FB_AnimationId id = 1; id < (uint32_t)recipes->byId.count; id++)
        if (fb_recipe(recipes, id))
            fb_offer_name(suggestion, fb_name_text(&set->names, id));
}

static void offer_current_animations(Suggestion *suggestion, const void *owner)
{
    const FB_AnimationSet *set = owner;
    fb_offer_animations(set, &set->recipes, suggestion);
}

/*
 * A game may ask for each name before it adds it, and a hint takes a pass over them all. So in a large set, hints only
 * take new names into account once those have doubled it.
 */
const char *fb_hint_for_animation(FB_AnimationSet *set, const char *typed)
{
    enum { SMALL_SET = 200 };
    int count = set->names.texts.count;
    if (count != set->namesAtLastHints && (count <= SMALL_SET || count / 2 >= set->namesAtLastHints)) {
        fb_forget_hints(&set->hints);
        set->namesAtLastHints = count;
    }
    return fb_cached_hint(&set->hints, typed, offer_current_animations, set);
}

FB_AnimationId fb_require_animation(FB_AnimationSet *set, const char *name)
{
    const char *typed = name ? name : "";
    FB_AnimationId id = fb_find_name(&set->names, typed);
    if (fb_recipe(&set->recipes, id))
        return id;
    fb_set_error("there is no animation \"%s\"%s", typed, fb_hint_for_animation(set, typed));
    return 0;
}

double FB_GetAnimationLength(FB_AnimationSet *set, const char *name)
{
    /* In this order, since compiling may read files again, and find other names there. */
    const CompiledSet *compiled = set ? fb_checked_compiled_set(set) : NULL;
    FB_AnimationId id = compiled ? FB_GetAnimationId(set, name) : 0;
    return id ? fb_route_ticks(&fb_clip(compiled, id)->route) / TICKS_PER_SECOND : 0;
}

FB_AnimationId FB_GetAnimationId(FB_AnimationSet *set, const char *name)
{
    if (!set)
        return 0;
    FB_AnimationId id = fb_require_animation(set, name);
    if (!id)
        name_set_in_error(set);
    return id;
}

const char *FB_GetAnimationIdName(FB_AnimationSet *set, FB_AnimationId id)
{
    return set ? fb_name_text(&set->names, id) : NULL;
}

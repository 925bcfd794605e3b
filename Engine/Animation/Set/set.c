#include "Animation/Set/set.h"

#include <string.h>

FB_AnimationSet *fb_create_set(ImageStore *store, const char *name, Palette palette)
{
    FB_AnimationSet *set = fb_check_palette(palette) ? NEW(FB_AnimationSet) : NULL;
    if (!set)
        return NULL;
    *set = (FB_AnimationSet){ .references = 1, .store = store, .changed = true };
    store->references++;
    set->name = fb_arena_string(&set->arena, name);
    set->palette = (Palette){ ARENA_COPY(&set->arena, palette.swaps, palette.count), palette.count };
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
    fb_drop_compiled_set(set->compiled);
    for (int i = 0; i < set->sources.count; i++)
        fb_destroy_source(set->sources.items[i]);
    ARRAY_FREE(set->sources);
    fb_forget_failed_reload(set);
    ARRAY_FREE(set->failedReads);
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

bool fb_number_animations(FB_AnimationSet *set, const Source *source)
{
    for (int i = 0; i < source->animations.count; i++)
        if (!fb_add_name(&set->names, source->animations.items[i].name))
            return false;
    return true;
}

/* Takes the source, which is only added if it was filled well. */
static bool add_source(FB_AnimationSet *set, Source *source, bool filled)
{
    if (!filled || !fb_number_animations(set, source) || !ARRAY_PUSH(set->sources, source)) {
        fb_destroy_source(source);
        return fb_finish_set_call(set, false);
    }
    set->changed = true;
    if (set->compiled)
        set->compiled->outdated = true;
    return true;
}

static bool check_names_are_new(const FB_AnimationSet *set, const Source *source)
{
    Names seen = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < source->animations.count; i++) {
        const FB_AnimationData *animation = &source->animations.items[i];
        if (fb_find_name(&seen, animation->name) ||
            fb_id_map_get(&set->addedInCode, fb_find_name(&set->names, animation->name))) {
            fb_set_error("the name is a duplicate: the set has an animation of that name already");
            fb_prefix_error_with_animation(animation);
            ok = false;
        }
        ok = ok && fb_add_name(&seen, animation->name);
    }
    fb_free_names(&seen);
    return ok;
}

bool FB_AddAnimations(FB_AnimationSet *set, const FB_AnimationData *animations, int count)
{
    if (!set)
        return false;
    Source *source = fb_create_source(set->store, set->palette);
    bool ok = source && (count == 0 || fb_check_array("the array of animations", animations, count));
    for (int i = 0; ok && i < count; i++)
        ok = fb_source_add_animation(source, &animations[i]);
    if (!add_source(set, source, ok && check_names_are_new(set, source)))
        return false;
    for (int i = 0; ok && i < count; i++)
        ok = fb_id_map_set(&set->addedInCode, fb_find_name(&set->names, animations[i].name), 1);
    return fb_finish_set_call(set, ok);
}

bool FB_AddAnimation(FB_AnimationSet *set, const FB_AnimationData *animation)
{
    return FB_AddAnimations(set, animation, 1);
}

static const FB_AnimationData *find_definition(const FB_AnimationSet *set, const char *name, const Source **source)
{
    Suggestion suggestion = { .typed = name ? name : "" };
    for (int i = set->sources.count - 1; i >= 0; i--) {
        *source = set->sources.items[i];
        for (int j = (*source)->animations.count - 1; j >= 0; j--)
            if (fb_same_text((*source)->animations.items[j].name, name))
                return &(*source)->animations.items[j];
    }
    for (int i = 0; i < set->names.texts.count; i++)
        if (!fb_same_text(set->names.texts.items[i], name))
            fb_offer_name(&suggestion, set->names.texts.items[i]);
    fb_set_error("there is no animation \"%s\"%s", suggestion.typed, fb_suggestion_hint(&suggestion));
    return NULL;
}

bool FB_AmendAnimation(FB_AnimationSet *set, const FB_AnimationAmendment *amendment)
{
    if (!set)
        return false;
    if (!fb_load_set_again(set))
        return fb_finish_set_call(set, false);
    const Source *origin = NULL;
    const FB_AnimationData *animation = find_definition(set, amendment ? amendment->name : NULL, &origin);
    Layout layout = { 0 };
    Source *source =
        animation && fb_lay_out(origin, animation, &layout) ? fb_create_source(set->store, set->palette) : NULL;
    fb_free_layout(&layout);
    return add_source(set, source, source && fb_source_add_amendment(source, amendment, layout.frameCount));
}

bool FB_SetStateGraph(FB_AnimationSet *set, const FB_StateGraphDef *graph)
{
    if (!set)
        return false;
    Source *source = fb_create_source(set->store, set->palette);
    return add_source(set, source, source && fb_source_set_graph(source, graph ? graph : &(FB_StateGraphDef){ 0 }));
}

Source *fb_create_file_source(const FB_AnimationSet *set, const FB_AnimationFile *file, SourceReader *Read)
{
    Source *source = fb_create_source(set->store, set->palette);
    if (!source)
        return NULL;
    source->Read = Read;
    source->file = *file;
    source->file.path = fb_arena_string(&source->arena, file->path);
    source->file.layers = fb_arena_list(&source->arena, file->layers);
    if (source->arena.failed) {
        fb_destroy_source(source);
        return NULL;
    }
    return source;
}

bool fb_add_file_to_set(FB_AnimationSet *set, const FB_AnimationFile *file, SourceReader *Read)
{
    if (!file || !file->path)
        return fb_finish_set_call(set, FAIL("an animation file needs a path"));
    Source *source = fb_create_file_source(set, file, Read);
    bool ok = source && Read(source);
    if (ok && !set->name && source->bankId) {
        set->name = fb_arena_string(&set->arena, source->bankId);
        ok = set->name != NULL;
    }
    return add_source(set, source, ok);
}

bool fb_recompile_set(FB_AnimationSet *set, bool lenient)
{
    CompiledSet *compiled = fb_compile_set(set, lenient);
    if (!compiled)
        return false;
    if (set->compiled)
        set->compiled->outdated = true;
    fb_drop_compiled_set(set->compiled);
    set->compiled = compiled;
    set->changed = set->broken = false;
    return true;
}

CompiledSet *fb_checked_compiled_set(FB_AnimationSet *set)
{
    if (!fb_load_set_again(set)) {
        name_set_in_error(set);
        return NULL;
    }
    MemoryMark mark = fb_mark_memory();
    if (!(set->changed || set->broken) || fb_recompile_set(set, false))
        return set->compiled;

    /* A mistake stays until the set changes, but memory may be there at the next try. */
    set->changed = set->changed && !fb_check_memory(mark);
    set->broken = true;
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

FB_AnimationId FB_GetAnimationId(FB_AnimationSet *set, const char *name)
{
    const Source *source = NULL;
    if (set && fb_load_set_again(set) && find_definition(set, name, &source))
        return fb_find_name(&set->names, name);
    if (set)
        name_set_in_error(set);
    return 0;
}

const char *FB_GetAnimationIdName(FB_AnimationSet *set, FB_AnimationId id)
{
    return set ? fb_name_text(&set->names, id) : NULL;
}

/*
 * Reloading a set, and loading it again after it was unloaded. A reload is all or nothing: changed files are read into
 * fresh sources, which stay only if they compile. A redrawn image only has the animations that show it compiled again.
 */
#include "Animation/Set/set.h"

void fb_forget_failed_reload(FB_AnimationSet *set)
{
    while (set->failedReads.count)
        fb_destroy_source(set->failedReads.items[--set->failedReads.count]);
    SDL_free(set->reloadProblem);
    set->reloadProblem = NULL;
}

static bool any_changed(Source *const *sources, int count)
{
    for (int i = 0; i < count; i++)
        if (fb_source_has_changed(sources[i]))
            return true;
    return false;
}

/* A failed reload is tried again when something changes, and also now and then, for a missing file to turn up. */
static bool needs_reload(FB_AnimationSet *set, bool imagesWereReplaced)
{
    enum { POLLS_BETWEEN_RETRIES = 10 };
    if (set->reloadProblem)
        return imagesWereReplaced || any_changed(set->failedReads.items, set->failedReads.count) ||
               ++set->pollsSinceFailure >= POLLS_BETWEEN_RETRIES;
    return set->reloadIsUnfinished || any_changed(set->sources.items, set->sources.count);
}

/* An unread source for the same file, in the same place. */
static Source *create_successor(const Source *old)
{
    Source *source = fb_create_source(old->store, old->palette);
    if (!source || !fb_source_set_file(source, &old->file, old->Read)) {
        fb_destroy_source(source);
        return NULL;
    }
    source->position = old->position;
    source->rank = old->rank;
    return source;
}

static void mark_clips_of_replaced_images(FB_AnimationSet *set)
{
    for (FB_AnimationId id = 1; set->compiled && id <= set->compiled->lastId; id++) {
        const Clip *clip = fb_clip(set->compiled, id);
        for (int i = 0; clip && i < clip->images.count; i++)
            if (clip->images.items[i]->replaced)
                fb_mark_pending(&set->recipes, id);
    }
}

typedef ARRAY(Source *) SourceList;

/* If its file must be read again, a fresh source takes its place in the set, and it goes to `replaced`. */
static bool update_source(FB_AnimationSet *set, Source *source, SourceList *replaced)
{
    bool renewed = fb_source_renew_images(source);
    if (!source->Read || !fb_source_has_changed(source))
        return renewed;
    if (!ARRAY_RESERVE(*replaced, replaced->count + 1))
        return false;
    Source *fresh = create_successor(source);
    if (!fresh)
        return false;
    replaced->items[replaced->count++] = source;
    set->sources.items[source->position] = fresh;
    return fresh->Read(fresh);
}

static bool take_up_changes(FB_AnimationSet *set, SourceList *replaced)
{
    mark_clips_of_replaced_images(set);
    for (int i = 0; i < set->sources.count; i++)
        if (!update_source(set, set->sources.items[i], replaced))
            return false;
    if (replaced->count)
        return fb_compile_fresh_sources(set);
    return fb_compile_pending(set, true);
}

static void put_back(FB_AnimationSet *set, Source *old)
{
    Source *fresh = set->sources.items[old->position];
    set->sources.items[old->position] = old;
    if (!set->reloadProblem || !ARRAY_PUSH(set->failedReads, fresh))
        fb_destroy_source(fresh);
}

/* A lack of memory is no problem of the files, so it leaves none behind, and the next poll tries again. */
void fb_reload_set(FB_AnimationSet *set, bool imagesWereReplaced)
{
    if (set->unloaded || !needs_reload(set, imagesWereReplaced))
        return;
    fb_forget_failed_reload(set);
    set->pollsSinceFailure = 0;
    MemoryMark mark = fb_mark_memory();
    SourceList replaced = { 0 };
    bool ok = take_up_changes(set, &replaced);
    if (!ok && fb_check_memory(mark)) {
        fb_log_set_error(set);
        set->reloadProblem = fb_copy_string(FB_GetError());
    }
    set->reloadIsUnfinished = !ok && !set->reloadProblem;
    for (int i = 0; i < replaced.count; i++) {
        if (ok)
            fb_destroy_source(replaced.items[i]);
        else
            put_back(set, replaced.items[i]);
    }
    ARRAY_FREE(replaced);
}

/* A file's source that there is no memory to stand in for merely stays loaded. */
static void unload_source(FB_AnimationSet *set, Source *source)
{
    if (!source->Read) {
        fb_source_release_images(source);
        return;
    }
    Source *empty = create_successor(source);
    if (!empty)
        return;
    empty->unloaded = true;
    empty->bankId = fb_arena_string(&empty->arena, source->bankId);
    if (empty->arena.failed) {
        fb_destroy_source(empty);
        return;
    }
    set->sources.items[source->position] = empty;
    fb_destroy_source(source);
}

void fb_unload_set(FB_AnimationSet *set)
{
    if (set->firstFailure || set->heldCompiledSets)
        return;
    fb_replace_compiled_set(set, NULL);
    fb_forget_failed_reload(set);
    fb_forget_sources(&set->recipes);
    for (int i = 0; i < set->sources.count; i++)
        if (!set->sources.items[i]->unloaded)
            unload_source(set, set->sources.items[i]);
    set->unloaded = set->changed = true;
    set->broken = false;
}

static bool load_source_again(FB_AnimationSet *set, Source *source)
{
    if (!source->Read)
        return fb_source_renew_images(source);
    if (!source->unloaded)
        return true;
    Source *fresh = create_successor(source);
    if (!fresh || !fresh->Read(fresh)) {
        fb_destroy_source(fresh);
        return false;
    }
    set->sources.items[source->position] = fresh;
    fb_destroy_source(source);
    return true;
}

bool fb_load_set_again(FB_AnimationSet *set)
{
    if (!set->unloaded)
        return true;
    for (int i = 0; i < set->sources.count; i++)
        if (!load_source_again(set, set->sources.items[i]))
            return false;
    if (!fb_gather_set_again(set))
        return false;
    set->unloaded = false;
    return true;
}

bool FB_ReloadAnimationSet(FB_AnimationSet *set)
{
    if (!set)
        return false;
    if (set->ownedByEngine)
        return FAIL("an engine reloads its own sets: set hotReload in its FB_EngineDef");
    MemoryMark mark = fb_mark_memory();
    fb_reload_set(set, fb_reload_images(set->store));
    const char *problem = set->reloadProblem ? set->reloadProblem : fb_image_problem(set->store);
    return fb_check_memory(mark) && (!problem || FAIL("%s", problem));
}

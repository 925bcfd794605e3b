/* Reloading a set is all or nothing: changed files are read into fresh sources, which stay only if they compile. */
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

static bool uses_replaced_image(const CompiledSet *compiled)
{
    for (int i = 0; i < compiled->images.count; i++)
        if (compiled->images.items[i]->replaced)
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
    return any_changed(set->sources.items, set->sources.count) || (set->compiled && uses_replaced_image(set->compiled));
}

/* Puts fresh sources in the set's list, and leaves in `replaced` those that they took the place of. */
static bool read_changed_files(FB_AnimationSet *set, Source **replaced)
{
    for (int i = 0; i < set->sources.count; i++) {
        Source *old = set->sources.items[i];
        if (!fb_source_has_changed(old))
            continue;
        Source *fresh = fb_create_file_source(set, &old->file, old->Read);
        if (!fresh)
            return false;
        set->sources.items[i] = fresh;
        replaced[i] = old;
        if (!fresh->Read(fresh) || !fb_number_animations(set, fresh))
            return false;
    }
    return true;
}

/* A lack of memory is no problem of the files, so it leaves none behind, and the next poll tries again. */
void fb_reload_set(FB_AnimationSet *set, bool imagesWereReplaced)
{
    if (set->unloaded || !needs_reload(set, imagesWereReplaced))
        return;
    fb_forget_failed_reload(set);
    set->pollsSinceFailure = 0;
    MemoryMark mark = fb_mark_memory();
    Source **replaced = fb_allocate((size_t)set->sources.count, sizeof *replaced);
    bool ok = replaced && read_changed_files(set, replaced) && fb_recompile_set(set, true);
    if (!ok && fb_check_memory(mark)) {
        fb_log_set_error(set);
        set->reloadProblem = fb_copy_string(FB_GetError());
    }
    for (int i = 0; replaced && i < set->sources.count; i++) {
        Source *unused = replaced[i];
        if (unused && !ok) {
            unused = set->sources.items[i];
            set->sources.items[i] = replaced[i];
        }
        if (!set->reloadProblem || !unused || !ARRAY_PUSH(set->failedReads, unused))
            fb_destroy_source(unused);
    }
    SDL_free(replaced);
}

/* A source that there is no memory to stand in for merely stays loaded. */
static void unload_source(const FB_AnimationSet *set, Source **source)
{
    Source *empty = fb_create_file_source(set, &(*source)->file, (*source)->Read);
    if (!empty)
        return;
    empty->unloaded = true;
    empty->bankId = fb_arena_string(&empty->arena, (*source)->bankId);
    if (empty->arena.failed) {
        fb_destroy_source(empty);
        return;
    }
    fb_destroy_source(*source);
    *source = empty;
}

void fb_unload_set(FB_AnimationSet *set)
{
    if (set->unloaded || set->firstFailure || (set->compiled && set->compiled->references > 1))
        return;
    fb_drop_compiled_set(set->compiled);
    set->compiled = NULL;
    fb_forget_failed_reload(set);
    for (int i = 0; i < set->sources.count; i++)
        if (set->sources.items[i]->Read)
            unload_source(set, &set->sources.items[i]);
    set->unloaded = set->changed = true;
}

bool fb_load_set_again(FB_AnimationSet *set)
{
    for (int i = 0; set->unloaded && i < set->sources.count; i++) {
        Source *old = set->sources.items[i];
        if (!old->unloaded)
            continue;
        Source *fresh = fb_create_file_source(set, &old->file, old->Read);
        if (!fresh || !fresh->Read(fresh) || !fb_number_animations(set, fresh)) {
            fb_destroy_source(fresh);
            return false;
        }
        set->sources.items[i] = fresh;
        fb_destroy_source(old);
    }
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

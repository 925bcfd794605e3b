#include "Formats/file_source.h"

#include "Animation/Set/kept_layouts.h"
#include "Core/paths.h"
#include "Formats/Compile/bank_compiler.h"
#include "Formats/Import/folder_walk.h"

static bool watch_path(void *watcher, const char *path)
{
    Source *source = watcher;
    if (fb_file_info(&source->store->files, path).kind == PATH_FOLDER)
        return fb_source_watch_folder(source, path, fb_digest_image_folder);
    return fb_source_watch(source, path);
}

Loader fb_loader_for(Source *source, Problems *problems)
{
    return (Loader){ &source->store->files, problems, watch_path, .watcher = source };
}

/* Each frame of a folder is a whole image about its centre, which is also what a frame with only a file means. */
static void drop_image_sizes(const FB_AnimationData *animation)
{
    FB_FrameData *frames = (FB_FrameData *)animation->frames; /* in the source's arena */
    for (int i = 0; i < animation->frameCount; i++)
        frames[i] = (FB_FrameData){ .file = frames[i].file, .duration = frames[i].duration };
}

static bool shows_whole_images(Source *source, const FB_AnimationData *animation)
{
    for (int i = 0; i < animation->frameCount; i++) {
        const FB_FrameData *frame = &animation->frames[i];
        const Image *image = fb_source_image(source, frame->file);
        if (!SDL_RectEquals(&frame->srcRect, &image->pixels->clip_rect))
            return false;
    }
    return animation->variantCount == 0 && source->file.cut != FB_CUT_PICTURES;
}

/* A folder with strips or facings is instead read again when one of its images changes size. */
static void fit_any_image_size(Source *source)
{
    for (int i = 0; i < source->animations.count; i++)
        if (!shows_whole_images(source, &source->animations.items[i]))
            return;
    for (int i = 0; i < source->animations.count; i++)
        drop_image_sizes(&source->animations.items[i]);
    fb_forget_layouts(source);
    source->fitsAnyImageSize = true;
}

/* The names that the file uses are left for the set to check, once all of its sources are there. */
bool fb_read_file_source(Source *source)
{
    FB_AnimationFile file = source->file;
    char *path = fb_find_file(&source->store->files, file.path, NULL);
    if (!path) {
        char *missing = fb_join_path(source->store->files.root, file.path);
        if (missing)
            fb_source_watch(source, missing);
        SDL_free(missing);
        return false;
    }
    file.path = path;

    Findings findings = { 0 };
    fb_compile_file(source, &file, &findings);
    bool ok = fb_has_no_errors(&findings.problems);
    if (ok)
        fb_log_warnings(&findings.problems);
    if (ok && fb_file_info(&source->store->files, path).kind == PATH_FOLDER)
        fit_any_image_size(source);
    fb_free_findings(&findings);
    SDL_free(path);
    return ok;
}

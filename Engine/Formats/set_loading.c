#include "Formats/set_loading.h"

#include "Animation/Set/kept_layouts.h"
#include "Core/paths.h"
#include "Formats/Compile/bank_compiler.h"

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
static bool read_file_source(Source *source)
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

bool FB_AddAnimationFile(FB_AnimationSet *set, const FB_AnimationFile *file)
{
    return set && fb_add_file_to_set(set, file, read_file_source);
}

static bool fill_set(FB_AnimationSet *set, const FB_AnimationSetDef *def)
{
    if (!fb_check_pivot(def->pivot))
        return fb_finish_set_call(set, false);
    set->pivot = def->pivot;
    set->keepSide = def->keepSide;
    if (!def->file && !def->CreateAnimations)
        return true;
    if (def->file && !FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = def->file }))
        return false;
    if (!fb_run_create_animations(set, def->CreateAnimations))
        return false;
    return FB_CheckAnimationSet(set);
}

FB_AnimationSet *fb_build_set(ImageStore *store, const FB_AnimationSetDef *def)
{
    FB_AnimationSet *set = fb_create_set(store, def->name, fb_palette_of_set(def));
    if (set && fill_set(set, def))
        return set;
    fb_release_set(set);
    return NULL;
}

FB_AnimationSet *FB_CreateAnimationSet(const FB_AnimationSetDef *def)
{
    static const FB_AnimationSetDef EMPTY;
    def = def ? def : &EMPTY;
    ImageStore *store = fb_create_image_store(def->assetRoot, def->assetReader);
    FB_AnimationSet *set = store ? fb_build_set(store, def) : NULL;
    fb_release_image_store(store);
    return set;
}

#include "Animation/Set/source.h"

#include "Animation/Set/definitions.h"
#include "Animation/Set/graph.h"
#include "Animation/Set/kept_layouts.h"
#include "Core/error.h"

Source *fb_create_source(ImageStore *store, Palette palette)
{
    Source *source = NEW(Source);
    if (source) {
        source->store = store;
        source->palette = palette;
    }
    return source;
}

void fb_destroy_source(Source *source)
{
    if (!source)
        return;
    fb_source_release_images(source);
    ARRAY_FREE(source->images);
    ARRAY_FREE(source->animations);
    fb_free_names(&source->animationNames);
    fb_free_id_map(&source->animationsByName);
    ARRAY_FREE(source->imagePaths);
    for (int i = 0; i < source->watched.count; i++)
        fb_release_watch(source->watched.items[i].watch);
    ARRAY_FREE(source->watched);
    fb_free_names(&source->imageNames);
    fb_free_id_map(&source->countedRects);
    fb_free_arena(&source->arena);
    SDL_free(source);
}

const char *fb_first_file(const FB_AnimationData *animation)
{
    if (animation->files && animation->files[0])
        return animation->files[0];
    if (animation->frames && animation->frameCount > 0 && animation->frames[0].file)
        return animation->frames[0].file;
    return animation->sheet;
}

void fb_prefix_error_with_animation(const FB_AnimationData *animation)
{
    const char *file = fb_first_file(animation);
    const char *name = animation->name ? animation->name : "";
    if (animation->from)
        fb_prefix_error("animation \"%s\"", name);
    else
        fb_prefix_error("animation \"%s\" (%s)", name, file ? file : "no file");
}

/* A small file can name a great many large rectangles, and each would be copied into the atlas. */
static bool count_against_limits(Source *source, const Layout *layout)
{
    source->frameCount += layout->frames.count;
    if (source->frameCount > MAX_SOURCE_FRAMES)
        return FAIL("it passes the limit of %d frames in one file or call", MAX_SOURCE_FRAMES);

    for (int i = 0; i < layout->frames.count; i++) {
        const FramePlan *plan = &layout->frames.items[i];
        SDL_Rect rect = plan->data.srcRect;
        uint64_t key = fb_hash_bytes(&rect, sizeof rect) ^ (uintptr_t)plan->image;
        if (!fb_id_map_get(&source->countedRects, key))
            source->pixelCount += (int64_t)rect.w * rect.h;
        if (!fb_id_map_set(&source->countedRects, key, 1))
            return false;
    }
    return source->pixelCount <= MAX_SOURCE_PIXELS ||
           FAIL("it passes the limit of %d pixels of distinct frames in one file or call", MAX_SOURCE_PIXELS);
}

bool fb_is_made_from_another(const FB_AnimationData *animation)
{
    for (int i = 0; i <= animation->variantCount; i++)
        if (fb_origin_name(animation, i))
            return true;
    return false;
}

const FB_AnimationData *fb_find_in_source(const Source *source, const char *name)
{
    uint32_t number = fb_id_map_get(&source->animationsByName, fb_find_name(&source->animationNames, name));
    return number ? &source->animations.items[number - 1] : NULL;
}

static bool check_animation(Source *source, const FB_AnimationData *animation, Layout *layout)
{
    if (!fb_check_rules(animation) || !fb_check_array("variants", animation->variants, animation->variantCount))
        return false;
    if (fb_is_made_from_another(animation))
        return true;
    if (animation->keepEvents)
        return FAIL("it has keepEvents, but is not made from another animation");
    if (!fb_lay_out(source, animation, layout) || !fb_check_fits_frames(animation, layout->frameCount))
        return false;
    return count_against_limits(source, layout);
}

static bool keep_animation(Source *source, const FB_AnimationData *animation, const Layout *layout)
{
    FB_AnimationData copy = fb_copy_animation(&source->arena, *animation);
    int count = source->animations.count + 1;
    if (source->arena.failed || !ARRAY_RESERVE(source->animations, count))
        return false;
    if (layout->frameCount && !fb_keep_layout(source, count - 1, layout))
        return false;
    uint32_t name = fb_add_name(&source->animationNames, copy.name);
    if (!name || !fb_id_map_set(&source->animationsByName, name, (uint32_t)count))
        return false;
    source->animations.items[source->animations.count++] = copy;
    return true;
}

void fb_source_keep_animations(Source *source, const bool *kept)
{
    int count = 0;
    for (int i = 0; i < source->animations.count; i++) {
        uint32_t name = fb_find_name(&source->animationNames, source->animations.items[i].name);
        fb_id_map_remove(&source->animationsByName, name);
        if (!kept[i])
            continue;
        source->animations.items[count++] = source->animations.items[i];
        source->arena.failed |= !fb_id_map_set(&source->animationsByName, name, (uint32_t)count);
    }
    source->animations.count = count;
    fb_forget_layouts(source);
}

bool fb_source_add_animation(Source *source, const FB_AnimationData *animation)
{
    Layout layout = { 0 };
    bool ok = check_animation(source, animation, &layout) && keep_animation(source, animation, &layout);
    fb_free_layout(&layout);
    if (!ok)
        fb_prefix_error_with_animation(animation);
    return ok;
}

bool fb_source_set_amendment(Source *source, const FB_AnimationAmendment *amendment)
{
    FB_AnimationAmendment copy = fb_copy_amendment(&source->arena, *amendment);
    source->amendment = ARENA_COPY(&source->arena, &copy, 1);
    return !source->arena.failed;
}

bool fb_source_set_graph(Source *source, const FB_StateGraphDef *graph)
{
    if (!fb_check_graph(graph))
        return FAIL_IN("state graph");
    FB_StateGraphDef copy = fb_copy_graph(&source->arena, *graph);
    source->graph = ARENA_COPY(&source->arena, &copy, 1);
    return !source->arena.failed;
}

bool fb_source_set_file(Source *source, const FB_AnimationFile *file, SourceReader *Read)
{
    source->Read = Read;
    source->file = *file;
    source->file.colorKey = file->colorKey ? file->colorKey : source->palette.colorKey;
    source->file.path = fb_arena_string(&source->arena, file->path);
    source->file.layers = fb_arena_list(&source->arena, file->layers);
    return !source->arena.failed;
}

bool fb_source_add_image(Source *source, const char *name, Image *image, const char *path)
{
    if (fb_find_name(&source->imageNames, name))
        return true;
    int count = source->images.count;
    path = fb_arena_string(&source->arena, path);
    if (source->arena.failed || !ARRAY_RESERVE(source->images, count + 1) ||
        !ARRAY_RESERVE(source->imagePaths, count + 1) || !fb_add_name(&source->imageNames, name))
        return false;
    fb_retain_image(image);
    source->images.items[source->images.count++] = image;
    source->imagePaths.items[source->imagePaths.count++] = path;
    return true;
}

Image *fb_source_image(Source *source, const char *name)
{
    uint32_t number = fb_find_name(&source->imageNames, name);
    if (number)
        return source->images.items[number - 1];
    Image *image = fb_load_image(source->store, name, source->palette);
    if (!image || !fb_source_add_image(source, name, image, NULL))
        return NULL;
    return image;
}

void fb_source_release_images(Source *source)
{
    fb_forget_layouts(source);
    for (int i = 0; i < source->images.count; i++) {
        fb_release_image(source->images.items[i]);
        source->images.items[i] = NULL;
    }
}

static bool have_same_size(const Image *a, const Image *b)
{
    return a->pixels->w == b->pixels->w && a->pixels->h == b->pixels->h;
}

/* NULL if it does not load, or if what was read from a file depends on the size that the image had. */
static Image *newer_image(const Source *source, int index)
{
    const char *path = source->imagePaths.items[index];
    if (!path)
        return fb_load_image(source->store, source->imageNames.texts.items[index], source->palette);
    const Image *old = source->images.items[index];
    /* A bank can give each image a colour key of its own, which the latest of the same file has too. */
    Image *image = old ? fb_latest_image(old) : fb_load_found_image(source->store, path, source->palette);
    if (!image || source->fitsAnyImageSize || (old && have_same_size(image, old)))
        return image;
    return NULL;
}

bool fb_source_renew_images(Source *source)
{
    for (int i = 0; i < source->images.count; i++) {
        Image *old = source->images.items[i];
        if (old && !old->replaced)
            continue;
        Image *image = newer_image(source, i);
        if (!image)
            return false;
        fb_retain_image(image);
        fb_forget_layouts(source);
        fb_release_image(old);
        source->images.items[i] = image;
    }
    return true;
}

bool fb_source_watch(Source *source, const char *path)
{
    if (!ARRAY_RESERVE(source->watched, source->watched.count + 1))
        return false;
    Watch *watch = fb_watch_file(&source->store->watcher, path);
    if (!watch)
        return false;
    source->watched.items[source->watched.count++] = (WatchedFile){ .watch = watch };
    return true;
}

bool fb_source_watch_folder(Source *source, const char *path, FolderDigester *Digest)
{
    if (!fb_source_watch(source, path))
        return false;
    WatchedFile *folder = &source->watched.items[source->watched.count - 1];
    if (!Digest(path, &folder->digest))
        return false;
    folder->Digest = Digest;
    return true;
}

static bool has_changed(const WatchedFile *file)
{
    if (!fb_has_changed(file->watch))
        return false;
    uint64_t digest = 0;
    if (!file->Digest || !file->Digest(file->watch->path, &digest) || digest != file->digest)
        return true;
    file->watch->stamp = file->watch->latestStamp; /* so that it is not listed again at each poll */
    return false;
}

bool fb_source_has_changed(const Source *source)
{
    for (int i = 0; i < source->images.count; i++)
        if (source->images.items[i]->replaced)
            return true;
    for (int i = 0; i < source->watched.count; i++)
        if (has_changed(&source->watched.items[i]))
            return true;
    return false;
}

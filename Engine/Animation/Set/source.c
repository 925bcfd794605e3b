#include "Animation/Set/source.h"

#include "Animation/Set/definitions.h"
#include "Animation/Set/frame_events.h"
#include "Animation/Set/graph.h"
#include "Animation/Set/layout.h"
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
    for (int i = 0; i < source->images.count; i++)
        fb_release_image(source->images.items[i]);
    ARRAY_FREE(source->images);
    ARRAY_FREE(source->animations);
    ARRAY_FREE(source->amendments);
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
    fb_prefix_error("animation \"%s\" (%s)", animation->name ? animation->name : "", file ? file : "no file");
}

static bool check_amount(const char *field, double value)
{
    return (value >= 0 && isfinite(value)) || FAIL("%s is %g, but must be finite and not negative", field, value);
}

static bool check_rules(const FB_AnimationData *animation)
{
    if (!animation->name || !*animation->name)
        return FAIL("it needs a name");
    if (!check_amount("fps", animation->fps) || !check_amount("frameDuration", animation->frameDuration) ||
        !check_amount("speed", animation->speed) || !check_amount("repeat", animation->repeat))
        return false;
    if (animation->fps != 0 && animation->frameDuration != 0)
        return FAIL("it has both fps and frameDuration: give one");
    return (unsigned)animation->direction <= FB_PINGPONG_REVERSE ||
           FAIL("its direction, %d, is not an FB_Direction", (int)animation->direction);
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

bool fb_source_add_animation(Source *source, const FB_AnimationData *animation)
{
    Layout layout = { 0 };
    bool ok = check_rules(animation) && fb_lay_out(source, animation, &layout) &&
              fb_check_frame_events(animation->events, animation->eventCount, layout.frameCount) &&
              count_against_limits(source, &layout);
    fb_free_layout(&layout);
    if (ok) {
        FB_AnimationData copy = fb_copy_animation(&source->arena, *animation);
        ok = !source->arena.failed && ARRAY_PUSH(source->animations, copy);
    }
    if (!ok)
        fb_prefix_error_with_animation(animation);
    return ok;
}

static bool check_flag_change(const char *flag, bool on, bool off)
{
    return !(on && off) || FAIL("it sets both %sOn and %sOff", flag, flag);
}

bool fb_check_amendment(const FB_AnimationAmendment *amendment, int frameCount)
{
    bool ok = check_flag_change("loop", amendment->loopOn, amendment->loopOff) &&
              check_flag_change("holdLastFrame", amendment->holdLastFrameOn, amendment->holdLastFrameOff) &&
              check_amount("speed", amendment->speed) && fb_check_pivot(amendment->pivot) &&
              fb_check_sockets(amendment->sockets, amendment->socketCount, frameCount) &&
              fb_check_frame_events(amendment->events, amendment->eventCount, frameCount);
    return ok || FAIL_IN("the amendment of \"%s\"", amendment->name);
}

bool fb_source_add_amendment(Source *source, const FB_AnimationAmendment *amendment, int frameCount)
{
    if (!fb_check_amendment(amendment, frameCount))
        return false;
    FB_AnimationAmendment copy = fb_copy_amendment(&source->arena, *amendment);
    return !source->arena.failed && ARRAY_PUSH(source->amendments, copy);
}

bool fb_source_set_graph(Source *source, const FB_StateGraphDef *graph)
{
    if (!fb_check_graph(graph))
        return FAIL_IN("state graph");
    FB_StateGraphDef copy = fb_copy_graph(&source->arena, *graph);
    source->graph = ARENA_COPY(&source->arena, &copy, 1);
    return !source->arena.failed;
}

bool fb_source_add_image(Source *source, const char *name, Image *image)
{
    if (fb_find_name(&source->imageNames, name))
        return true;
    if (!ARRAY_RESERVE(source->images, source->images.count + 1) || !fb_add_name(&source->imageNames, name))
        return false;
    source->images.items[source->images.count++] = image;
    fb_retain_image(image);
    return true;
}

Image *fb_source_image(const Source *source, const char *name)
{
    uint32_t number = fb_find_name(&source->imageNames, name);
    return number ? source->images.items[number - 1] : fb_load_image(source->store, name, source->palette);
}

bool fb_source_watch(Source *source, const char *path)
{
    WatchedFile file = { fb_arena_string(&source->arena, path), fb_file_info(&source->store->files, path).stamp };
    return file.path && ARRAY_PUSH(source->watched, file);
}

bool fb_source_has_changed(const Source *source)
{
    for (int i = 0; i < source->images.count; i++)
        if (source->images.items[i]->replaced)
            return true;
    for (int i = 0; i < source->watched.count; i++)
        if (fb_file_info(&source->store->files, source->watched.items[i].path).stamp != source->watched.items[i].stamp)
            return true;
    return false;
}

#include "Unit/Faults/samples.h"

#include "Animation/Set/set.h"
#include "Core/text_buffer.h"
#include "Image/gif_writer.h"
#include "Support/aseprite_writer.h"

#include <glob.h>

enum { LISTING_CAPACITY = 4096 };

/* At a rate that the mixer has to convert. */
const char *write_sound(const char *name)
{
    static const char WAVE[] = "RIFF\x2C\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0"
                               "data\x08\0\0\0\x80\xC0\xFF\xC0\x80\x40\0\x40";
    return write_bytes(name, WAVE, sizeof WAVE - 1);
}

const char *write_gif(const char *name)
{
    write_picture("first frame.png", "RG/B.");
    write_picture("second frame.png", ".W/KR");
    GifWriter *writer = fb_create_gif_writer((GifDef){ 2, 2, .scale = 1, .transparent = true });
    assert_ok(fb_add_gif_frame(writer, read_image("first frame.png"), 5) &&
              fb_add_gif_frame(writer, read_image("second frame.png"), 20) &&
              fb_finish_gif(writer, scratch_path(name)));
    fb_destroy_gif_writer(writer);
    return scratch_path(name);
}

const char *write_aseprite_file(void)
{
    return save_ase(begin_ase_with_everything());
}

const char *write_linking_bank(void)
{
    write_picture("Banks/art/walk1.png", "R.");
    write_picture("Banks/pair.png", "GB");
    write_sound("Banks/step.wav");
    return write_bank("Banks/bank.json",
                      "{'imports': ['art'], 'spritesheets': [{'id': 's', 'path': 'pair.png', 'columns': 2}], "
                      "'sequences': [{'name': 'jab', 'spritesheetId': 's', 'frameDuration': 0.016666666666666666, "
                      "'events': [{'type': 'sound', 'dataJson': '{\\'soundPath\\': \\'step.wav\\'}'}]}, "
                      "{'name': 'walk', 'animsToBlock': ['jab']}], 'graph': {'states': ['jab']}}");
}

static void free_glob(void *found)
{
    globfree(found);
    SDL_free(found);
}

static glob_t *find_paths(const char *pattern)
{
    glob_t *found = NEW(glob_t);
    glob(pattern, 0, NULL, found);
    defer(free_glob, found);
    return found;
}

const char *system_font(void)
{
    glob_t *found = find_paths("/usr/share/fonts/*/DejaVuSans.ttf");
    glob("/usr/share/fonts/*/*/DejaVuSans.ttf", GLOB_APPEND, NULL, found);
    if (!found->gl_pathc)
        skip();
    return found->gl_pathv[0];
}

void use_small_pages(ImageStore *store)
{
    store->atlas.pages.side = 64;
}

static void destroy_set(void *set)
{
    FB_DestroyAnimationSet(set);
}

FB_AnimationSet *small_artwork(const char *name)
{
    FB_AnimationSet *set = FB_CreateAnimationSet(&(FB_AnimationSetDef){ .assetRoot = scratch_folder() });
    defer(destroy_set, set);
    use_small_pages(set->store);
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = name }) && FB_CheckAnimationSet(set));
    return set;
}

const char *listing_of(const char *folder)
{
    char *listing = fb_allocate(LISTING_CAPACITY, 1);
    defer(SDL_free, listing);
    SDL_snprintf(listing, LISTING_CAPACITY, "%s/*", scratch_path(folder));
    const glob_t *found = find_paths(listing);
    TextBuffer text = fb_text_buffer(listing, LISTING_CAPACITY);
    for (size_t i = 0; i < found->gl_pathc; i++) {
        const char *path = found->gl_pathv[i];
        size_t size = 0;
        void *bytes = fb_path_info(path).kind == PATH_FILE ? SDL_LoadFile(path, &size) : NULL;
        fb_append(&text, "%s %llx\n", strrchr(path, '/') + 1, (unsigned long long)fb_hash_bytes(bytes, size));
        SDL_free(bytes);
    }
    return listing;
}

#include "Formats/Import/file_options.h"

#include "Core/error.h"
#include "Formats/Import/facing_joining.h"
#include "Image/color_key.h"

const char *const fb_cut_words[] = { "grid", "pictures", "none", NULL };

bool fb_check_file_options(const FB_AnimationFile *file)
{
    if ((unsigned)file->cut > FB_CUT_NONE)
        return FAIL("its cut, %d, is not an FB_Cut", (int)file->cut);
    if (file->cut != FB_CUT_GRID && (file->frameSize.x || file->frameSize.y))
        return FAIL("a frame size is for a grid, but the cut is \"%s\": give only one of them",
                    fb_cut_words[file->cut]);
    return fb_check_color_key(file->colorKey);
}

/* Of spritesheets, frames or imports. One that has a key of its own keeps it. */
static bool key_each_path(const json_t *list, const char *key)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        bool needsKey = json_object_get(item, "path") && !json_object_get(item, "colorKey");
        if (needsKey && !fb_json_set(item, "colorKey", json_string(key)))
            return false;
    }
    return true;
}

/* Of sequences or variants. */
static bool key_frames(const json_t *list, const char *key)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (!key_each_path(json_object_get(item, "frames"), key) || !key_frames(json_object_get(item, "variants"), key))
            return false;
    }
    return true;
}

static bool key_imports(json_t *imports, const char *key)
{
    for (size_t i = 0; i < json_array_size(imports); i++) {
        json_t *path = json_array_get(imports, i);
        if (json_is_string(path) && json_array_set_new(imports, i, json_pack("{s:O}", "path", path)) != 0)
            return OUT_OF_MEMORY();
    }
    return key_each_path(imports, key);
}

static bool key_images(const json_t *bank, uint32_t colorKey)
{
    ColorKeyText key = fb_color_key_text(colorKey);
    return key_each_path(json_object_get(bank, "spritesheets"), key.text) &&
           key_frames(json_object_get(bank, "sequences"), key.text) &&
           key_imports(json_object_get(bank, "imports"), key.text);
}

bool fb_apply_file_options(Import *import)
{
    const FB_AnimationFile *file = import->file;
    if (file->colorKey && !key_images(import->bank->json, file->colorKey))
        return false;
    if (!file->joinFacings)
        return true;
    if (!import->bank->listKey)
        return fb_join_facings(import->bank, import->loader->problems, file->path);
    fb_json_warning(import->root, "joining facings has no effect on this %s: it is for artists' files",
                    import->bank->kind);
    return true;
}

#include "Formats/Import/godot_textures.h"

#include "Core/paths.h"
#include "Formats/Import/companion_image.h"
#include "Formats/text_decoding.h"
#include "Image/pixels.h"

#include <math.h>
#include <string.h>

enum { MOST_FOLDERS_UP = 32 };

typedef struct GodotResource {
    const GodotSection *section;
    bool isKnown;
    GodotTexture texture;
} GodotResource;

/* In Godot 3 the two kinds number their ids apart. To be freed. */
static char *key_of(bool isExternal, const char *id)
{
    return fb_format("%c%s", isExternal ? 'e' : 's', id);
}

static bool list_resource(GodotResources *resources, const GodotSection *section)
{
    const char *id = fb_godot_text(&section->attributes, "id");
    char *key = key_of(fb_same_text(section->tag, "ext_resource"), id);
    uint32_t number = key ? fb_add_name(&resources->ids, key) : 0;
    SDL_free(key);
    if (number && number <= (uint32_t)resources->list.count)
        return FAIL("line %d: the id \"%.80s\" is used again", section->attributes.line, id);
    return number && ARRAY_PUSH(resources->list, (GodotResource){ .section = section });
}

bool fb_read_godot_resources(const char *text, GodotResources *resources)
{
    if (!fb_parse_godot(text, &resources->file))
        return false;
    for (int i = 0; i < resources->file.sections.count; i++) {
        const GodotSection *section = &resources->file.sections.items[i];
        if (fb_list_has(FB_LIST("ext_resource", "sub_resource"), section->tag) && !list_resource(resources, section))
            return false;
    }
    return true;
}

void fb_free_godot_resources(GodotResources *resources)
{
    fb_free_godot(&resources->file);
    fb_free_names(&resources->ids);
    ARRAY_FREE(resources->list);
}

/* A reader need not understand "..", and its files are seldom a whole project. */
static void seek_project_root(GodotTextures *textures)
{
    const Import *import = textures->import;
    textures->soughtRoot = true;
    char *folder = import->loader->files->reader.Open ? NULL : fb_path_folder(import->file->path);
    char up[MOST_FOLDERS_UP * 3 + 1] = "";
    for (int i = 0; folder && !textures->projectRoot && i < MOST_FOLDERS_UP; i++) {
        char *name = fb_format("%sproject.godot", up);
        char *path = name ? fb_join_path(folder, name) : NULL;
        if (path && fb_path_info(path).kind == PATH_FILE)
            textures->projectRoot = fb_copy_string(up);
        SDL_free(path);
        SDL_free(name);
        SDL_strlcat(up, "../", sizeof up);
    }
    SDL_free(folder);
}

static bool can_find(const Import *import, const char *name)
{
    char *path = fb_find_file(import->loader->files, name, import->file->path);
    SDL_free(path);
    return path != NULL;
}

/* Files that were copied out of their project keep some end of their paths, and the longest is tried first. */
static char *find_name(GodotTextures *textures, const char *stated)
{
    static const char SCHEME[] = "res://";
    const Import *import = textures->import;
    bool isFromRoot = strncmp(stated, SCHEME, strlen(SCHEME)) == 0;
    const char *path = isFromRoot ? stated + strlen(SCHEME) : stated;
    if (!*path) {
        fb_set_error("it has no path");
        return NULL;
    }
    if (isFromRoot && !textures->soughtRoot)
        seek_project_root(textures);
    if (isFromRoot && textures->projectRoot)
        return fb_join_path(textures->projectRoot, path);

    const char *end = path;
    for (int i = 0; end && i < MOST_FOLDERS_UP; i++) {
        if (can_find(import, end))
            return fb_join_path("", end);
        end = strchr(end, '/');
        end = end ? end + 1 : NULL;
    }
    return fb_find_companion_image(import->loader, import->file->path, path, false);
}

static bool load_image(Import *import, const char *name, GodotTexture *texture)
{
    SDL_Point size;
    if (!fb_measure_companion_image(import, name, &size))
        return false;
    *texture = (GodotTexture){ .sheetId = name, .frame = { .upright = { 0, 0, size.x, size.y }, .size = size } };
    return fb_import_sheet(import, name, name) != NULL;
}

static bool read_rect(const GodotSection *section, const char *key, SDL_Rect *rect)
{
    const GodotValue *value = fb_godot_member(&section->properties, key);
    int numbers[4] = { 0 };
    const GodotValue *item = value ? value->first : NULL;
    for (int i = 0; value && i < 4; i++, item = item->next) {
        double number = 0;
        if (!item || !fb_is_godot_call(value, "Rect2") || (i == 3 && item->next))
            return FAIL("line %d: %s must be a Rect2 of four numbers", value->line, key);
        if (!fb_read_godot_number(item, key, -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, &number))
            return false;
        numbers[i] = (int)(i < 2 ? round(number) : floor(number));
    }
    *rect = (SDL_Rect){ numbers[0], numbers[1], numbers[2], numbers[3] };
    return true;
}

/* The margin's corner is where the region is drawn, and its size is added to the region's. */
static PackedFrame cut_region(const PackedFrame *atlas, SDL_Rect region, SDL_Rect margin)
{
    PackedFrame frame = { .size = { region.w + margin.w, region.h + margin.h } };
    SDL_Rect shown;
    if (!SDL_IntersectRect(&region, &atlas->upright, &shown))
        return frame;
    frame.stored.x = atlas->stored.x + shown.x - atlas->upright.x;
    frame.stored.y = atlas->stored.y + shown.y - atlas->upright.y;
    frame.upright = (SDL_Rect){ margin.x + shown.x - region.x, margin.y + shown.y - region.y, shown.w, shown.h };
    return frame;
}

static bool read_atlas_texture(GodotTextures *textures, GodotResources *resources, const GodotSection *section,
                               GodotTexture *texture)
{
    int line = section->properties.line;
    const GodotValue *reference = fb_godot_member(&section->properties, "atlas");
    GodotTexture atlas = { .frame.size = { 1, 1 } };
    SDL_Rect region, margin;
    if (!read_rect(section, "region", &region) || !read_rect(section, "margin", &margin))
        return false;
    if (reference && !fb_find_godot_texture(textures, resources, reference, &atlas))
        return false;
    region.w = region.w ? region.w : atlas.frame.size.x;
    region.h = region.h ? region.h : atlas.frame.size.y;
    *texture = (GodotTexture){ .sheetId = atlas.sheetId, .frame = cut_region(&atlas.frame, region, margin) };
    if (region.w < 0 || region.h < 0 || !fb_check_image_size(texture->frame.size.x, texture->frame.size.y))
        return FAIL("line %d: its region and margin make a frame of %dx%d", line, texture->frame.size.x,
                    texture->frame.size.y);

    bool fits = fb_fit_packed_frame(&texture->frame);
    if (!reference)
        texture->fault = "has an AtlasTexture with no atlas, which is blank";
    else if (region.x < 0 || region.y < 0 || region.x + region.w > atlas.frame.size.x ||
             region.y + region.h > atlas.frame.size.y)
        texture->fault = "has a region that reaches outside its image, and is clear there";
    else
        texture->fault = fits ? atlas.fault : "has a margin that cuts off some of a region";
    return true;
}

static bool read_resource(GodotTextures *textures, GodotResources *resources, const GodotSection *heading,
                          const GodotSection *section, GodotTexture *texture)
{
    const char *type = fb_godot_text(&heading->attributes, "type");
    if (!fb_same_text(type, "AtlasTexture"))
        return FAIL(
            "line %d: a texture of the type \"%.80s\" is not read: use an image file, or an AtlasTexture of one",
            heading->attributes.line, type);
    return read_atlas_texture(textures, resources, section, texture);
}

static bool load_resource_file(GodotTextures *textures, const char *name, GodotTexture *texture)
{
    size_t size = 0;
    void *bytes = fb_load_companion(textures->import, name, &size);
    if (!bytes)
        return false;
    char *text = fb_decode_text(bytes, size);
    SDL_free(bytes);
    GodotResources resources = { 0 };
    bool ok = text && fb_read_godot_resources(text, &resources);
    if (ok) {
        const GodotSection *sections = resources.file.sections.items;
        ok = read_resource(textures, &resources, sections, &sections[resources.file.sections.count - 1], texture);
    }
    fb_free_godot_resources(&resources);
    SDL_free(text);
    return ok || FAIL_IN("%s", name);
}

/* Takes the file's place in the lists before it is read, since reading it can add others. */
static const char *add_file(GodotTextures *textures, const char *stated)
{
    if (textures->loaded.count == MAX_GODOT_FILES) {
        fb_set_error("it names more than the limit of %d files", MAX_GODOT_FILES);
        return NULL;
    }
    char *name = find_name(textures, stated);
    uint32_t number = name ? fb_add_name(&textures->foundNames, name) : 0;
    SDL_free(name);
    if (number && number <= (uint32_t)textures->loaded.count) {
        fb_set_error("only \"%s\" was found for both \"%s\" and \"%s\": keep the project's folders",
                     fb_name_text(&textures->foundNames, number), fb_name_text(&textures->statedPaths, number), stated);
        return NULL;
    }
    if (!number || !fb_add_name(&textures->statedPaths, stated) || !ARRAY_PUSH(textures->loaded, (GodotTexture){ 0 }))
        return NULL;
    return fb_name_text(&textures->foundNames, number);
}

static bool load_file(GodotTextures *textures, const char *stated, GodotTexture *texture)
{
    uint32_t number = fb_find_name(&textures->statedPaths, stated);
    if (number) {
        *texture = textures->loaded.items[number - 1];
        return texture->frame.size.x > 0 || FAIL("\"%s\" is its own atlas", stated);
    }
    int index = textures->loaded.count;
    const char *name = add_file(textures, stated);
    if (!name)
        return false;
    if (!(fb_has_extension(name, "tres") ? load_resource_file(textures, name, texture)
                                         : load_image(textures->import, name, texture)))
        return false;
    textures->loaded.items[index] = *texture;
    return true;
}

static GodotResource *find_resource(const GodotResources *resources, const GodotValue *reference)
{
    bool isExternal = fb_is_godot_call(reference, "ExtResource");
    if (!reference->first || !(isExternal || fb_is_godot_call(reference, "SubResource"))) {
        fb_set_error("line %d: a texture must be an ExtResource or a SubResource", reference->line);
        return NULL;
    }
    char *key = key_of(isExternal, reference->first->text);
    uint32_t number = key ? fb_find_name(&resources->ids, key) : 0;
    SDL_free(key);
    if (!number)
        fb_set_error("line %d: there is no %s with the id \"%.80s\"", reference->line, reference->text,
                     reference->first->text);
    return number ? &resources->list.items[number - 1] : NULL;
}

static bool work_out(GodotTextures *textures, GodotResources *resources, GodotResource *resource)
{
    const GodotSection *section = resource->section;
    if (fb_same_text(section->tag, "sub_resource"))
        return read_resource(textures, resources, section, section, &resource->texture);
    return load_file(textures, fb_godot_text(&section->attributes, "path"), &resource->texture) ||
           FAIL_IN("line %d", section->attributes.line);
}

bool fb_find_godot_texture(GodotTextures *textures, GodotResources *resources, const GodotValue *reference,
                           GodotTexture *texture)
{
    GodotResource *resource = find_resource(resources, reference);
    if (!resource)
        return false;
    if (!resource->isKnown) {
        if (textures->depth == MAX_TEXTURE_DEPTH)
            return FAIL("line %d: textures lie within each other past the limit of %d", reference->line,
                        MAX_TEXTURE_DEPTH);
        textures->depth++;
        resource->isKnown = work_out(textures, resources, resource);
        textures->depth--;
    }
    *texture = resource->texture;
    return resource->isKnown;
}

void fb_free_godot_textures(GodotTextures *textures)
{
    SDL_free(textures->projectRoot);
    fb_free_names(&textures->statedPaths);
    fb_free_names(&textures->foundNames);
    ARRAY_FREE(textures->loaded);
}

/* From a texture that a Godot resource names to a part of an image, through any AtlasTextures and their own files. */
#ifndef FB_FORMATS_IMPORT_GODOT_TEXTURES_H
#define FB_FORMATS_IMPORT_GODOT_TEXTURES_H

#include "Formats/Import/godot_parsing.h"
#include "Formats/Import/packed_frame.h"

enum { MAX_GODOT_FILES = 16384, MAX_TEXTURE_DEPTH = 8 };

typedef struct GodotTexture {
    const char *sheetId; /* NULL if it shows nothing */
    PackedFrame frame;
    const char *fault; /* what to warn of, after the animation's name; or NULL */
} GodotTexture;

/* Zeroed but for its import. */
typedef struct GodotTextures {
    Import *import;
    char *projectRoot; /* from the imported file's folder, such as "../../". NULL if it is in no project */
    bool soughtRoot;
    Names statedPaths, foundNames; /* of the other files, which `loaded` has in the same order */
    ARRAY(GodotTexture) loaded;
    int depth;
} GodotTextures;

/* A parsed file, with its resources by their ids. Empty when zeroed. */
typedef struct GodotResources {
    GodotFile file;
    Names ids;
    ARRAY(struct GodotResource) list;
} GodotResources;

/* The errors of these begin with the line. Free the resources even after one. */
bool fb_read_godot_resources(const char *text, GodotResources *resources);
void fb_free_godot_resources(GodotResources *resources);

/* `reference` is an ExtResource or a SubResource of that file. Its image gets a spritesheet, the first time. */
bool fb_find_godot_texture(GodotTextures *textures, GodotResources *resources, const GodotValue *reference,
                           GodotTexture *texture);
void fb_free_godot_textures(GodotTextures *textures);

#endif

/* Godot's SpriteFrames, 3 and 4: saved by itself as a .tres, or within a scene. */
#include "Formats/Import/foreign_importers.h"
#include "Formats/Import/godot_textures.h"
#include "Formats/Import/plain_frames.h"

enum { GODOT_FPS = 5 };
static const double MOST_FPS = 1e5, MOST_DURATION = 1e5, LEAST_FPS = 1e-3;

typedef enum LoopMode { LOOP_NONE, LOOP_LINEAR, LOOP_PINGPONG } LoopMode;

typedef struct SpriteFrames {
    Import *import;
    GodotResources resources;
    GodotTextures textures;
    json_t *owners; /* in a scene with several, the name of a node that shows each, by its id */
    int frameCount;
} SpriteFrames;

static bool is_godot(const Import *import)
{
    return fb_looks_like_godot(import->text);
}

static void warn(const SpriteFrames *sprite, const GodotValue *at, const char *name, const char *fault)
{
    fb_add_problem(sprite->import->loader->problems, SEVERITY_WARNING, sprite->import->file->path,
                   &(Place){ .line = at->line }, "\"%s\" %s", name, fault);
}

static bool read_optional(const GodotValue *dictionary, const char *key, double high, double *number)
{
    const GodotValue *value = fb_godot_member(dictionary, key);
    return !value || fb_read_godot_number(value, key, 0, high, number);
}

/* Godot 3 lists textures. Godot 4 gives each a duration, in frames. */
static bool add_frame(SpriteFrames *sprite, const GodotValue *entry, double fps, json_t *sequence)
{
    const GodotValue *reference = entry->kind == GODOT_DICTIONARY ? fb_godot_member(entry, "texture") : entry;
    GodotTexture texture = { .frame.size = { 1, 1 } };
    double duration = 1;
    if (!fb_check_import_frames(++sprite->frameCount) || !read_optional(entry, "duration", MOST_DURATION, &duration))
        return false;
    bool isBlank = !reference || fb_same_text(reference->text, "null");
    if (!isBlank && !fb_find_godot_texture(&sprite->textures, &sprite->resources, reference, &texture))
        return false;
    if (texture.fault)
        warn(sprite, entry, json_string_value(json_object_get(sequence, "name")), texture.fault);

    json_t *frame = fb_new_packed_frame(sprite->import, &texture.frame, texture.sheetId);
    if (!fb_json_append_to(sequence, "frames", frame))
        return false;
    /* Godot's own least duration. */
    return duration == 1 || fb_json_set(frame, "duration", fb_json_new_number(SDL_max(duration, 0.01) / fps));
}

static bool set_looping(const GodotValue *animation, json_t *sequence)
{
    static const LoopMode MODES[] = { LOOP_NONE, LOOP_LINEAR, LOOP_NONE, LOOP_LINEAR, LOOP_PINGPONG };
    const GodotValue *loop = fb_godot_member(animation, "loop");
    int choice = loop ? fb_find_choice(loop->text, FB_LIST("false", "true", "0", "1", "2")) : 1;
    if (choice < 0)
        return FAIL("line %d: loop must be true, false, 0, 1 or 2, but is \"%.40s\"", loop->line, loop->text);
    if (MODES[choice] == LOOP_PINGPONG &&
        !fb_json_set(sequence, "direction", json_string(fb_direction_names[FB_PINGPONG])))
        return false;
    return fb_json_set(sequence, "loop", json_boolean(MODES[choice] != LOOP_NONE));
}

static json_t *begin_sequence(Import *import, const char *owner, const char *name)
{
    char *whole = owner ? fb_format("%s/%s", owner, name) : fb_copy_string(name);
    json_t *sequence = whole ? fb_import_sequence(import, whole) : NULL;
    SDL_free(whole);
    return sequence;
}

static bool import_animation(SpriteFrames *sprite, const GodotValue *animation, const char *owner)
{
    const char *name = fb_godot_text(animation, "name");
    const GodotValue *frames = fb_godot_member(animation, "frames");
    double fps = GODOT_FPS;
    if (!frames || frames->kind != GODOT_LIST)
        return FAIL("line %d: an animation must be in { }, with a list of \"frames\"", animation->line);
    if (!read_optional(animation, "speed", MOST_FPS, &fps))
        return false;
    if (!frames->first) {
        /* Every new SpriteFrames comes with an empty one of that name. */
        if (!fb_same_text(name, "default"))
            warn(sprite, frames, name, "has no frames, and is left out");
        return true;
    }
    if (fps < LEAST_FPS && frames->first->next)
        warn(sprite, animation, name, "has a speed of 0, and plays at 5 frames a second");
    fps = fps < LEAST_FPS ? GODOT_FPS : fps;

    json_t *sequence = begin_sequence(sprite->import, owner, name);
    if (!fb_json_set(sequence, "fps", fb_json_new_number(fps)) || !set_looping(animation, sequence))
        return false;
    for (const GodotValue *entry = frames->first; entry; entry = entry->next)
        if (!add_frame(sprite, entry, fps, sequence))
            return false;
    return true;
}

static bool import_animations(SpriteFrames *sprite, const GodotSection *section)
{
    const GodotValue *animations = fb_godot_member(&section->properties, "animations");
    if (animations && animations->kind != GODOT_LIST)
        return FAIL("line %d: animations must be a list, in [ ]", animations->line);
    const char *owner = json_string_value(json_object_get(sprite->owners, fb_godot_text(&section->attributes, "id")));
    for (const GodotValue *animation = animations ? animations->first : NULL; animation; animation = animation->next)
        if (!import_animation(sprite, animation, owner))
            return false;
    return true;
}

static bool holds_sprite_frames(const GodotFile *file, const GodotSection *section)
{
    if (fb_same_text(section->tag, "resource"))
        return fb_same_text(fb_godot_text(&file->sections.items[0].attributes, "type"), "SpriteFrames");
    return fb_same_text(section->tag, "sub_resource") &&
           fb_same_text(fb_godot_text(&section->attributes, "type"), "SpriteFrames");
}

static bool find_owners(SpriteFrames *sprite)
{
    const GodotFile *file = &sprite->resources.file;
    sprite->owners = json_object();
    for (int i = file->sections.count - 1; i >= 0; i--) {
        const GodotSection *node = &file->sections.items[i];
        const GodotValue *shown = fb_godot_member(&node->properties, "sprite_frames");
        shown = shown ? shown : fb_godot_member(&node->properties, "frames");
        if (!fb_same_text(node->tag, "node") || !fb_is_godot_call(shown, "SubResource") || !shown->first)
            continue;
        if (!fb_json_set(sprite->owners, shown->first->text,
                         fb_json_new_text(fb_godot_text(&node->attributes, "name"))))
            return false;
    }
    return true;
}

static bool explain_absence(const GodotFile *file)
{
    for (int i = 0; i < file->sections.count; i++) {
        const GodotValue *attributes = &file->sections.items[i].attributes;
        if (fb_same_text(fb_godot_text(attributes, "type"), "SpriteFrames") && *fb_godot_text(attributes, "path"))
            return FAIL("line %d: its SpriteFrames are in \"%s\": give that file", attributes->line,
                        fb_godot_text(attributes, "path"));
    }
    return FAIL(
        "it is a Godot resource or scene with no SpriteFrames in it, and only those are read: give the sheet image");
}

static bool import_resources(SpriteFrames *sprite)
{
    const GodotFile *file = &sprite->resources.file;
    int count = 0;
    for (int i = 0; i < file->sections.count; i++)
        count += holds_sprite_frames(file, &file->sections.items[i]);
    if (count == 0)
        return explain_absence(file);
    if (count > 1 && !find_owners(sprite))
        return false;
    for (int i = 0; i < file->sections.count; i++)
        if (holds_sprite_frames(file, &file->sections.items[i]) && !import_animations(sprite, &file->sections.items[i]))
            return false;
    return sprite->frameCount > 0 || FAIL("it has no frames");
}

static bool fill_from_godot(Import *import)
{
    SpriteFrames sprite = { .import = import, .textures.import = import };
    bool ok = fb_read_godot_resources(import->text, &sprite.resources) && import_resources(&sprite);
    json_decref(sprite.owners);
    fb_free_godot_textures(&sprite.textures);
    fb_free_godot_resources(&sprite.resources);
    return ok;
}

const Importer fb_godot_importer = { "Godot SpriteFrames", CONTENT_SIGNED_TEXT, is_godot, fill_from_godot };

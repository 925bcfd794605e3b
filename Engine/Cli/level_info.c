/* `flipbook info` of a level. */
#include "Cli/level_commands.h"
#include "Core/text_buffer.h"
#include "Formats/Json/json_writing.h"

enum { WIDEST_COLUMN = 40 };

static const char *const KIND_NAMES[] = { [LAYER_TILES] = "tiles",
                                          [LAYER_INT_GRID] = "IntGrid",
                                          [LAYER_OBJECTS] = "objects",
                                          [LAYER_IMAGE] = "image",
                                          [LAYER_BACKGROUND] = "image" };

/* Of its filled cells, its objects or its images. */
static int count_contents(const LevelLayer *layer)
{
    if (!fb_has_cells(layer))
        return layer->kind == LAYER_OBJECTS ? layer->objectCount : layer->decals.count;
    SDL_Rect area = fb_used_grid_area(&layer->grid);
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            count += fb_grid_cell_at(&layer->grid, x, y) != 0;
    return count;
}

static void append_properties(TextBuffer *text, FB_Properties properties)
{
    for (int i = 0; i < properties.count; i++) {
        const FB_Property *property = &properties.items[i];
        fb_append(text, "%s%s%s", i ? ", " : "", property->name, *property->name ? "=" : "");
        if (*property->text || !property->members.count) {
            fb_append(text, "%.60s", property->text);
            continue;
        }
        fb_append(text, "{");
        append_properties(text, property->members);
        fb_append(text, "}");
    }
}

typedef struct Line {
    char text[1024];
} Line;

/* With spaces before them, if there are any. */
static Line list_properties(FB_Properties properties)
{
    Line line;
    TextBuffer text = fb_text_buffer(line.text, sizeof line.text);
    fb_append(&text, "%s", properties.count ? "  " : "");
    append_properties(&text, properties);
    return line;
}

static int widen_column(int width, const char *text)
{
    return SDL_clamp((int)SDL_utf8strlen(text), width, WIDEST_COLUMN);
}

static int padding_after(const char *text, int width)
{
    return SDL_max(width - (int)SDL_utf8strlen(text), 0);
}

static void print_layers(FILE *out, const Level *level)
{
    int width = widen_column(0, "layer");
    for (int i = 0; i < level->layers.count; i++)
        width = widen_column(width, level->layers.items[i].path);
    fprintf(out, "\n%-*s  kind       count\n", width, "layer");
    for (int i = 0; i < level->layers.count; i++) {
        const LevelLayer *layer = &level->layers.items[i];
        fb_print_line(out, "%s%*s  %-7s  %7d%s%s", layer->path, padding_after(layer->path, width), "",
                      KIND_NAMES[layer->kind], count_contents(layer), layer->hidden ? "  hidden" : "",
                      list_properties(layer->properties).text);
    }
}

static void print_objects(FILE *out, const FB_Level *level)
{
    int typeWidth = widen_column(0, "type");
    int nameWidth = widen_column(0, "name");
    int listed = 0;
    for (int i = 0; i < level->objectCount; i++) {
        typeWidth = widen_column(typeWidth, level->objects[i].type);
        nameWidth = widen_column(nameWidth, level->objects[i].name);
    }
    for (const FB_LevelObject *object = level->objects; object < level->objects + level->objectCount; object++) {
        if (!*object->type && !*object->name && !object->properties.count)
            continue;
        if (!listed++)
            fprintf(out, "\n%-*s  %-*s  %8s  %8s\n", typeWidth, "type", nameWidth, "name", "x", "y");
        fb_print_line(out, "%s%*s  %s%*s  %8g  %8g%s", object->type, padding_after(object->type, typeWidth), "",
                      object->name, padding_after(object->name, nameWidth), "", object->position.x, object->position.y,
                      list_properties(object->properties).text);
    }
}

static void print_table(FILE *out, const Level *level)
{
    const FB_Level *facts = &level->facts;
    fb_print_line(out, "%s, %s: %.0fx%.0f pixels, tiles of %gx%g%s", level->kind, facts->name, facts->bounds.w,
                  facts->bounds.h, facts->tileSize.x, facts->tileSize.y, list_properties(facts->properties).text);
    print_layers(out, level);
    if (facts->objectCount)
        print_objects(out, facts);
    const Names *names = &level->levelNames;
    if (names->texts.count > 1)
        fprintf(out, "\nlevels, for --level\n");
    for (int i = 0; names->texts.count > 1 && i < names->texts.count; i++)
        fb_print_line(out, "%s", names->texts.items[i]);
}

/* Values are text, as a game reads them. A list's members have no names. */
static json_t *describe_properties(FB_Properties properties)
{
    bool isList = properties.count && !*properties.items[0].name;
    json_t *json = isList ? json_array() : json_object();
    for (int i = 0; i < properties.count; i++) {
        const FB_Property *property = &properties.items[i];
        json_t *value =
            property->members.count ? describe_properties(property->members) : fb_json_new_text(property->text);
        if (isList ? !fb_json_append(json, value) : !fb_json_set(json, property->name, value)) {
            json_decref(json);
            return NULL;
        }
    }
    return json;
}

static json_t *describe_box(SDL_FRect box)
{
    return json_pack("{s:o, s:o, s:o, s:o}", "x", fb_json_new_number(box.x), "y", fb_json_new_number(box.y), "w",
                     fb_json_new_number(box.w), "h", fb_json_new_number(box.h));
}

static json_t *describe_layer(const LevelLayer *layer)
{
    return json_pack("{s:o, s:s, s:i, s:b, s:o}", "name", fb_json_new_text(layer->path), "kind",
                     KIND_NAMES[layer->kind], "count", count_contents(layer), "visible", !layer->hidden, "properties",
                     describe_properties(layer->properties));
}

static json_t *describe_object(const FB_LevelObject *object)
{
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "id", fb_json_new_text(object->id), "name",
                     fb_json_new_text(object->name), "type", fb_json_new_text(object->type), "layer",
                     fb_json_new_text(object->layer), "position",
                     fb_json_new_point(object->position.x, object->position.y), "box", describe_box(object->box),
                     "rotation", fb_json_new_number(object->rotation), "properties",
                     describe_properties(object->properties));
}

static bool print_json(FILE *out, const Level *level)
{
    const FB_Level *facts = &level->facts;
    json_t *json = json_pack("{s:s, s:o, s:o, s:o, s:o, s:[], s:[], s:[]}", "kind", level->kind, "name",
                             fb_json_new_text(facts->name), "bounds", describe_box(facts->bounds), "tileSize",
                             fb_json_new_size((int)facts->tileSize.x, (int)facts->tileSize.y), "properties",
                             describe_properties(facts->properties), "levels", "layers", "objects");
    bool ok = json || OUT_OF_MEMORY();
    for (int i = 0; ok && i < level->levelNames.texts.count; i++)
        ok = fb_json_append_to(json, "levels", fb_json_new_text(level->levelNames.texts.items[i]));
    for (int i = 0; ok && i < level->layers.count; i++)
        ok = fb_json_append_to(json, "layers", describe_layer(&level->layers.items[i]));
    for (int i = 0; ok && i < facts->objectCount; i++)
        ok = fb_json_append_to(json, "objects", describe_object(&facts->objects[i]));
    if (ok)
        ok = fb_print_json(out, json);
    json_decref(json);
    return ok;
}

ExitStatus fb_print_level_info(const Invocation *invocation, Inputs *inputs)
{
    Level level;
    bool ok = fb_read_level_input(inputs, invocation->operands[0], fb_option(invocation, "--level"), &level);
    fb_print_problems(invocation->streams.err, &inputs->findings.problems);
    ExitStatus status = ok ? EXIT_DONE : EXIT_BAD_INPUT;
    if (ok && !fb_option(invocation, "--json"))
        print_table(invocation->streams.out, &level);
    else if (ok && !print_json(invocation->streams.out, &level))
        status = fb_bad_input(invocation);
    fb_free_level(&level);
    return status;
}

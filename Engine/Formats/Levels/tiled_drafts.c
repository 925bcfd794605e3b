/* An object as it is written, over its template. */
#include "Formats/Levels/tiled.h"

#include <string.h>

static const ObjectDraft PLAIN_DRAFT = { .name = "", .type = "", .opacity = 1, .visible = true };

/* One number of "0,0 16,-8.5", and the comma or spaces after it. */
static bool parse_coordinate(const char **text, float *coordinate)
{
    char word[64];
    size_t length = strcspn(*text, ", \t\n");
    SDL_strlcpy(word, *text, SDL_min(length + 1, sizeof word));
    *text += length;
    *text += strspn(*text, ", \t\n");
    double number = 0;
    if (!fb_parse_number(word, &number) || number < -MAX_LEVEL_PLACE || number > MAX_LEVEL_PLACE)
        return FAIL("its points have \"%s\", which is not a coordinate", word);
    *coordinate = (float)number;
    return true;
}

static bool read_points(TiledReader *tiled, const Node *object, const char *name, ObjectDraft *draft)
{
    Node shape = fb_child_node(object, name);
    const char *text = shape.xml ? fb_node_text(&shape, "points", "") : "";
    NodeList list = fb_list_nodes(object, "", name);
    int count = fb_count_nodes(list);
    for (const char *at = text; *at; at++)
        count += *at == ',';
    SDL_FPoint *points = ARENA_NEW(&tiled->scratch, SDL_FPoint, count + 1);
    if (!points)
        return fb_fail_at_node(&shape);
    text += strspn(text, " \t\n");
    for (int i = 0; i < count; i++) {
        if (fb_next_node(&list))
            points[i] =
                (SDL_FPoint){ fb_read_tiled_place(&list.node, "x", 0), fb_read_tiled_place(&list.node, "y", 0) };
        else if (!parse_coordinate(&text, &points[i].x) || !parse_coordinate(&text, &points[i].y))
            return fb_fail_at_node(&shape);
    }
    draft->points = points;
    draft->pointCount = count;
    return true;
}

static bool has_child(const Node *node, const char *name)
{
    Node child = fb_child_node(node, name);
    return fb_node_exists(&child) && !json_is_false(child.json.json);
}

static bool read_outline(TiledReader *tiled, const Node *node, ObjectDraft *draft)
{
    if (has_child(node, "ellipse"))
        draft->outline = OUTLINE_ELLIPSE;
    bool isPolygon = has_child(node, "polygon");
    if (!isPolygon && !has_child(node, "polyline"))
        return true;
    draft->outline = isPolygon ? OUTLINE_POLYGON : OUTLINE_LINE;
    return read_points(tiled, node, isPolygon ? "polygon" : "polyline", draft);
}

/* A text object's words are one more property. */
static bool read_words(TiledReader *tiled, const Node *node, ObjectDraft *draft)
{
    Node text = fb_child_node(node, "text");
    if (!fb_node_exists(&text))
        return true;
    FB_Properties others = draft->properties;
    if (!fb_begin_properties(tiled->reader, 1, others, &draft->properties))
        return fb_fail_at_node(node);
    fb_set_property_text(tiled->reader, fb_add_property(tiled->reader, &draft->properties, "text"),
                         text.xml ? text.xml->text : fb_node_text(&text, "text", ""));
    fb_inherit_properties(&draft->properties, others);
    return true;
}

/* Its tile's type and properties come beneath its template's. */
static bool read_tile(TiledReader *tiled, const Node *node, int shift, ObjectDraft *draft)
{
    uint32_t globalId = (uint32_t)fb_node_number(node, "gid", 0, UINT32_MAX, 0);
    if (!globalId)
        return true;
    if (!fb_cell_from_global_id(tiled, globalId, shift, &draft->cell))
        return fb_fail_at_node(node);
    const Tile *tile = fb_tile_of(tiled->tiles, fb_cell_id(draft->cell));
    if (tile && !*draft->type)
        draft->type = tile->type;
    if (tile && !draft->properties.count)
        draft->properties = tile->properties;
    return true;
}

/* What the node has takes the place of what the draft had. */
static bool amend_draft(TiledReader *tiled, const Node *node, ObjectDraft *draft)
{
    const char *name = fb_node_text(node, "name", NULL);
    if (name)
        draft->name = fb_keep_level_text(tiled->reader, name);
    draft->type = fb_read_tiled_type(tiled, node, draft->type);
    draft->size.x = fb_read_tiled_place(node, "width", draft->size.x);
    draft->size.y = fb_read_tiled_place(node, "height", draft->size.y);
    draft->rotation = fb_read_tiled_place(node, "rotation", draft->rotation);
    draft->opacity = (float)fb_node_number(node, "opacity", 0, 1, draft->opacity);
    draft->visible = fb_node_bool(node, "visible", draft->visible);
    return read_outline(tiled, node, draft) && read_words(tiled, node, draft) &&
           fb_read_tiled_properties(tiled, node, draft->properties, &draft->properties);
}

static bool read_template_contents(TiledReader *tiled, const Node *root, bool takesTile, ObjectDraft *draft)
{
    Node tileset = fb_child_node(root, "tileset");
    Node object = fb_child_node(root, "object");
    if (!fb_node_exists(&object))
        return NODE_ERROR(root, "it is not a template: it has no object");
    int shift = 0;
    if (takesTile && fb_node_exists(&tileset)) {
        int firstId = fb_share_tileset(tiled, &tileset);
        if (!firstId)
            return false;
        shift = firstId - fb_node_int(&tileset, "firstgid", 1, MAX_TILE_ID, 1);
    }
    if (takesTile && !read_tile(tiled, &object, shift, draft))
        return false;
    return amend_draft(tiled, &object, draft);
}

static bool read_template_file(TiledReader *tiled, const Node *node, bool takesTile, ObjectDraft *draft)
{
    LevelReader *reader = tiled->reader;
    const char *path = fb_find_level_file(reader, fb_node_text(node, "template", ""), node->document->path);
    if (!path)
        return NODE_ERROR(node, "template: %s", FB_GetError());
    LevelDocument document;
    bool ok = fb_open_level_document(&document, &reader->store->files, path, reader->problems);
    Node root = fb_root_node(&document);
    if (ok && !fb_claim_level_bytes(reader, document.length, 1))
        ok = fb_fail_at_node(node);
    if (ok)
        ok = read_template_contents(tiled, &root, takesTile, draft);
    fb_close_level_document(&document);
    return ok;
}

/* Each is read once. One that fails is kept too, so that its error is listed once. */
static bool read_template(TiledReader *tiled, const Node *node, const char *name, bool takesTile, ObjectDraft *draft)
{
    uint64_t key = fb_extend_key((uintptr_t)node->document->path + takesTile, name, strlen(name));
    uint32_t number = fb_id_map_get(&tiled->templateNumbers, key);
    if (number) {
        *draft = tiled->templates.items[number - 1];
        return true;
    }
    bool ok = read_template_file(tiled, node, takesTile, draft);
    if (!ARRAY_PUSH(tiled->templates, ok ? *draft : PLAIN_DRAFT) ||
        !fb_id_map_set(&tiled->templateNumbers, key, (uint32_t)tiled->templates.count))
        return fb_fail_at_node(node);
    return ok;
}

bool fb_read_object_draft(TiledReader *tiled, const Node *node, bool takesTile, ObjectDraft *draft)
{
    *draft = PLAIN_DRAFT;
    const char *name = fb_node_text(node, "template", NULL);
    if (name && !read_template(tiled, node, name, takesTile, draft))
        return false;
    if (takesTile && !read_tile(tiled, node, 0, draft))
        return false;
    return amend_draft(tiled, node, draft);
}

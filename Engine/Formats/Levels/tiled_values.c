/* What many of Tiled's nodes have: properties, a type, colours and an image. */
#include "Formats/Levels/tiled.h"

static bool read_xml_value(TiledReader *tiled, const Node *node, const char *type, FB_Property *property)
{
    if (fb_same_text(type, "class"))
        return fb_read_tiled_properties(tiled, node, (FB_Properties){ 0 }, &property->members);
    fb_set_property_text(tiled->reader, property, fb_node_text(node, "value", node->xml->text));
    return true;
}

static bool read_value(TiledReader *tiled, const Node *node, FB_Property *property)
{
    const char *type = fb_node_text(node, "type", "string");
    if (fb_same_text(type, "list"))
        return fb_read_tiled_property_list(tiled, fb_list_nodes(node, "item", "value"), (FB_Properties){ 0 },
                                           &property->members);
    if (fb_same_text(type, "object") && !fb_note_reference(tiled->reader, property))
        return fb_fail_at_node(node);
    if (node->xml)
        return read_xml_value(tiled, node, type, property);
    return fb_set_property_json(tiled->reader, property, json_object_get(node->json.json, "value")) ||
           fb_fail_at_node(node);
}

bool fb_read_tiled_property_list(TiledReader *tiled, NodeList list, FB_Properties inherited, FB_Properties *properties)
{
    LevelReader *reader = tiled->reader;
    int count = fb_count_nodes(list);
    if (!fb_begin_properties(reader, count, inherited, properties)) {
        fb_next_node(&list);
        return fb_fail_at_node(&list.node);
    }
    while (fb_next_node(&list)) {
        const Node *node = &list.node;
        FB_Property *property =
            fb_add_property(reader, properties, list.key ? list.key : fb_node_text(node, "name", ""));
        if (list.key && !fb_set_property_json(reader, property, node->json.json))
            return fb_fail_at_node(node);
        if (!list.key && !read_value(tiled, node, property))
            return false;
    }
    fb_inherit_properties(properties, inherited);
    return true;
}

bool fb_read_tiled_properties(TiledReader *tiled, const Node *owner, FB_Properties inherited, FB_Properties *properties)
{
    return fb_read_tiled_property_list(tiled, fb_list_wrapped_nodes(owner, "property", "properties"), inherited,
                                       properties);
}

const char *fb_read_tiled_type(TiledReader *tiled, const Node *node, const char *fallback)
{
    const char *type = fb_node_text(node, "type", "");
    if (!*type)
        type = fb_node_text(node, "class", "");
    return *type ? fb_keep_level_text(tiled->reader, type) : fallback;
}

SDL_Color fb_read_tiled_color(const Node *node, const char *name, SDL_Color fallback)
{
    const char *text = fb_node_text(node, name, "");
    if (*text && !fb_parse_level_color(text, &fallback)) {
        fb_set_error("%s must be a colour such as #80c0ff, but is \"%.40s\"", name, text);
        fb_fail_at_node(node);
    }
    return fallback;
}

float fb_read_tiled_place(const Node *node, const char *name, float fallback)
{
    return (float)fb_node_number(node, name, -MAX_LEVEL_PLACE, MAX_LEVEL_PLACE, fallback);
}

bool fb_read_tiled_image(TiledReader *tiled, const Node *owner, Image **image)
{
    Node element = fb_child_node(owner, "image");
    const Node *node = element.xml ? &element : owner;
    *image = NULL;
    if (element.xml && element.xml->firstChild)
        return NODE_ERROR(node, "an image within the file is not read: save it beside, and name it as the source");
    const char *name = fb_node_text(node, element.xml ? "source" : "image", "");
    if (!*name)
        return true;
    SDL_Color key = fb_read_tiled_color(node, element.xml ? "trans" : "transparentcolor", (SDL_Color){ 0 });
    uint32_t colorKey = (uint32_t)(key.r << 16 | key.g << 8 | key.b);
    if (key.a && !colorKey)
        colorKey = FB_COLOR_KEY_BLACK;
    *image = fb_load_level_image(tiled->reader, name, owner->document->path, colorKey);
    return *image || NODE_ERROR(node, "image: %s", FB_GetError());
}

/*
 * Tiled writes one model in two spellings, XML and JSON. A node is an element of the one or an object of the other, so
 * that the rules are written once. Values are read as json_reading.h reads them, and problems listed at their place.
 */
#ifndef FB_FORMATS_LEVELS_TILED_NODES_H
#define FB_FORMATS_LEVELS_TILED_NODES_H

#include "Formats/Levels/level_document.h"

/* It points to its parent, which must outlast it. One that is absent has no values and no children. */
typedef struct Node {
    const LevelDocument *document;
    const XmlElement *xml;
    JsonAt json;
} Node;

Node fb_root_node(const LevelDocument *document);
Node fb_child_node(const Node *parent, const char *name);

static inline bool fb_node_exists(const Node *node)
{
    return node->xml || node->json.json;
}

/* for (NodeList tiles = fb_list_nodes(tileset, "tile", "tiles"); fb_next_node(&tiles);) ... &tiles.node */
typedef struct NodeList {
    Node node;
    const char *key; /* the node's, if the list is a JSON object, as before Tiled 1.2 */

    const char *element;
    const XmlElement *nextElement;
    JsonAt list;
    int index;
    void *nextMember;
} NodeList;

/* The children with that name in XML, where NULL is any, or the items of that list in JSON. */
NodeList fb_list_nodes(const Node *parent, const char *element, const char *key);

/* Likewise, where XML wraps them in an element that is named as the list is. */
NodeList fb_list_wrapped_nodes(const Node *parent, const char *element, const char *key);
bool fb_next_node(NodeList *list);
int fb_count_nodes(NodeList list);

bool fb_node_require(const Node *node, const char *name);
const char *fb_node_text(const Node *node, const char *name, const char *fallback);
double fb_node_number(const Node *node, const char *name, double low, double high, double fallback);
int fb_node_int(const Node *node, const char *name, int low, int high, int fallback);
bool fb_node_bool(const Node *node, const char *name, bool fallback);
int fb_node_choice(const Node *node, const char *name, const char *const *choices, int fallback);

/* Lists FB_GetError() at the node, and returns false. */
bool fb_fail_at_node(const Node *node);
void fb_warn_at_node(const Node *node);

#endif

#include "Formats/Levels/tiled_nodes.h"

#include "Formats/Xml/xml_reading.h"

Node fb_root_node(const LevelDocument *document)
{
    return (Node){ document, document->xml ? document->xml->root : NULL, document->root };
}

Node fb_child_node(const Node *parent, const char *name)
{
    return (Node){ parent->document, fb_xml_child(parent->xml, name), fb_json_member(&parent->json, name) };
}

NodeList fb_list_nodes(const Node *parent, const char *element, const char *key)
{
    NodeList list = { .node.document = parent->document,
                      .element = element,
                      .nextElement = parent->xml ? parent->xml->firstChild : NULL,
                      .list = fb_json_member(&parent->json, key) };
    list.nextMember = json_object_iter(list.list.json);
    if (!json_is_object(list.list.json))
        fb_json_length(list.list);
    return list;
}

NodeList fb_list_wrapped_nodes(const Node *parent, const char *element, const char *key)
{
    NodeList list = fb_list_nodes(parent, element, key);
    const XmlElement *wrapper = fb_xml_child(parent->xml, key);
    list.nextElement = wrapper ? wrapper->firstChild : NULL;
    return list;
}

bool fb_next_node(NodeList *list)
{
    while (list->nextElement) {
        list->node.xml = list->nextElement;
        list->nextElement = list->nextElement->nextSibling;
        if (!list->element || fb_same_text(list->node.xml->name, list->element))
            return true;
    }
    if (list->nextMember) {
        list->key = json_object_iter_key(list->nextMember);
        list->node.json = fb_json_member(&list->list, list->key);
        list->nextMember = json_object_iter_next(list->list.json, list->nextMember);
        return true;
    }
    if ((size_t)list->index >= json_array_size(list->list.json))
        return false;
    list->node.json = fb_json_element(&list->list, list->index++);
    return true;
}

int fb_count_nodes(NodeList list)
{
    int count = 0;
    while (fb_next_node(&list))
        count++;
    return count;
}

bool fb_node_require(const Node *node, const char *name)
{
    return node->xml ? fb_xml_require(node->xml, name) : fb_json_require(fb_json_member(&node->json, name));
}

const char *fb_node_text(const Node *node, const char *name, const char *fallback)
{
    if (node->xml)
        return fb_xml_text(node->xml, name, fallback);
    return fb_json_text(fb_json_member(&node->json, name), fallback);
}

double fb_node_number(const Node *node, const char *name, double low, double high, double fallback)
{
    if (node->xml)
        return fb_xml_number(node->xml, name, low, high, fallback);
    return fb_json_number(fb_json_member(&node->json, name), low, high, fallback);
}

int fb_node_int(const Node *node, const char *name, int low, int high, int fallback)
{
    if (node->xml)
        return fb_xml_int(node->xml, name, low, high, fallback);
    return fb_json_int(fb_json_member(&node->json, name), low, high, fallback);
}

bool fb_node_bool(const Node *node, const char *name, bool fallback)
{
    if (node->xml)
        return fb_xml_bool(node->xml, name, fallback);
    return fb_json_bool(fb_json_member(&node->json, name), fallback);
}

int fb_node_choice(const Node *node, const char *name, const char *const *choices, int fallback)
{
    if (node->xml)
        return fb_xml_choice(node->xml, name, choices, fallback);
    return fb_json_choice(fb_json_member(&node->json, name), choices, fallback);
}

bool fb_fail_at_node(const Node *node)
{
    if (node->xml)
        fb_xml_error(node->xml, "%s", FB_GetError());
    else
        fb_json_error(node->json, "%s", FB_GetError());
    return false;
}

void fb_warn_at_node(const Node *node)
{
    if (node->xml)
        fb_xml_warning(node->xml, "%s", FB_GetError());
    else
        fb_json_warning(node->json, "%s", FB_GetError());
}

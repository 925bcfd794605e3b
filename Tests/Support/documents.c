#include "Support/documents.h"

#include "Core/text_buffer.h"
#include "Editor/Model/editing.h"

#include <stdlib.h>

const char BUSY_BANK[] =
    "{" SHEET ", 'studio': {'keep': 1}, 'defaultAnimation': 'a', 'sequences': ["
    "{'name': 'a', 'spritesheetId': 's', 'frameCount': 4, 'frameDurations': [0.1, 0.2, 0.3, 0.4], 'mood': 'calm',"
    " 'sockets': {'hand': [[0, 0], [1, 1], [2, 2], [3, 3]]}, 'events': [{'frame': 1, 'endFrame': 3, 'type': 'hitbox',"
    " 'data': {'boxes': [{'w': 1, 'h': 1}, {'w': 2, 'h': 2}, {'w': 3, 'h': 3}]}}]},"
    "{'name': 'b', 'spritesheetId': 's', 'cells': [5, 4], 'loop': false, 'nextAnimation': 'a',"
    " 'animsToBlock': ['*', '!a'], 'events': [{'endFrame': 1, 'type': 'cancel', 'dataJson': '{\\'allow\\': "
    "[\\'a\\']}'}]}],"
    "'graph': {'defaultState': 'a', 'parameters': {'speed': 0}, 'states': ['a', {'name': 'b', 'switchesTo': ['a']}],"
    " 'transitions': [{'fromState': 'a', 'to': 'b', 'conditions': [{'parameter': 'speed', 'op': 'Greater', 'value': "
    "1}]}]}}";

static void close_document(void *document)
{
    fb_close_document(document);
}

Document *kept(Document *document)
{
    assert_ok(document);
    defer(close_document, document);
    return document;
}

Document *opened(const char *path)
{
    return kept(fb_open_document(path, (DocumentOptions){ 0 }));
}

Document *document_of(const char *json)
{
    return opened(write_bank("bank.json", json));
}

const char *json_of(const Document *document, Part part)
{
    char *text =
        json_dumps(fb_part_json(document->bank.json, part), JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    assert_ok(text);
    defer(free, text);
    for (char *quote = strchr(text, '"'); quote; quote = strchr(quote, '"'))
        *quote = '\'';
    return text;
}

const char *problems_of(Document *document)
{
    enum { CAPACITY = 8192 };
    char *text = fb_allocate(CAPACITY, 1);
    defer(SDL_free, text);
    TextBuffer buffer = fb_text_buffer(text, CAPACITY);
    ProblemList list = fb_document_problems(document);
    for (int i = 0; i < list.count; i++)
        fb_append(&buffer, "%s: %s\n", fb_place_text(&list.items[i].problem.place).text, list.items[i].problem.message);
    return text;
}

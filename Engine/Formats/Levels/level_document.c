#include "Formats/Levels/level_document.h"

#include "Core/text_buffer.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/text_decoding.h"
#include "Image/decode.h"

#include <string.h>

#define SPACES " \t\n"

/* In the tree, such a list has two items: this mark, and the offset of its text. */
#define LONG_LIST_MARK "\"@\""

static const char *const LONG_LIST_KEYS[] = { "\"data\"", "\"intGridCsv\"", "\"gridTiles\"", "\"autoLayerTiles\"" };

static const char *after_string(const char *quote)
{
    const char *at = quote + 1;
    while (*at && *at != '"')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return at + (*at == '"');
}

/* What follows the "[", if the string at `quote` is the key of a long list. */
static const char *find_list_start(const char *quote, const char *after)
{
    bool isKey = false;
    for (size_t i = 0; i < SDL_arraysize(LONG_LIST_KEYS); i++)
        isKey |= strncmp(quote, LONG_LIST_KEYS[i], strlen(LONG_LIST_KEYS[i])) == 0;
    if (!isKey)
        return NULL;
    after += strspn(after, SPACES);
    if (*after != ':')
        return NULL;
    after += 1 + strspn(after + 1, SPACES);
    return *after == '[' ? after + 1 : NULL;
}

/* Its "]", or the text's end. Counts the lines on the way. */
static const char *find_list_end(const char *at, int *lines)
{
    for (int depth = 1; *at; at++) {
        depth += (*at == '[') - (*at == ']');
        *lines += *at == '\n';
        if (!depth)
            break;
    }
    return at;
}

/* Line ends stay, so that the parser's line numbers are true. */
static void write_without_long_lists(const char *text, TextBuffer *out)
{
    const char *copied = text;
    for (const char *at = strchr(text, '"'); at; at = strchr(at, '"')) {
        const char *quote = at;
        at = after_string(quote);
        const char *start = find_list_start(quote, at);
        if (!start)
            continue;
        int lines = 0;
        at = find_list_end(start, &lines);
        fb_append(out, "%.*s" LONG_LIST_MARK ",%d", (int)(start - copied), copied, (int)(start - text));
        while (lines--)
            fb_append(out, "\n");
        copied = at;
    }
    fb_append(out, "%s", copied);
}

static json_t *parse_json(const LevelDocument *document, Problems *problems)
{
    TextBuffer measured = fb_text_buffer(NULL, 0);
    write_without_long_lists(document->text, &measured);
    char *text = fb_allocate(measured.length + 1, 1);
    if (!text) {
        fb_report_failure(problems, document->path, NULL);
        return NULL;
    }
    TextBuffer out = fb_text_buffer(text, measured.length + 1);
    write_without_long_lists(document->text, &out);
    json_t *json = fb_parse_json(text, document->path, problems);
    SDL_free(text);
    return json;
}

static bool read_text(LevelDocument *document, const Files *files)
{
    size_t size = 0;
    void *bytes = fb_read_file(files, document->path, &size);
    if (bytes && fb_check_not_lfs_pointer(bytes, size))
        document->text = fb_decode_text(bytes, size);
    SDL_free(bytes);
    if (!document->text)
        return false;
    document->length = (int)strlen(document->text);
    if (fb_looks_like_xml(document->text) || fb_looks_like_json(document->text))
        return true;
    return FAIL(*document->text ? "it is neither XML nor JSON, so it is not from Tiled or LDtk" : "the file is empty");
}

bool fb_open_level_document(LevelDocument *document, const Files *files, const char *path, Problems *problems)
{
    *document = (LevelDocument){ .path = path };
    if (!read_text(document, files)) {
        fb_report_failure(problems, path, NULL);
        return false;
    }
    if (fb_looks_like_xml(document->text))
        document->xml = fb_parse_xml(document->text, path, problems);
    else
        document->root = fb_json_root(parse_json(document, problems), path, problems);
    return document->xml || document->root.json;
}

void fb_close_level_document(LevelDocument *document)
{
    fb_free_xml(document->xml);
    json_decref(document->root.json);
    SDL_free(document->text);
    *document = (LevelDocument){ 0 };
}

const char *fb_long_list_text(const LevelDocument *document, JsonAt list)
{
    /* A key that is spelled with escapes keeps its list, and that could hold any number. */
    json_int_t offset = json_integer_value(json_array_get(list.json, 1));
    if (!json_is_string(json_array_get(list.json, 0)) || offset < 1 || offset > document->length)
        return NULL;
    return document->text + offset;
}

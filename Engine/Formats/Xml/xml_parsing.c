#include "Formats/Xml/xml_parsing.h"

#include "Formats/text_decoding.h"

#include <expat.h>
#include <string.h>

#define SPACES " \t\n"

typedef struct OpenElement {
    XmlElement *element, *lastChild;
    int textStart;
} OpenElement;

typedef struct TreeBuilder {
    XML_Parser parser;
    XmlDocument *document;
    OpenElement open[MAX_XML_DEPTH];
    int depth, nodeCount;
    int skippedLines;
    ARRAY(char) text; /* of the open elements, the outermost first */
    bool stopped;     /* by us, with the error set. expat may still call a handler or two */
} TreeBuilder;

bool fb_looks_like_xml(const char *text)
{
    return text[strspn(text, SPACES)] == '<';
}

static int current_line(const TreeBuilder *builder)
{
    return builder->skippedLines + (int)XML_GetCurrentLineNumber(builder->parser);
}

static void stop(TreeBuilder *builder)
{
    fb_prefix_error("line %d", current_line(builder));
    builder->stopped = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static const char *shared_name(XmlDocument *document, const char *name)
{
    return fb_name_text(&document->names, fb_add_name(&document->names, name));
}

static XmlElement *new_element(XmlDocument *document, const char *name, const char **pairs, int attributeCount)
{
    XmlElement *element = ARENA_NEW(&document->arena, XmlElement, 1);
    XmlAttribute *attributes = ARENA_NEW(&document->arena, XmlAttribute, attributeCount);
    if (!element || !attributes)
        return NULL;
    for (int i = 0; i < attributeCount; i++, pairs += 2) {
        attributes[i] = (XmlAttribute){ shared_name(document, pairs[0]), fb_arena_string(&document->arena, pairs[1]) };
        if (!attributes[i].name || !attributes[i].value)
            return NULL;
    }
    *element = (XmlElement){ shared_name(document, name), "", attributes, attributeCount, .document = document };
    return element->name ? element : NULL;
}

static bool open_element(TreeBuilder *builder, const char *name, const char **pairs)
{
    int attributeCount = fb_list_length(pairs) / 2;
    builder->nodeCount += 1 + attributeCount;
    if (builder->nodeCount > MAX_XML_NODES)
        return FAIL("it has more than the limit of %d elements and attributes", MAX_XML_NODES);
    if (builder->depth == MAX_XML_DEPTH)
        return FAIL("it is nested deeper than the limit of %d levels", MAX_XML_DEPTH);
    XmlElement *element = new_element(builder->document, name, pairs, attributeCount);
    if (!element)
        return false;
    element->line = current_line(builder);

    if (builder->depth == 0) {
        builder->document->root = element;
    } else {
        OpenElement *parent = &builder->open[builder->depth - 1];
        if (parent->lastChild)
            parent->lastChild->nextSibling = element;
        else
            parent->element->firstChild = element;
        parent->lastChild = element;
    }
    builder->open[builder->depth++] = (OpenElement){ element, NULL, builder->text.count };
    return true;
}

static bool close_element(TreeBuilder *builder)
{
    const OpenElement *closed = &builder->open[--builder->depth];
    if (!ARRAY_PUSH(builder->text, '\0'))
        return false;
    builder->text.count = closed->textStart;
    const char *text = builder->text.items + closed->textStart;
    if (text[strspn(text, SPACES)])
        closed->element->text = fb_arena_string(&builder->document->arena, text);
    return closed->element->text != NULL;
}

static void XMLCALL on_start(void *data, const char *name, const char **pairs)
{
    TreeBuilder *builder = data;
    if (!builder->stopped && !open_element(builder, name, pairs))
        stop(builder);
}

static void XMLCALL on_end(void *data, const char *name)
{
    (void)name;
    TreeBuilder *builder = data;
    if (!builder->stopped && !close_element(builder))
        stop(builder);
}

static void XMLCALL on_text(void *data, const char *text, int length)
{
    TreeBuilder *builder = data;
    if (builder->stopped || length == 0)
        return;
    if (!ARRAY_RESERVE(builder->text, builder->text.count + length)) {
        stop(builder);
        return;
    }
    memcpy(builder->text.items + builder->text.count, text, (size_t)length);
    builder->text.count += length;
}

static void XMLCALL on_doctype(void *data, const char *name, const char *system, const char *id, int hasDeclarations)
{
    (void)name, (void)system, (void)id;
    if (!hasDeclarations)
        return;
    fb_set_error("its DOCTYPE has declarations in [ ], which are not read: write the entities out, and remove it");
    stop(data);
}

static const char *explain(enum XML_Error error, const char *text)
{
    if (strstr(text, "\n<<<<<<< "))
        return ": it has the marks of a merge conflict";
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
        return ": the file is cut short, or an element is not closed";
    if (error == XML_ERROR_INVALID_TOKEN || error == XML_ERROR_UNDEFINED_ENTITY)
        return ": values need straight quotes, and & and < in them are written &amp; and &lt;";
    return "";
}

static bool run_parser(TreeBuilder *builder, const char *text)
{
    /* XML allows nothing before its declaration, but people leave blank lines there. */
    const char *start = text + strspn(text, SPACES);
    builder->skippedLines = fb_line_number(text, start) - 1;
    XML_SetUserData(builder->parser, builder);
    XML_SetElementHandler(builder->parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder->parser, on_text);
    XML_SetStartDoctypeDeclHandler(builder->parser, on_doctype);
    if (XML_Parse(builder->parser, start, (int)strlen(start), XML_TRUE) == XML_STATUS_OK)
        return true;
    if (builder->stopped)
        return false;
    enum XML_Error error = XML_GetErrorCode(builder->parser);
    return FAIL("line %d: it is not valid XML: %s%s", current_line(builder), XML_ErrorString(error),
                explain(error, text));
}

/* expat reports some failed allocations as faults of the text, so they are counted here. */
static void *reallocate(void *memory, size_t size)
{
    void *grown = SDL_realloc(memory, size);
    if (!grown)
        fb_set_memory_error();
    return grown;
}

static void *allocate(size_t size)
{
    return reallocate(NULL, size);
}

static void release(void *memory)
{
    SDL_free(memory);
}

static bool build_tree(XmlDocument *document, const char *text)
{
    static const XML_Memory_Handling_Suite MEMORY = { allocate, reallocate, release };
    /* The text is UTF-8 by now, whatever its declaration says. */
    TreeBuilder builder = { .parser = XML_ParserCreate_MM("UTF-8", &MEMORY, NULL), .document = document };
    if (!builder.parser)
        return OUT_OF_MEMORY();
    bool ok = run_parser(&builder, text);
    XML_ParserFree(builder.parser);
    ARRAY_FREE(builder.text);
    return ok;
}

XmlDocument *fb_parse_xml(const char *text, const char *file, Problems *problems)
{
    MemoryMark mark = fb_mark_memory();
    XmlDocument *document = NEW(XmlDocument);
    bool ok = false;
    if (document) {
        document->file = fb_arena_string(&document->arena, file);
        document->problems = problems;
        ok = build_tree(document, text);
    }
    if (fb_check_memory(mark) && ok)
        return document;
    fb_report_failure(problems, file, NULL);
    fb_free_xml(document);
    return NULL;
}

void fb_free_xml(XmlDocument *document)
{
    if (!document)
        return;
    fb_free_names(&document->names);
    fb_free_arena(&document->arena);
    SDL_free(document);
}

#include "Formats/Xml/xml_reading.h"
#include "Support/failing_allocations.h"

#include <string.h>

static Problems problems;

static void free_document(void *document)
{
    fb_free_xml(document);
    fb_free_problems(&problems);
}

/* NULL, with FB_GetError() set, if it is refused. */
static const XmlElement *root_of(const char *text)
{
    fb_free_problems(&problems);
    XmlDocument *document = fb_parse_xml(text, "a.xml", &problems);
    defer(free_document, document);
    return fb_has_no_errors(&problems) ? document->root : NULL;
}

static const char *repeated(const char *start, const char *part, size_t count)
{
    size_t startLength = strlen(start), partLength = strlen(part);
    char *text = fb_allocate(startLength + count * partLength + 1, 1);
    defer(SDL_free, text);
    memcpy(text, start, startLength + 1);
    for (size_t i = 0; i < count; i++)
        memcpy(text + startLength + i * partLength, part, partLength + 1);
    return text;
}

TEST(xml_becomes_a_tree_with_text_and_lines)
{
    const XmlElement *root = root_of("\n<?xml version='1.0' encoding='UTF-16'?><!DOCTYPE map SYSTEM 'map.dtd'>\n"
                                     "<map name='a &amp; \xC3\xA9'> <!-- <b/> -->\n"
                                     "<b>1,<c>x</c><![CDATA[<2>]]></b> <d/>\n<b/></map>");
    assert_string_equal(fb_xml_text(root, "name", NULL), "a & \xC3\xA9");
    assert_string_equal(root->text, "");
    const XmlElement *first = fb_xml_child(root, "b");
    assert_string_equal(first->text, "1,<2>");
    assert_string_equal(first->firstChild->text, "x");
    assert_int_equal(first->line, 4);
    assert_int_equal(fb_xml_next(first, "b")->line, 5);
    assert_null(fb_xml_next(fb_xml_next(first, "b"), "b"));
    assert_int_equal(fb_xml_int(fb_xml_child(root, "absent"), "x", 0, 9, 7), 7);
}

TEST(a_wrong_xml_attribute_reads_as_the_fallback_and_is_listed_at_its_line)
{
    const XmlElement *root = root_of("\n<a n=' 3.0' half='1.5' on='1' side='Left'/>");
    assert_int_equal(fb_xml_int(root, "n", 0, 9, 0), 3);
    assert_near(fb_xml_number(root, "half", 0, 9, 0), 1.5);
    assert_true(fb_xml_bool(root, "on", false));
    assert_int_equal(fb_xml_choice(root, "side", FB_LIST("right", "left"), 0), 1);
    assert_int_equal(problems.errorCount, 0);

    assert_int_equal(fb_xml_int(root, "half", 0, 9, 7), 7);
    assert_false(fb_xml_require(root, "x"));
    assert_fails(fb_has_no_errors(&problems), "a.xml: line 2: half of <a>: it must be a whole number", "first of 2");
}

TEST(wrong_xml_is_refused_at_its_line)
{
    assert_fails(root_of("<a>\n<b>\n</a>"), "line 3", "mismatched tag");
    assert_fails(root_of("<a>\n<b x='1"), "line 2", "cut short");
    assert_fails(root_of("<a x='R&D'/>"), "line 1", "&amp;");
    assert_fails(root_of("<!DOCTYPE a [<!ENTITY e 'ee'>]><a>&e;</a>"), "DOCTYPE");
    assert_fails(root_of(repeated("", "<a>", MAX_XML_DEPTH + 1)), "limit of 64 levels");
    const char *element = "<b a='' b='' c='' d='' e='' f='' g='' h='' i=''/>";
    assert_fails(root_of(repeated("<a>", element, MAX_XML_NODES / 10)), "limit of 2000000 elements");
}

static bool parse_and_read(void)
{
    Problems found = { 0 };
    XmlDocument *document = fb_parse_xml("<a x='1'>text<b y='2'/></a>", "a.xml", &found);
    if (document) {
        int y = fb_xml_int(document->root->firstChild, "y", 0, 9, 0);
        assert_true(y == 2 || found.errorCount);
    }
    bool ok = fb_has_no_errors(&found);
    assert_true(document || !ok);
    fb_free_xml(document);
    fb_free_problems(&found);
    return ok;
}

TEST(xml_fails_cleanly_without_memory)
{
    assert_true(fail_each_allocation(parse_and_read) > 10);
}

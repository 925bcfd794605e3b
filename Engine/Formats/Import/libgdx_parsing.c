#include "Formats/Import/libgdx_parsing.h"

#include "Formats/Import/plain_frames.h"
#include "Image/pixels.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#define BLANKS " \t"

/* What the next line of keys describes. */
typedef enum Subject { SUBJECT_NONE, SUBJECT_PAGE, SUBJECT_REGION } Subject;

typedef struct Entry {
    const char *key;
    char *values;
} Entry;

bool fb_looks_like_gdx_atlas(const char *text)
{
    text += strspn(text, BLANKS "\n");
    text += strcspn(text, ":\n");
    if (*text != '\n')
        return false;
    text += 1 + strspn(text + 1, BLANKS);
    for (const char *const *key = FB_LIST("size:", "format:", "filter:", "repeat:", "pma:"); *key; key++)
        if (strncmp(text, *key, strlen(*key)) == 0)
            return true;
    return false;
}

static char *trim(char *text)
{
    text += strspn(text, BLANKS);
    char *end = text + strlen(text);
    while (end > text && strchr(BLANKS, end[-1]))
        *--end = '\0';
    return text;
}

/* Ends the text at the first such character, and gives what follows it; NULL if there is none. */
static char *cut_at(char *text, char character)
{
    char *found = strchr(text, character);
    if (!found)
        return NULL;
    *found = '\0';
    return found + 1;
}

/* `into` ends with NULL. */
static bool read_numbers(Entry entry, int low, int high, int *const *into)
{
    int wanted = 0;
    while (into[wanted])
        wanted++;
    int count = 0;
    for (char *value = entry.values, *rest = NULL; value; value = rest, count++) {
        rest = cut_at(value, ',');
        double number = 0;
        if (!fb_parse_number(value, &number) || number != floor(number) || number < low || number > high)
            return FAIL("%s: \"%.40s\" is not a whole number from %d to %d", entry.key, trim(value), low, high);
        if (count < wanted)
            *into[count] = (int)number;
    }
    return count == wanted ||
           FAIL("%s: it has %d number%s, and needs %d", entry.key, count, count > 1 ? "s" : "", wanted);
}

#define READ_NUMBERS(entry, low, high, ...) read_numbers(entry, low, high, (int *const[]){ __VA_ARGS__, NULL })

static bool read_rotation(Entry entry, GdxRegion *region)
{
    static const int DEGREES[] = { 0, 90, 0, 90, 180, 270 };
    int choice = fb_find_choice(entry.values, FB_LIST("false", "true", "0", "90", "180", "270"));
    if (choice < 0 || *entry.values == '-')
        return FAIL("rotate: it must be true, false, 90, 180 or 270, but is \"%.40s\"", entry.values);
    region->degrees = DEGREES[choice];
    return true;
}

/* Any other key, such as a nine-patch's `split` and `pad`, is passed over, as libGDX allows. */
static bool read_region_entry(Entry entry, GdxRegion *region)
{
    enum { MOST = MAX_IMAGE_SIDE };
    SDL_Rect *bounds = &region->bounds;
    bool isBounds = fb_same_text(entry.key, "bounds");
    region->hasCorner |= isBounds || fb_same_text(entry.key, "xy");
    region->hasSize |= isBounds || fb_same_text(entry.key, "size");
    if (isBounds)
        return READ_NUMBERS(entry, 0, MOST, &bounds->x, &bounds->y, &bounds->w, &bounds->h);
    if (fb_same_text(entry.key, "xy"))
        return READ_NUMBERS(entry, 0, MOST, &bounds->x, &bounds->y);
    if (fb_same_text(entry.key, "size"))
        return READ_NUMBERS(entry, 0, MOST, &bounds->w, &bounds->h);
    if (fb_same_text(entry.key, "offsets"))
        return READ_NUMBERS(entry, -MOST, MOST, &region->offset.x, &region->offset.y, &region->size.x, &region->size.y);
    if (fb_same_text(entry.key, "offset"))
        return READ_NUMBERS(entry, -MOST, MOST, &region->offset.x, &region->offset.y);
    if (fb_same_text(entry.key, "orig"))
        return READ_NUMBERS(entry, 0, MOST, &region->size.x, &region->size.y);
    if (fb_same_text(entry.key, "index"))
        return READ_NUMBERS(entry, -1, INT_MAX, &region->index);
    return fb_same_text(entry.key, "rotate") ? read_rotation(entry, region) : true;
}

static bool read_page_entry(Entry entry, GdxPage *page)
{
    if (fb_same_text(entry.key, "pma"))
        page->premultiplied = fb_same_text(entry.values, "true");
    if (fb_list_has(FB_LIST("xy", "bounds", "rotate"), entry.key))
        return FAIL("%s is a region's key, but the blank line before \"%.80s\" makes that a page", entry.key,
                    page->image);
    return true;
}

static bool begin_page(GdxAtlas *atlas, const char *image, int line)
{
    if (atlas->pages.count == MAX_GDX_PAGES)
        return FAIL("it has more than the limit of %d pages", MAX_GDX_PAGES);
    return ARRAY_PUSH(atlas->pages, (GdxPage){ .image = image, .line = line });
}

static bool begin_region(GdxAtlas *atlas, const char *name, int line)
{
    GdxRegion region = { .name = name, .line = line, .page = atlas->pages.count - 1, .index = -1 };
    return fb_check_import_frames(atlas->regions.count + 1) && ARRAY_PUSH(atlas->regions, region);
}

static bool read_line(GdxAtlas *atlas, char *text, int line, Subject *subject)
{
    if (!*text) {
        *subject = SUBJECT_NONE;
        return true;
    }
    char *values = cut_at(text, ':');
    if (!values) {
        *subject = *subject == SUBJECT_NONE ? SUBJECT_PAGE : SUBJECT_REGION;
        return *subject == SUBJECT_PAGE ? begin_page(atlas, text, line) : begin_region(atlas, text, line);
    }
    Entry entry = { trim(text), trim(values) };
    if (*subject == SUBJECT_REGION)
        return read_region_entry(entry, &atlas->regions.items[atlas->regions.count - 1]);
    if (*subject == SUBJECT_PAGE)
        return read_page_entry(entry, &atlas->pages.items[atlas->pages.count - 1]);
    /* The newer layout allows keys of any kind before the first page. */
    return atlas->pages.count == 0 || FAIL("a page's image must be named after a blank line");
}

static bool check_region(const GdxRegion *region)
{
    if (!region->hasCorner || !region->hasSize)
        return FAIL(
            "line %d: \"%.80s\" has no bounds, nor xy and size. If it is a page, it needs a blank line before it",
            region->line, region->name);
    if (region->size.x < 0 || region->size.y < 0)
        return FAIL("line %d: \"%.80s\" has a negative size in its offsets", region->line, region->name);
    return true;
}

bool fb_parse_gdx_atlas(const char *text, GdxAtlas *atlas)
{
    atlas->text = fb_copy_string(text);
    if (!atlas->text)
        return false;
    Subject subject = SUBJECT_NONE;
    int line = 1;
    for (char *at = atlas->text, *rest = NULL; at; at = rest, line++) {
        rest = cut_at(at, '\n');
        if (!read_line(atlas, trim(at), line, &subject))
            return FAIL_IN("line %d", line);
    }
    for (int i = 0; i < atlas->regions.count; i++)
        if (!check_region(&atlas->regions.items[i]))
            return false;
    return atlas->regions.count > 0 || FAIL("it has no regions");
}

void fb_free_gdx_atlas(GdxAtlas *atlas)
{
    ARRAY_FREE(atlas->pages);
    ARRAY_FREE(atlas->regions);
    SDL_free(atlas->text);
}

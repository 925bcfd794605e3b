#include "Formats/Import/aseprite_sheet.h"

#include "Core/paths.h"
#include "Formats/Import/plain_frames.h"

#include <string.h>

/* A sprite has at most 65,535 frames. A name is searched only so far. */
enum { MAX_NUMBER_DIGITS = 5, MAX_MENTION_LENGTH = 255, MAX_WORD_EDGES = 32 };

static bool is_separator(char character)
{
    return character && strchr(" _-.:/\\#@|,;", character);
}

static int trimmed_length(const char *text, int length)
{
    while (length > 0 && is_separator(text[length - 1]))
        length--;
    return length;
}

static char *copy_start(ExportedSheet *sheet, const char *text, int length)
{
    char *copy = ARENA_NEW(&sheet->arena, char, length + 1);
    return copy ? memcpy(copy, text, (size_t)length) : NULL;
}

/* A tag of one frame has no number after it, so the 2 of "hero #attack2.aseprite" is the tag's. */
static bool ends_in_tag(const ExportedSheet *sheet, const char *text, NameParts parts)
{
    const char *mark = strrchr(text, '#');
    if (!mark || mark >= parts.digits)
        return false;
    return fb_find_name(&sheet->tagNames, mark + 1) || !is_separator(text[parts.stemLength]);
}

bool fb_is_usual_frame_name(const char *text)
{
    return fb_has_extension(text, "aseprite") || fb_has_extension(text, "ase");
}

FrameName fb_parse_frame_name(ExportedSheet *sheet, const char *text)
{
    FrameName name = { .number = -1, .isUsual = fb_is_usual_frame_name(text) };
    int length = name.isUsual ? (int)(strrchr(text, '.') - text) : (int)strlen(text);
    char *stem = copy_start(sheet, text, trimmed_length(text, length));
    name.stem = stem;
    if (!stem)
        return name;
    NameParts parts = fb_split_frame_name(stem);
    if (name.isUsual && ends_in_tag(sheet, stem, parts))
        return name;
    if (parts.digitCount > 0 && parts.digitCount <= MAX_NUMBER_DIGITS)
        name.number = (int)SDL_strtol(parts.digits, NULL, 10);
    stem[trimmed_length(stem, parts.stemLength)] = '\0';

    size_t leadingDigits = strspn(stem, "0123456789");
    if (parts.digitCount == 0 && leadingDigits > 0 && leadingDigits <= MAX_NUMBER_DIGITS &&
        is_separator(stem[leadingDigits])) {
        name.number = (int)SDL_strtol(stem, NULL, 10);
        name.stem = stem + leadingDigits + 1;
    }
    return name;
}

static bool is_letter(unsigned char character)
{
    return character >= 0x80 || SDL_isalpha(character);
}

static bool is_word_edge(unsigned char before, unsigned char after, bool splitsNumbers)
{
    if (is_letter(before) && is_letter(after))
        return SDL_islower(before) && SDL_isupper(after);
    return splitsNumbers || !SDL_isdigit(before) || !SDL_isdigit(after);
}

int fb_find_mentions(const Names *names, const char *text, bool splitsNumbers, Mention mentions[MAX_MENTIONS])
{
    /* From the end, since what comes first may be a long path. */
    int edges[MAX_WORD_EDGES] = { (int)strlen(text) };
    int edgeCount = 1;
    for (int at = edges[0] - 1; at >= 0 && edgeCount < MAX_WORD_EDGES; at--)
        if (at == 0 || is_word_edge((unsigned char)text[at - 1], (unsigned char)text[at], splitsNumbers))
            edges[edgeCount++] = at;

    int count = 0;
    char part[MAX_MENTION_LENGTH + 1];
    for (int first = edgeCount - 1; first > 0; first--) {
        for (int last = first - 1; last >= 0 && count < MAX_MENTIONS; last--) {
            Mention mention = { .start = edges[first], .end = edges[last] };
            size_t length = (size_t)(mention.end - mention.start);
            if (length > MAX_MENTION_LENGTH)
                break;
            memcpy(part, text + mention.start, length);
            part[length] = '\0';
            mention.name = fb_find_name(names, part);
            if (mention.name)
                mentions[count++] = mention;
        }
    }
    return count;
}

bool fb_is_bracketed(const char *text, Mention mention)
{
    return mention.start > 0 && text[mention.start - 1] == '(' && text[mention.end] == ')';
}

const char *fb_without_mention(ExportedSheet *sheet, const char *text, Mention mention)
{
    int brackets = fb_is_bracketed(text, mention);
    int length = trimmed_length(text, mention.start - brackets);
    const char *rest = text + mention.end + brackets;
    while (length == 0 && is_separator(*rest))
        rest++;
    const char *between = length > 0 && *rest && !is_separator(*rest) ? " " : "";
    char *joined = fb_format("%.*s%s%s", length, text, between, rest);
    const char *kept = fb_arena_string(&sheet->arena, joined);
    SDL_free(joined);
    return kept;
}

bool fb_tag_begins_sprite(const Timeline *timeline, int tag)
{
    const Tag *at = &timeline->tags.items[tag];
    return tag > 0 && (at->from < at[-1].from || (at->from == at[-1].from && at->to > at[-1].to));
}

int fb_count_sprite_starts(const Timeline *timeline)
{
    int starts = 0;
    for (int i = 0; i < timeline->tags.count; i++)
        starts += fb_tag_begins_sprite(timeline, i);
    return starts;
}

int fb_last_tagged_frame(const Timeline *timeline)
{
    int last = -1;
    for (int i = 0; i < timeline->tags.count; i++)
        last = SDL_max(last, timeline->tags.items[i].to);
    return last;
}

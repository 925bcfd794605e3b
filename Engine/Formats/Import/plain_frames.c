#include "Formats/Import/plain_frames.h"

#include "Animation/Set/source.h"
#include "Core/error.h"
#include "Core/paths.h"

#include <string.h>

enum { PLAIN_FPS = 12 };

static const char *const READ_EXTENSIONS[] = { "png", "jpg", "jpeg", "bmp", "gif", "webp", "qoi", "tga", NULL };

/* What else a packer takes in, and leaves in its frames' names. */
static const char *const OTHER_EXTENSIONS[] = { "psd", "tif", "tiff", "svg", "swf", "ase", "aseprite", NULL };

bool fb_check_import_frames(int64_t count)
{
    return count <= MAX_ANIMATION_FRAMES || FAIL("it has more than the limit of %d frames", MAX_ANIMATION_FRAMES);
}

json_t *fb_import_plain_sequence(Import *import, const char *name, const char *sheetId)
{
    json_t *sequence = fb_import_sequence(import, name);
    bool ok = sequence && (!sheetId || fb_json_set(sequence, "spritesheetId", json_string_nocheck(sheetId))) &&
              fb_json_set(sequence, "frameDuration", json_real(1.0 / PLAIN_FPS)) &&
              fb_json_set(sequence, "loop", json_true());
    return ok ? sequence : NULL;
}

bool fb_has_image_extension(const char *name)
{
    return fb_has_any_extension(name, READ_EXTENSIONS);
}

NameParts fb_split_frame_name(const char *name)
{
    /* Any other ending is part of the name: "hero.idle", "walk.003". */
    bool hasExtension = fb_has_image_extension(name) || fb_has_any_extension(name, OTHER_EXTENSIONS);
    const char *end = hasExtension ? strrchr(name, '.') : name + strlen(name);

    bool bracketed = end > name && end[-1] == ')';
    const char *digitsEnd = end - bracketed;
    const char *digits = digitsEnd;
    while (digits > name && SDL_isdigit((unsigned char)digits[-1]))
        digits--;
    if (digits == digitsEnd || (bracketed && (digits == name || digits[-1] != '(')))
        return (NameParts){ .stemLength = (int)(end - name), .digits = end };

    const char *stemEnd = digits - bracketed;
    while (stemEnd > name && strchr("_-. /\\", stemEnd[-1]))
        stemEnd--;
    while (*digits == '0' && digits + 1 < digitsEnd)
        digits++;
    return (NameParts){ (int)(stemEnd - name), digits, (int)(digitsEnd - digits) };
}

static int compare_digits(NameParts a, NameParts b)
{
    return a.digitCount != b.digitCount ? a.digitCount - b.digitCount
                                        : memcmp(a.digits, b.digits, (size_t)a.digitCount);
}

int fb_compare_frame_numbers(const char *a, const char *b)
{
    return compare_digits(fb_split_frame_name(a), fb_split_frame_name(b));
}

typedef struct Member {
    uint32_t group; /* the stem's number, so groups keep the order in which they first appear */
    NameParts parts;
    int index;
} Member;

static int compare_members(const void *first, const void *second)
{
    const Member *a = first;
    const Member *b = second;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    int order = compare_digits(a->parts, b->parts);
    return order ? order : a->index - b->index;
}

static bool sort_into_groups(const NamedFrame *frames, int count, Names *stems, Member *members)
{
    for (int i = 0; i < count; i++) {
        NameParts parts = fb_split_frame_name(frames[i].name);
        char *stem = fb_format("%.*s", parts.stemLength, frames[i].name);
        members[i] = (Member){ stem ? fb_add_name(stems, stem) : 0, parts, i };
        SDL_free(stem);
        if (!members[i].group)
            return false;
    }
    SDL_qsort(members, (size_t)count, sizeof *members, compare_members);
    return true;
}

bool fb_import_numbered_frames(Import *import, const NamedFrame *frames, int count, const char *sheetId)
{
    Names stems = { 0 };
    Member *members = fb_allocate((size_t)count, sizeof *members);
    bool ok = members && sort_into_groups(frames, count, &stems, members);

    json_t *sequence = NULL;
    for (int i = 0; ok && i < count; i++) {
        const NamedFrame *frame = &frames[members[i].index];
        if (i == 0 || members[i].group != members[i - 1].group)
            sequence = fb_import_plain_sequence(import, fb_name_text(&stems, members[i].group), sheetId);
        else if (compare_digits(members[i].parts, members[i - 1].parts) == 0)
            fb_json_warning(import->root, "\"%s\" and \"%s\" have the same number, and are both frames of \"%s\"",
                            frames[members[i - 1].index].name, frame->name, fb_name_text(&stems, members[i].group));
        ok = sequence && fb_json_append_to(sequence, "frames", json_incref(frame->frame));
    }
    SDL_free(members);
    fb_free_names(&stems);
    return ok;
}

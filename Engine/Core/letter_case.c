#include "Core/letter_case.h"

#include "Core/paths.h"
#include "Core/platform.h"
#include "Core/utf8.h"

#include <string.h>

/* Latin, Greek and Cyrillic, where both cases are as long in UTF-8, so that a respelled name keeps its length. */
static uint32_t lower_letter(uint32_t code)
{
    static const struct {
        uint32_t first, last, stride, shift;
    } CAPITALS[] = { { 'A', 'Z', 1, 32 },     { 0xC0, 0xD6, 1, 32 },  { 0xD8, 0xDE, 1, 32 },  { 0x100, 0x12E, 2, 1 },
                     { 0x139, 0x147, 2, 1 },  { 0x14A, 0x176, 2, 1 }, { 0x179, 0x17D, 2, 1 }, { 0x391, 0x3AB, 1, 32 },
                     { 0x400, 0x40F, 1, 80 }, { 0x410, 0x42F, 1, 32 } };
    for (size_t i = 0; i < SDL_arraysize(CAPITALS); i++)
        if (code >= CAPITALS[i].first && code <= CAPITALS[i].last &&
            (code - CAPITALS[i].first) % CAPITALS[i].stride == 0)
            return code + CAPITALS[i].shift;
    return code;
}

/* The folder as it is, and the name in lower case. To be freed. */
static char *folded_path(const char *folder, const char *name)
{
    char *path = fb_format("%s/%s", folder, name);
    if (!path)
        return NULL;
    for (const char *next = path + strlen(folder); *next;) {
        char *at = path + (next - path);
        uint32_t letter = fb_next_code_point(&next);
        uint32_t lower = lower_letter(letter);
        if (lower == letter)
            continue;
        if (lower < 0x80) {
            at[0] = (char)lower;
        } else {
            at[0] = (char)(0xC0 | lower >> 6);
            at[1] = (char)(0x80 | (lower & 0x3F));
        }
    }
    return path;
}

static bool note_entry(FolderListings *listings, const char *folder, const char *entry)
{
    char *folded = folded_path(folder, entry);
    bool hasRoom = folded && ARRAY_RESERVE(listings->spellings, listings->spellings.count + 1);
    int number = hasRoom ? (int)fb_add_name(&listings->foldedPaths, folded) : 0;
    SDL_free(folded);
    if (number > listings->spellings.count)
        listings->spellings.items[listings->spellings.count++] = fb_arena_string(&listings->arena, entry);
    else if (number)
        listings->spellings.items[number - 1] = NULL;
    return number != 0;
}

static bool list_once(FolderListings *listings, const char *folder)
{
    if (fb_find_name(&listings->folders, folder))
        return true;
    Names entries = { 0 };
    bool ok = fb_add_name(&listings->folders, folder) && fb_list_folder(*folder ? folder : ".", &entries);
    for (int i = 0; ok && i < entries.texts.count; i++)
        ok = note_entry(listings, folder, entries.texts.items[i]);
    fb_free_names(&entries);
    return ok;
}

static bool respell_last_part(FolderListings *listings, char *path)
{
    char *part = path + (fb_path_name(path) - path);
    char *folder = fb_path_folder(path);
    char *folded = folder && list_once(listings, folder) ? folded_path(folder, part) : NULL;
    uint32_t number = folded ? fb_find_name(&listings->foldedPaths, folded) : 0;
    const char *spelling = number ? listings->spellings.items[number - 1] : NULL;
    SDL_free(folded);
    SDL_free(folder);
    if (spelling)
        SDL_strlcpy(part, spelling, strlen(part) + 1);
    return spelling != NULL;
}

bool fb_respell_case(FolderListings *listings, char *path)
{
    for (char *end = path + 1;; end++) {
        char kept = *end;
        if (kept && kept != '/')
            continue;
        *end = '\0';
        bool found = fb_path_info(path).kind != PATH_MISSING || respell_last_part(listings, path);
        *end = kept;
        if (!found || !kept)
            return found;
    }
}

void fb_free_folder_listings(FolderListings *listings)
{
    fb_free_names(&listings->folders);
    fb_free_names(&listings->foldedPaths);
    ARRAY_FREE(listings->spellings);
    fb_free_arena(&listings->arena);
}

/*
 * A sheet that Aseprite exported. It lists its frames sprite by sprite, within that tag by tag if they are split, and
 * then layer by layer if those are. Only the frames' names tell which is which, and the artist chooses their pattern.
 */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_SHEET_H
#define FB_FORMATS_IMPORT_ASEPRITE_SHEET_H

#include "Formats/Import/timeline.h"
#include "Image/blend.h"

/* What settles every doubt about a sheet. */
#define SAFE_EXPORT \
    "export it with Tags and Layers ticked under Meta and the default Item Filename, or load the .aseprite file"

typedef struct SheetLayer {
    const char *name;
    const char *group; /* NULL at the top */
    BlendMode mode;
    bool hasZIndex; /* on some cel */
} SheetLayer;

typedef struct ExportedSheet {
    Import *import;
    Timeline timeline; /* a frame with no sheet stands for one that Ignore Empty dropped */
    ARRAY(const char *) frameNames;
    ARRAY(SheetLayer) layers; /* as listed, less the groups */
    Names tagNames;
    bool isFromAseprite;    /* other tools write this JSON too, and number their frames as they like */
    bool hasRenumberedTags; /* some versions took the dropped frames out of the tags */
    bool hasOldBlending;
    Arena arena;
} ExportedSheet;

/* Whether it ends in .aseprite or .ase, as it does unless the artist chose a pattern. */
bool fb_is_usual_frame_name(const char *text);

typedef struct FrameName {
    const char *stem; /* without the number and the extension */
    int number;       /* -1: it has none */
    bool isUsual;
} FrameName;

/* The stem is kept in the sheet's arena, and is NULL if memory ran out. */
FrameName fb_parse_frame_name(ExportedSheet *sheet, const char *text);

/* Where a name stands in a text, as whole words. */
typedef struct Mention {
    uint32_t name; /* 0: there is none */
    int start, end;
} Mention;

enum { MAX_MENTIONS = 16 };

/* Returns how many it found. With `splitsNumbers`, "Layer 10" mentions "Layer 1" too. */
int fb_find_mentions(const Names *names, const char *text, bool splitsNumbers, Mention mentions[MAX_MENTIONS]);
bool fb_is_bracketed(const char *text, Mention mention);

/* The text without that part, its brackets and what set it apart. It is kept in the sheet's arena. */
const char *fb_without_mention(ExportedSheet *sheet, const char *text, Mention mention);

/* A sprite lists its tags by their first frames, and the longer first. Any other order begins another sprite. */
bool fb_tag_begins_sprite(const Timeline *timeline, int tag);
int fb_count_sprite_starts(const Timeline *timeline);

/* -1 if there are no tags. */
int fb_last_tagged_frame(const Timeline *timeline);

#endif

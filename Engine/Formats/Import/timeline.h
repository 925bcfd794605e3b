/* Aseprite's timeline, as both its own files and its JSON give it, and the animations that are made of it. */
#ifndef FB_FORMATS_IMPORT_TIMELINE_H
#define FB_FORMATS_IMPORT_TIMELINE_H

#include "Formats/Import/importer.h"

/* Tags can overlap, so both limits count a frame once for each tag that it is in. */
enum { MAX_TAGGED_FRAMES = 100000, MAX_TIMELINE_MARKS = 500000 };

/* What Aseprite gives a new frame, and browsers a GIF's frame that has no delay to speak of. */
enum { USUAL_MILLISECONDS = 100 };

/* Further than any canvas reaches. */
enum { MAX_SLICE_COORDINATE = 1 << 24 };

typedef struct TimelineFrame {
    const char *sheetId;
    SDL_Rect srcRect;
    bool rotated;
    SDL_Point size; /* untrimmed */
    SDL_Point trimOffset;
    double milliseconds;
} TimelineFrame;

typedef struct Tag {
    const char *name;
    int from, to; /* inclusive, among the sprite's frames, as slices and cues count them */
    int shift;    /* from there to the timeline's frames, where a sheet holds more or less than one whole sprite */
    FB_Direction direction;
    int repeat;
    bool once; /* without this or a repeat, it loops */
    int firstSection, sectionCount;
} Tag;

/* It holds from its frame until the next key. */
typedef struct SliceKey {
    int frame;
    SDL_Rect bounds; /* empty: the slice is hidden */
    bool hasPivot;
    SDL_Point pivot; /* from the corner of the bounds */
} SliceKey;

typedef struct Slice {
    const char *name;
    const char *text; /* its user data, or NULL */
    int firstKey, keyCount;
} Slice;

/* A cel's user text. */
typedef struct Cue {
    int frame;
    const char *text;
    const char *layer;
    int order; /* among the cues of its frame */
} Cue;

/* Empty when zeroed. It owns only the texts that are in its arena. */
typedef struct Timeline {
    ARRAY(TimelineFrame) frames;
    ARRAY(Tag) tags;
    ARRAY(Slice) slices;
    ARRAY(SliceKey) keys;
    ARRAY(Cue) cues;
    ARRAY(FB_AnimationSection) sections;
    Arena arena;
} Timeline;

/* Sorts the keys and cues, fits and nests the tags, and checks the limits. The frames need no pictures yet. */
bool fb_settle_timeline(const Import *import, Timeline *timeline);

/* A sequence for each tag of a settled timeline. */
bool fb_import_timeline(Import *import, const Timeline *timeline);

void fb_free_timeline(Timeline *timeline);

#endif

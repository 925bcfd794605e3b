/*
 * State as bytes that only this process can read back. One function describes a thing's state by transferring each
 * part, and serves to measure, save and restore it, so the three cannot disagree.
 */
#ifndef FB_CORE_ARCHIVE_H
#define FB_CORE_ARCHIVE_H

#include <flipbook/base.h>

#include <string.h>

typedef enum ArchiveMode { ARCHIVE_MEASURING, ARCHIVE_SAVING, ARCHIVE_RESTORING } ArchiveMode;

typedef struct Archive {
    ArchiveMode mode;
    unsigned char *bytes; /* as many as were measured */
    size_t position;
} Archive;

static inline void fb_transfer(Archive *archive, void *state, size_t size)
{
    if (size && archive->mode == ARCHIVE_SAVING)
        memcpy(archive->bytes + archive->position, state, size);
    else if (size && archive->mode == ARCHIVE_RESTORING)
        memcpy(state, archive->bytes + archive->position, size);
    archive->position += size;
}

#define TRANSFER(archive, state) fb_transfer(archive, &(state), sizeof(state))

/* An array never gives back room, so what was saved from it always fits again. */
#define TRANSFER_ARRAY(archive, array) \
    (TRANSFER(archive, (array).count), \
     fb_transfer(archive, (array).items, (size_t)(array).count * sizeof *(array).items))

#endif

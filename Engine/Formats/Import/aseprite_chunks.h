/* The chunks that the frames of an .aseprite file are made of. */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_CHUNKS_H
#define FB_FORMATS_IMPORT_ASEPRITE_CHUNKS_H

#include "Core/bytes.h"
#include "Formats/Import/aseprite_file.h"

/* What the next chunk of user data belongs to. */
typedef enum AseOwner { ASE_OWNER_OTHER, ASE_OWNER_IMAGE, ASE_OWNER_SLICE } AseOwner;

typedef struct AseReading {
    const Import *import;
    AseFile *file;
    bool layersHaveOpacity;
    AsePalette palette;
    bool paletteChanged; /* since the last frame */
    bool sawOldPalette, sawNewPalette, sawColorProfile;
    IdMap celImages; /* image numbers, by frame and layer */
    AseOwner owner;
    int ownerIndex;
} AseReading;

/* Adds to the file's last frame. Kinds that change nothing in a game are passed over. */
bool fb_read_aseprite_chunk(AseReading *reading, int type, ByteReader *chunk);

/* The specification's names for its numbers. */
static inline int fb_ase_byte(ByteReader *reader)
{
    return (int)fb_read_number(reader, 1);
}

static inline int fb_ase_word(ByteReader *reader)
{
    return (int)fb_read_number(reader, 2);
}

static inline uint32_t fb_ase_dword(ByteReader *reader)
{
    return (uint32_t)fb_read_number(reader, 4);
}

#endif

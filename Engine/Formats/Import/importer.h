/*
 * An importer recognises one kind of file by its content, and fills a bank from it. bank_loading.c lists them all.
 *
 * Image paths in the bank are looked for from the imported file, as any bank's are, so an image beside it, or inside an
 * imported folder, goes by its bare name. Those images are read and watched when the bank is compiled.
 */
#ifndef FB_FORMATS_IMPORT_IMPORTER_H
#define FB_FORMATS_IMPORT_IMPORTER_H

#include "Formats/Bank/bank.h"
#include "Formats/Json/json_reading.h"
#include "Formats/Json/json_writing.h"

/*
 * Binary importers are asked first, and then those for text that says what it is. Other text that opens like JSON is
 * offered to the JSON importers alone.
 */
typedef enum Content { CONTENT_FOLDER, CONTENT_BINARY, CONTENT_SIGNED_TEXT, CONTENT_JSON, CONTENT_TEXT } Content;

typedef struct Import {
    const Loader *loader;
    const FB_AnimationFile *file; /* its found path, already watched, and the caller's options */

    const Names *images;        /* of a folder: the only ones to take. NULL: all */
    const unsigned char *bytes; /* for all but a folder */
    size_t size;
    const char *text; /* for text: UTF-8 with "\n" */
    JsonAt root;      /* the file, as a place for problems. It has a value for CONTENT_JSON */

    Bank *bank; /* to fill. It starts with empty `spritesheets` and `sequences` */

    Names sequenceNames;
    IdMap repeats; /* by a name's number, how often it has come again */
} Import;

typedef struct Importer {
    const char *kind; /* "GIF" */
    Content content;
    bool (*Recognises)(const Import *import); /* NULL: all content of that sort */

    /* Fails by listing errors, or by returning false with FB_GetError() set, which is then listed for it. */
    bool (*Fill)(Import *import);
} Importer;

extern const Importer fb_aseprite_importer, fb_aseprite_json_importer, fb_gif_importer, fb_texture_packer_importer;
extern const Importer fb_sheet_importer, fb_folder_importer, fb_anim_importer;

/* The first two keep the document as it is. The third rewrites it as schema v2, keeping the keys that it does not know.
 */
extern const Importer fb_bank_importer, fb_graph_importer, fb_older_bank_importer;

#define RENAMING_WARNING "the name \"%s\" is used again, so the later animation is \"%s\""

/* Adds the name, or else the first free one of NAME_2, NAME_3 and so on, and returns the copy that was added. */
const char *fb_claim_name(Names *taken, IdMap *repeats, const char *name);

/* Appends a sequence that has only its name, and lends it. A repeated name gets _2 or _3, with a warning. */
json_t *fb_import_sequence(Import *import, const char *name);

/* Appends a spritesheet that has only its id and path, which makes it one whole image, and lends it. */
json_t *fb_import_sheet(Import *import, const char *id, const char *path);

/* For a warning. */
static inline RemedyText fb_advise(const Loader *loader, RemedyKind kind)
{
    return fb_word_remedy(loader->wording, (Remedy){ .kind = kind });
}

static inline RemedyText fb_advise_frame_size(const Loader *loader, SDL_Point size)
{
    return fb_word_remedy(loader->wording, (Remedy){ REMEDY_FRAME_SIZE, .frameSize = size });
}

/* Declares a file or folder that the result depends on, whether or not it exists yet. Call it before reading. */
bool fb_watch(const Loader *loader, const char *path);

/* Watches, reads, decodes and parses a found file. NULL, with an error listed, if that fails. */
json_t *fb_load_json(const Loader *loader, const char *path);

#endif

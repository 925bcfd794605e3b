/*
 * Shared by the files of this folder. A version's JSON never changes once it is in the history: an edit copies the way
 * down to what it touches and shares the rest, so it costs little, and undoing it is exact.
 */
#ifndef FB_EDITOR_MODEL_EDITING_H
#define FB_EDITOR_MODEL_EDITING_H

#include "Core/error.h"
#include "Editor/Model/compiled_document.h"
#include "Formats/Bank/bank_paths.h"
#include "Formats/Bank/sequence_keys.h"
#include "Formats/Compile/bank_compiler.h"
#include "Formats/Json/json_writing.h"
#include "Image/grid.h"

typedef struct Version {
    json_t *json;
    const char *home;  /* the file that its paths start from, which Save As leaves behind */
    const char *label; /* of the edit that made it */
    uint64_t serial;
} Version;

typedef struct Gesture {
    bool open;
    bool hasEdit; /* the current version is its own, for the next command to replace */
} Gesture;

typedef struct Compiled {
    uint64_t revision;
    FlatBank flat;
    ARRAY(int) linkedSequences; /* the flat bank's that none of the document's own went into */
    Findings findings;
    ARRAY(PlacedProblem) problems;
    Source *source; /* the set's only one */
    int missingFiles;

    FB_AnimationSet *set;
    bool setIsCurrent;
    bool withGraph, loop;
    char *overridden;
} Compiled;

typedef struct RecoveryState {
    char *folder;
    char *file; /* NULL while there is no copy */
    FileLock lock;
    uint64_t revision;
} RecoveryState;

struct Document {
    Bank bank;            /* borrows the current version's JSON and home. Its pages are those that merges have drawn */
    json_t *encodedPages; /* as the recovery copy last had them */
    Problems openingWarnings; /* of the importer, for an artist's file */
    bool untitled;
    uint64_t diskStamp;
    ImageStore *store;
    ImportCache linkedFiles;

    ARRAY(Version) versions;
    int current;
    Names homes;
    uint64_t revision, savedSerial;
    Gesture gesture;

    Compiled compiled;
    RecoveryState recovery;
};

/* history.c */

typedef struct Edit {
    Document *document;
    json_t *root; /* its own, though the values in it are shared. NULL if memory ran out */
    const char *label;
    MemoryMark memory;
} Edit;

Edit fb_begin_edit(Document *document, const char *label);

/* Keeps the edit if `ok`, and frees it. */
bool fb_finish_edit(Edit *edit, bool ok);

/* Makes the first version, or the current one, this JSON at this path. Takes the reference, even if it fails. */
bool fb_settle_version(Document *document, json_t *json, const char *path);
void fb_mark_saved(Document *document);

/* document.c */

/* Takes the JSON, even if it fails. */
Document *fb_create_document(json_t *json, const char *path, DocumentOptions options);
uint32_t fb_unrepeatable_number(const void *salt);

/* For a file that is there: only another bank may be, and not one that the document links. */
bool fb_may_replace_with_bank(Document *document, const char *path);

/* document_paths.c. The texts are to be freed. */

/* STEM.json in the folder, or STEM_2.json and so on: the first where neither that nor its pages exist. */
char *fb_free_bank_path(const char *folder, const char *stem);

/* How the document names a file, and the file that a name in it means. The name may be NULL. */
json_t *fb_path_from_document(const Document *document, const char *file);
char *fb_find_from_document(const Document *document, const char *name);

/* part_finding.c */

/* These take NULL. The first two are NULL where there is no such part. */
json_t *fb_part_json(const json_t *root, Part part);
json_t *fb_list_json(const json_t *root, PartKind kind, int owner);
int fb_index_of(const json_t *root, PartKind kind, const char *name);
const char *fb_name_key(PartKind kind);
int fb_position_of(Part part);
Part fb_part_of_problem(const Document *document, const Problem *problem);
bool fb_require_part(const json_t *root, Part part);

/* The edit's own copy, which is made where the bank lacks it, if it is one that can be. NULL with an error. */
json_t *fb_edit_part(Edit *edit, Part part);

/* Likewise, though the parts in the list may still be shared. */
json_t *fb_edit_list(Edit *edit, PartKind kind, int owner);

/* Makes all of the edit's JSON its own. */
bool fb_edit_everything(Edit *edit);

/* Appends the part, which it takes, and finishes the edit. Returns the index, or -1. */
int fb_finish_with_part(Edit *edit, PartKind kind, int owner, json_t *part);

/* `wanted`, or else with the first number that makes it free, in the document and in any other bank. */
json_t *fb_free_name(const Document *document, const json_t *other, PartKind kind, const char *wanted);
bool fb_is_name_taken(const Document *document, const json_t *root, PartKind kind, const char *name);
bool fb_check_part_name(PartKind kind, const char *name);

/* fields.c: one whole edit. It takes the value, and NULL fails with the error as it is. */
bool fb_set_field(Document *document, Part part, const char *key, json_t *value);

/* linked_sequences.c */

/* After compiling. */
bool fb_number_linked_sequences(Compiled *compiled);

/* NULL for one of the bank's own. */
const FlatSequence *fb_linked_sequence(const Document *document, int sequence);

/* Where the sequence is in the edit, which gains an amendment for a linked one. -1 on failure. */
int fb_amend_in_edit(Edit *edit, int sequence);

/* references.c */

/* For JSON that is all the edit's own. A new name of NULL removes them. */
bool fb_rename_references(json_t *root, PartKind kind, const char *name, const char *newName);

/* The sequences that take frames from this sheet. */
int fb_count_users(const json_t *root, const char *sheetId);

static inline json_t *fb_sequence_json(const Document *document, int sequence)
{
    return fb_part_json(document->bank.json, (Part){ PART_SEQUENCE, sequence, 0 });
}

static inline json_t *fb_edit_sequence(Edit *edit, int sequence)
{
    return fb_edit_part(edit, (Part){ PART_SEQUENCE, sequence, 0 });
}

/* sequence_frames.c */
bool fb_check_frame_number(int frame, int length);

/* A linked sequence has no JSON here yet, and is as one that amends nothing. */
static inline bool fb_is_amendment(const json_t *sequence)
{
    return (!sequence || json_is_object(sequence)) && !fb_has_own_frames(sequence);
}

/* NULL, with an error, unless a sequence could have these frames of it. */
const char *fb_sheet_id_for_frames(const Document *document, int sheet, int firstCell, int count);

/* compiled_document.c */

/* NULL if memory ran out. */
const Source *fb_compiled_source(Document *document);

/* The document with its links worked in, as the compiler left it. Empty if memory ran out. */
const FlatContents *fb_flat_document(const Document *document);

/* What one of the document's sequences comes to. An empty one if there is none, or it has no name. */
const FlatSequence *fb_flat_sequence(const Document *document, int sequence);
bool fb_is_imported(const Document *document, const char *name);

void fb_free_compiled(Compiled *compiled);

/* held_pages.c */
bool fb_keep_page(Document *document, const char *name, SDL_Surface *pixels);
bool fb_take_pages(Document *document, const Bank *from);
void fb_free_pages(Document *document);

/* From then on they are files like any other, which the artist may retouch. */
void fb_drop_written_pages(Document *document);

/* Writes this version of the document, and beside it those of its pages that are not there yet; or else nothing. */
bool fb_save_with_pages(const Document *document, json_t *json, const char *path);

/* Those same pages as text, by name, for a recovery copy. */
json_t *fb_unsaved_pages(Document *document);
bool fb_restore_pages(Document *document, json_t *pages);

/* import_remedies.c. The second is for a file that was opened or linked, where the dialog is not showing. */
RemedyText fb_word_for_import_dialog(Remedy remedy);
RemedyText fb_word_for_open_document(Remedy remedy);

/* recovery.c */
void fb_release_recovery_copy(Document *document, bool keep);

#endif

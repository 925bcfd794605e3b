/*
 * Recovery copies. While a document has unsaved changes, a copy of it is kept in its recoveryFolder. Saving and closing
 * remove it, so one that is there with no editor holding it was left by a crash.
 */
#ifndef FB_EDITOR_MODEL_RECOVERY_H
#define FB_EDITOR_MODEL_RECOVERY_H

#include "Core/memory.h"
#include "Editor/Model/document.h"

/* In the user's preferences, and made if need be. To be freed. */
char *fb_default_recovery_folder(void);

/*
 * Brings the copy up to date, which costs as much as saving; it does nothing if the document has not changed. Call it
 * about once a second, outside drags.
 */
bool fb_update_recovery_copy(Document *document);

typedef struct RecoveryCopy {
    const char *file;
    const char *documentPath;
    const char *bankId;
    bool untitled;
} RecoveryCopy;

typedef struct RecoveryCopies {
    ARRAY(RecoveryCopy) list;
    Arena arena;
} RecoveryCopies;

/* Those to offer. They are to be freed even if this fails. */
bool fb_find_recovery_copies(const char *folder, RecoveryCopies *copies);
void fb_free_recovery_copies(RecoveryCopies *copies);

/* The document as it was, unsaved, which takes the copy over. */
Document *fb_recover_document(const RecoveryCopy *copy, DocumentOptions options);
void fb_discard_recovery_copy(const RecoveryCopy *copy);

#endif

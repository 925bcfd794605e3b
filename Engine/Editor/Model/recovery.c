/* A copy is NAME.recovery. The editor that is keeping it holds a lock on NAME.recovery.lock, which a crash lets go. */
#include "Editor/Model/recovery.h"

#include "Core/paths.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Formats/Json/json_parsing.h"

#include <stdio.h>
#include <string.h>

char *fb_default_recovery_folder(void)
{
    char *folder = SDL_GetPrefPath("Flipbook", "Recovery");
    if (!folder)
        fb_set_error("there is no folder for recovery copies: %s", SDL_GetError());
    return folder;
}

/* Not on the heap, so that a lock can always be let go. */
typedef struct LockPath {
    char text[4096];
} LockPath;

static bool find_lock_path(const char *file, LockPath *path)
{
    return SDL_snprintf(path->text, sizeof path->text, "%s.lock", file) < (int)sizeof path->text ||
           FAIL("%s: the path is too long", file);
}

static bool lock_copy(const char *file, FileLock *lock)
{
    LockPath path;
    return find_lock_path(file, &path) && fb_lock_file(path.text, lock);
}

static void unlock_copy(const char *file, FileLock lock, bool keep)
{
    LockPath path;
    if (!keep)
        fb_try_remove_path(file);
    if (find_lock_path(file, &path))
        fb_try_remove_path(path.text);
    fb_unlock_file(lock);
}

void fb_release_recovery_copy(Document *document, bool keep)
{
    RecoveryState *recovery = &document->recovery;
    if (recovery->file)
        unlock_copy(recovery->file, recovery->lock, keep);
    SDL_free(recovery->file);
    *recovery = (RecoveryState){ .folder = recovery->folder };
}

/* Takes the path. */
static bool hold_copy(RecoveryState *recovery, char *file)
{
    if (file && lock_copy(file, &recovery->lock))
        recovery->file = file;
    else
        SDL_free(file);
    return recovery->file != NULL;
}

static bool write_copy(Document *document)
{
    json_t *json = json_pack("{s:o, s:b, s:I, s:O, s:o}", "path", fb_json_new_text(document->bank.path), "untitled",
                             document->untitled, "diskStamp", (json_int_t)document->diskStamp, "bank",
                             document->bank.json, "pages", fb_unsaved_pages(document));
    char *text = fb_json_to_line(json, JSON_COMPACT);
    bool ok = text && fb_write_file(document->recovery.file, text, strlen(text));
    SDL_free(text);
    json_decref(json);
    return ok;
}

bool fb_update_recovery_copy(Document *document)
{
    RecoveryState *recovery = &document->recovery;
    if (!fb_has_unsaved_changes(document))
        fb_release_recovery_copy(document, false);
    if (!fb_has_unsaved_changes(document) || !recovery->folder || recovery->revision == document->revision)
        return true;

    char name[32];
    SDL_snprintf(name, sizeof name, "%08x.recovery", (unsigned)fb_unrepeatable_number(document));
    if (!(recovery->file || hold_copy(recovery, fb_join_path(recovery->folder, name))) || !write_copy(document))
        return FAIL_IN("no recovery copy can be kept");
    recovery->revision = document->revision;
    return true;
}

static json_t *read_copy(const char *file)
{
    MemoryMark mark = fb_mark_memory();
    size_t size = 0;
    char *text = fb_read_file(&(Files){ .root = "" }, file, &size);
    json_t *json = text ? fb_json_from_text(text, 0, NULL) : NULL;
    SDL_free(text);
    if (json_is_object(json_object_get(json, "bank")) && fb_text_of(json, "path"))
        return json;
    json_decref(json);
    if (fb_check_memory(mark))
        fb_set_error("%s: it cannot be read as a recovery copy", file);
    return NULL;
}

static bool list_if_left_behind(RecoveryCopies *copies, const char *file)
{
    FileLock lock;
    if (!lock_copy(file, &lock))
        return true;
    unlock_copy(file, lock, true);
    json_t *json = read_copy(file);
    if (!json)
        return true;
    const char *id = fb_text_of(json_object_get(json, "bank"), "bankId");
    RecoveryCopy copy = { fb_arena_string(&copies->arena, file),
                          fb_arena_string(&copies->arena, fb_text_of(json, "path")),
                          fb_arena_string(&copies->arena, id ? id : ""),
                          json_is_true(json_object_get(json, "untitled")) };
    json_decref(json);
    return !copies->arena.failed && ARRAY_PUSH(copies->list, copy);
}

bool fb_find_recovery_copies(const char *folder, RecoveryCopies *copies)
{
    *copies = (RecoveryCopies){ 0 };
    MemoryMark mark = fb_mark_memory();
    Names names = { 0 };
    bool ok = !folder || fb_list_folder(folder, &names);
    for (int i = 0; ok && i < names.texts.count; i++) {
        char *file = fb_join_path(folder, names.texts.items[i]);
        ok = file && (!fb_has_extension(file, "recovery") || list_if_left_behind(copies, file));
        SDL_free(file);
    }
    fb_free_names(&names);
    return ok && fb_check_memory(mark);
}

void fb_free_recovery_copies(RecoveryCopies *copies)
{
    ARRAY_FREE(copies->list);
    fb_free_arena(&copies->arena);
}

Document *fb_recover_document(const RecoveryCopy *copy, DocumentOptions options)
{
    json_t *json = read_copy(copy->file);
    Document *document =
        json ? fb_create_document(json_incref(json_object_get(json, "bank")), fb_text_of(json, "path"), options) : NULL;
    if (document && !(fb_restore_pages(document, json_object_get(json, "pages")) &&
                      hold_copy(&document->recovery, fb_copy_string(copy->file)))) {
        fb_close_document(document);
        document = NULL;
    }
    if (document) {
        document->untitled = json_is_true(json_object_get(json, "untitled"));
        document->diskStamp = (uint64_t)json_integer_value(json_object_get(json, "diskStamp"));
        document->savedSerial = 0;
        document->recovery.revision = document->revision;
    }
    json_decref(json);
    return document;
}

void fb_discard_recovery_copy(const RecoveryCopy *copy)
{
    FileLock lock;
    if (lock_copy(copy->file, &lock))
        unlock_copy(copy->file, lock, false);
}

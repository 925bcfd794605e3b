/* The paths of a document, and of the files that it names. Results are to be freed. */
#ifndef FB_EDITOR_MODEL_DOCUMENT_PATHS_H
#define FB_EDITOR_MODEL_DOCUMENT_PATHS_H

#include "Editor/Model/document.h"
#include "Formats/Bank/bank_paths.h"

/* STEM.json in the folder, or STEM_2.json and so on: the first where neither that nor its pages exist. */
char *fb_free_bank_path(const char *folder, const char *stem);

/* How the document names a file. */
json_t *fb_path_from_document(const Document *document, const char *file);

/* The file that a name in the document means. The name may be NULL. */
char *fb_find_from_document(const Document *document, const char *name);

#endif

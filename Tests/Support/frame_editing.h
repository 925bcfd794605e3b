/* The editor's commands for sheets, frames and imports, in one call each. */
#ifndef TESTS_SUPPORT_FRAME_EDITING_H
#define TESTS_SUPPORT_FRAME_EDITING_H

#include "Editor/Model/exchange.h"

bool detect_sheet(Document *document, int sheet, FB_Cut kind);

/* The plan is freed when the test ends. */
ImportPlan *planned_import(Document *document, const char *const *paths, ImportOptions options);
bool import_file(Document *document, const char *path, ImportMode mode, ClashChoice choice);

/* One of the commands that make or rearrange frames. It may well be refused. */
bool edit_frames_at_random(Document *document, uint64_t *seed);

#endif

/* Editor documents for tests. They are closed when the test ends, and JSON is written as in banks.h. */
#ifndef TESTS_SUPPORT_DOCUMENTS_H
#define TESTS_SUPPORT_DOCUMENTS_H

#include "Editor/Model/compiled_document.h"
#include "Support/banks.h"

#define SEQUENCE(index) ((Part){ PART_SEQUENCE, index, 0 })
#define PART(kind, index, item) ((Part){ PART_##kind, index, item })

/* Two sequences, a and b, that name each other in every way, and a graph. */
extern const char BUSY_BANK[];

Document *kept(Document *document);
Document *opened(const char *path);

/* Writes bank.json, and opens it. */
Document *document_of(const char *json);

/* Compact, with single quotes. */
const char *json_of(const Document *document, Part part);

#define assert_no_problems(document) assert_string_equal(problems_of(document), "")

/* A line each, as `flipbook check` has them after the file's name. */
const char *problems_of(Document *document);

#endif

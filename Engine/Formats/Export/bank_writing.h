/* Writing a bank and its pages so that, whenever it fails or is killed, the bank on the disk has its own pages. */
#ifndef FB_FORMATS_EXPORT_BANK_WRITING_H
#define FB_FORMATS_EXPORT_BANK_WRITING_H

#include "Formats/Bank/bank.h"
#include "Formats/Export/progress.h"
#include "Formats/problems.h"

/* Of a file beside the bank's. To be freed. */
char *fb_path_beside_bank(const Bank *bank, const char *name);

/* A failure leaves the folder as it was. `problems` may get a warning. */
bool fb_write_bank_and_pages(const Bank *bank, Progress progress, Problems *problems);

#endif

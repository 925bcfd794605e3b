/* Writing a bank and its pages so that, whenever it fails or is killed, the bank on the disk has its own pages. */
#ifndef FB_FORMATS_EXPORT_BANK_WRITING_H
#define FB_FORMATS_EXPORT_BANK_WRITING_H

#include "Formats/Export/conversion.h"

/* A failure leaves the folder as it was. */
bool fb_write_bank_and_pages(const Conversion *conversion, const Bank *bank);

#endif

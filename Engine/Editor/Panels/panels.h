/* The panels, and what each keeps from one frame to the next. A drag changes the document once, when it is let go. */
#ifndef FB_EDITOR_PANELS_PANELS_H
#define FB_EDITOR_PANELS_PANELS_H

#include "Editor/Model/browsing.h"
#include "Editor/Model/event_edits.h"
#include "Editor/editor.h"
#include "Editor/view.h"

#include <flipbook/animator.h>

#define HOTSPOT_COLOR UI_WARNING
#define SOCKET_COLOR 0x5EE0E0FFU
#define BACKDROP_COLOR 0x4A505CFFU

static inline Part fb_sequence_part(int sequence)
{
    return (Part){ PART_SEQUENCE, sequence, 0 };
}

static inline UiColor fb_faded(UiColor color, Uint8 alpha)
{
    return (color & 0xFFFFFF00U) | alpha;
}

void fb_show_workspace(Editor *editor);

/* A bar that folds what follows it, and is remembered by its label. True while it is open. `note` may be NULL. */
bool fb_show_strip(Editor *editor, const char *label, const char *note, bool openAtFirst);
bool fb_is_strip_open(const Editor *editor, const char *label, bool openAtFirst);
void fb_set_strip_open(Editor *editor, const char *label, bool open);

#define PROPERTIES_STRIP "Bank and problems"

void fb_show_menu_bar(Editor *editor);
void fb_take_shortcuts(Editor *editor);
void fb_show_properties(Editor *editor);

/* Each tab has three parts: a list on the left, a canvas in the middle, and details on the right. */
void fb_show_sequence_list(Editor *editor);

/* A strip for the details of the tabs whose canvas is not the stage. */
void fb_show_small_preview(Editor *editor);

typedef struct BankList {
    BankScan scan;
    bool scanning;
    char filter[128];
    int highlighted; /* counted from 1 */
} BankList;

/* The old list stays if this fails. */
bool fb_scan_for_banks(BankList *banks, const char *folder);
void fb_free_bank_list(BankList *banks);
void fb_show_bank_list(Editor *editor);

#endif

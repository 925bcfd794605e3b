/* Widgets for values, and for the document's fields. A typed value is one edit, made when the typing is finished. */
#ifndef FB_EDITOR_FIELD_WIDGETS_H
#define FB_EDITOR_FIELD_WIDGETS_H

#include "Editor/editor_state.h"

typedef struct Range {
    double low, high;
    bool whole;
} Range;

#define ANY_REAL ((Range){ -1e9, 1e9, false })
#define ANY_WHOLE ((Range){ -1e9, 1e9, true })
#define WHOLE_FROM(low) ((Range){ (low), 1e9, true })
#define REAL_FROM(low) ((Range){ (low), 1e9, false })
#define FRAME_MILLISECONDS ((Range){ 1, 1e6, false })

/* With a point, whatever the locale. Returns `text`. */
enum { NUMBER_CAPACITY = 32 };
const char *fb_spell_number(char text[NUMBER_CAPACITY], double number);

/* True if the value was changed. A number that is out of range is refused, with a notice. NaN "varies". */
bool fb_number_field(Editor *editor, const char *label, double *value, Range range);
bool fb_int_field(Editor *editor, const char *label, int *value, Range range);
bool fb_float_field(Editor *editor, const char *label, float *value, Range range);
bool fb_choice_field(const char *label, int *choice, const char *const *words);

/* A button that is lit while something is on. True if it was clicked. */
bool fb_toggle_button(const char *label, bool lit, const char *tip);

/* A row of buttons of which one is lit. Returns which is, now. */
int fb_tab_buttons(const char *const *labels, int lit);

/*
 * Chooses among the names of a kind of part, where sequences include linked animations. `other` is an extra first
 * choice, or NULL. Returns the index of the one that was chosen.
 */
enum { NO_CHOICE = -2, OTHER_CHOICE = -1 };
int fb_name_field(Editor *editor, const char *label, PartKind kind, const char *shown, const char *other);
int fb_count_names(const Editor *editor, PartKind kind);
const char *fb_name_at(const Editor *editor, PartKind kind, int index);
float fb_widest_name(const Editor *editor, PartKind kind);

/* A grid with a cell for each name, wide enough for it and a checkbox. */
UiRows fb_begin_checklist(const Editor *editor, PartKind kind);

/* One of a part's fields, and its label. */
typedef struct Field {
    Part part;
    const char *key;
    const char *label;
} Field;

void fb_edit_text(Editor *editor, Field field, const char *hint);
void fb_edit_number(Editor *editor, Field field, double fallback, Range range);
void fb_edit_bool(Editor *editor, Field field, bool fallback);
void fb_edit_choice(Editor *editor, Field field, const char *const *words);

/* `none` is the choice that removes the field, or NULL. */
void fb_edit_name(Editor *editor, Field field, PartKind kind, const char *none);

/* A list of texts, typed with commas between. */
void fb_edit_entries(Editor *editor, Field field, const char *hint);

/* A box that is ticked while the field holds this name. */
void fb_edit_is_named(Editor *editor, Field field, const char *name);

/* A text field with a button beside it that opens the file browser. */
void fb_edit_path(Editor *editor, Field field, BrowserTask task);

#endif

/*
 * Dear ImGui for C, on an SDL_Renderer. This folder is the only C++ in the project, and the only place that knows which
 * version of ImGui it is. The widgets act on the Ui whose frame is open.
 *
 * A label is shown up to any "##", and tells widgets apart. A size of 0 is all the room that is left, and a negative
 * one leaves that much over.
 */
#ifndef FB_EDITOR_UI_UI_H
#define FB_EDITOR_UI_UI_H

#include <flipbook/base.h>

FB_BEGIN_DECLARATIONS

typedef struct Ui Ui;

/* 0xRRGGBBAA. */
typedef uint32_t UiColor;
#define UI_TEXT 0xE4E7ECFFU
#define UI_FAINT 0x939BA8FFU
#define UI_ACCENT 0x5AA2FFFFU
#define UI_GOOD 0x6FD08CFFU
#define UI_WARNING 0xF2C14EFFU
#define UI_ERROR 0xFF7B72FFU
#define UI_WELL 0x16181DFFU
#define UI_RAISED 0x343A46FFU
#define UI_CHOSEN 0x2F5C99FFU

enum { UI_TEXT_CAPACITY = 4096 };

/* Frames. With `noteLayout`, each keeps a line for each visible widget: label, value, the x and y of
 * its middle, width and height, between tabs. A last line, "mouse", is there when all events have been taken. */
Ui *fb_create_ui(SDL_Renderer *renderer, bool noteLayout);
void fb_destroy_ui(Ui *ui);
void fb_ui_drop_textures(Ui *ui);
const char *fb_ui_layout(const Ui *ui);

/* Each press and release gets a frame of its own, so that none is lost or reordered however slow the frames are. */
void fb_ui_queue_event(Ui *ui, const SDL_Event *event);
bool fb_ui_has_events(const Ui *ui);

/* After an event or a refresh, a few more frames are needed before one is fit to be seen. */
bool fb_ui_is_settling(const Ui *ui);
void fb_ui_refresh(Ui *ui);

/* Has the field that is being typed in give up its text, in the next frame. */
void fb_ui_finish_typing(Ui *ui);

/* The renderer's pixels for each unit of the layout, which is what every size and place here is in. */
void fb_ui_set_scale(Ui *ui, float scale);
float fb_ui_scale(const Ui *ui);

void fb_ui_begin_frame(Ui *ui);
void fb_ui_end_frame(Ui *ui);

/* Draws the latest frame, once, and does not present. */
void fb_ui_render(Ui *ui);

/*
 * Input. A press goes to the first who asks, so it does one thing. What is typed in a field is not pressed. `modifiers`
 * is of KMOD_CTRL and KMOD_SHIFT.
 */
bool fb_ui_key_pressed(SDL_Keycode key, int modifiers);
int fb_ui_modifiers(void); /* those of the two that are down */
bool fb_ui_is_popup_open(void);

/* Layout. */
SDL_FRect fb_ui_room(void);
float fb_ui_row_height(void);
float fb_ui_text_width(const char *text);
void fb_ui_move_to(SDL_FPoint position);
void fb_ui_same_line(void);
void fb_ui_beside(void); /* the same, further apart */
void fb_ui_gap(void);
void fb_ui_next_width(float width);
void fb_ui_push_id(int id);
void fb_ui_pop_id(void);
void fb_ui_begin_disabled(bool disabled);
void fb_ui_end_disabled(void);

typedef enum UiPanelKind { UI_PLAIN, UI_PADDED, UI_LIST } UiPanelKind;
void fb_ui_begin_panel(const char *id, SDL_FPoint size, UiPanelKind kind);
void fb_ui_end_panel(void);
void fb_ui_scroll_to(float y); /* of the panel, as far as it goes */

/* Lines up the labelled fields within it, so many to a row. It is to be ended only if it began. */
bool fb_ui_begin_form(const char *id, int fieldsInRow);
void fb_ui_end_form(void);

/* A form's next field, for one that is made of other widgets. */
void fb_ui_label(const char *label);

/* Of `count` calls of fb_ui_row, only those from `first` to before `end` need be made. `reveal` is a row, or -1. */
typedef struct UiRows {
    int first, end, count;
    int columns;
    SDL_FPoint corner, pitch;
} UiRows;
UiRows fb_ui_begin_rows(int count, int reveal);

/* The same for cards, and for a grid of cells of at least this width, each of which holds a button or a checkbox. */
UiRows fb_ui_begin_cards(int count, int lineCount);
UiRows fb_ui_begin_grid(int count, float cellWidth);
void fb_ui_begin_cell(UiRows grid, int cell);
void fb_ui_end_cell(void);

/* Ends any of the three. */
void fb_ui_end_rows(UiRows rows);

/* Widgets. Those that return a bool say whether they were used. */
void fb_ui_text(UiColor color, SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(2);
void fb_ui_paragraph(UiColor color, const char *text);
void fb_ui_heading(const char *text);

/* A bar across the panel with an arrow, which a click folds or unfolds. `note` may be NULL. */
bool fb_ui_strip_bar(const char *label, bool open, const char *note, UiColor noteColor);

/* These are about the latest widget. */
void fb_ui_tooltip(const char *text);
bool fb_ui_was_in_use(void);
bool fb_ui_was_right_clicked(void);

bool fb_ui_button(const char *label, bool enabled);
bool fb_ui_colored_button(const char *label, UiColor color);
bool fb_ui_wide_button(const char *label, float width, UiColor color);
bool fb_ui_checkbox(const char *label, bool *value);
bool fb_ui_slider(const char *label, float *value, float low, float high, const char *format);
bool fb_ui_int_slider(const char *label, int *value, int low, int high, const char *format);

/* A list's row, whose text is taken as it is. `note` is set faintly at its right, and may be NULL. */
typedef enum UiClick { UI_NO_CLICK, UI_CLICK, UI_DOUBLE_CLICK } UiClick;
UiClick fb_ui_row(int id, const char *text, const char *note, UiColor color, bool selected);

/* A row of several lines, all but the first of them faint. */
UiClick fb_ui_card(int id, const char *const *lines, int lineCount, UiColor color, bool selected);

/* The new text, once the typing is finished and has changed it; otherwise NULL. It lasts until the next field. */
const char *fb_ui_text_field(const char *label, const char *text, const char *hint);

/* Changes `text` at each key. True on Enter. */
bool fb_ui_live_field(const char *label, char *text, size_t capacity, const char *hint);
void fb_ui_focus_next(void);

/* Each of these is to be ended only if it began. */
bool fb_ui_begin_combo(const char *label, const char *shown);
void fb_ui_end_combo(void);
bool fb_ui_begin_menu_bar(void);
void fb_ui_end_menu_bar(void);
bool fb_ui_begin_menu(const char *label);
void fb_ui_end_menu(void);
bool fb_ui_menu_item(const char *label, const char *shortcut, bool enabled);
bool fb_ui_menu_check(const char *label, const char *shortcut, bool ticked);
void fb_ui_menu_line(void);

/* A menu at the mouse, from the frame in which `opens` is true. Begin it in every frame, outside any list's rows. */
bool fb_ui_begin_context_menu(const char *id, bool opens);
void fb_ui_end_context_menu(void);

/* A modal dialog, which stays open for as long as it is begun in each frame. A height of 0 fits its contents. */
bool fb_ui_begin_dialog(const char *title, SDL_FPoint size);
void fb_ui_end_dialog(void);

/* An area that the caller draws, clipped until it is ended, and what the mouse does there. */
typedef struct UiCanvas {
    SDL_FRect area;
    SDL_FPoint mouse;
    SDL_FPoint pressedAt;
    SDL_FPoint pan; /* how far the right or middle button dragged in this frame */
    float wheel;
    bool hovered, pressed, held, released;
    bool dragged;       /* held, and has moved more than a click does */
    bool doubleClicked; /* pressed, for the second time */
    bool rightClicked;  /* let go without panning */
    bool shift, ctrl;
} UiCanvas;
UiCanvas fb_ui_begin_canvas(const char *id, SDL_FPoint size);
void fb_ui_end_canvas(void);

typedef enum UiCursor {
    UI_CURSOR_ACROSS,
    UI_CURSOR_UP_DOWN,
    UI_CURSOR_MOVE,
    UI_CURSOR_FALLING,
    UI_CURSOR_RISING
} UiCursor;
void fb_ui_set_cursor(UiCursor cursor);

void fb_ui_fill(SDL_FRect rect, UiColor color);
void fb_ui_outline(SDL_FRect rect, UiColor color, float thickness);
void fb_ui_line(SDL_FPoint from, SDL_FPoint to, UiColor color, float thickness);
void fb_ui_triangle(SDL_FPoint a, SDL_FPoint b, SDL_FPoint c, UiColor color);
void fb_ui_image(SDL_Texture *texture, SDL_Rect from, SDL_FRect to);

/* Has `Paint` draw on the renderer, in its pixels and clipped, when the frame is rendered. */
void fb_ui_paint(void (*Paint)(void *data), void *data);

/* Cut short at `width`, unless that is 0. */
void fb_ui_write(SDL_FPoint at, float width, UiColor color, const char *text);

/* Adds something that the caller drew to the layout. */
void fb_ui_note(const char *label, const char *value, SDL_FRect area);

FB_END_DECLARATIONS

#endif

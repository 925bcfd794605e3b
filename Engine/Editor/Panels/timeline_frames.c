/* Selecting frames in the timeline, and what can be done with them. */
#include "Editor/Model/frame_edits.h"
#include "Editor/editor_state.h"

#include <stdlib.h>

static int compare_frames(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static const int *find_selected(const TimelinePanel *timeline, int frame)
{
    if (!timeline->selected.count)
        return NULL;
    return bsearch(&frame, timeline->selected.items, (size_t)timeline->selected.count, sizeof frame, compare_frames);
}

bool fb_is_frame_selected(const TimelinePanel *timeline, int frame)
{
    return find_selected(timeline, frame) != NULL;
}

static void select_run(TimelinePanel *timeline, int first, int count)
{
    timeline->selected.count = 0;
    for (int i = 0; i < count && ARRAY_PUSH(timeline->selected, first + i); i++)
        continue;
}

ChosenFrames fb_selected_frames(Editor *editor)
{
    TimelinePanel *timeline = &editor->timeline;
    int sequence = fb_chosen_sequence(editor);
    int showing = SDL_max(fb_chosen_frame(editor), 0);
    int count = timeline->selected.count;
    bool isOutdated = count && timeline->selected.items[count - 1] >= fb_sequence_length(editor->document, sequence);
    bool isLeft = !fb_is_frame_selected(timeline, showing) && !editor->preview.playing && fb_chosen_clip(editor);
    if (count == 0 || isOutdated || isLeft) {
        select_run(timeline, showing, 1);
        timeline->anchor = showing;
    }
    return (ChosenFrames){ sequence, timeline->selected.items, timeline->selected.count };
}

void fb_click_frame(Editor *editor, int frame, int modifiers)
{
    TimelinePanel *timeline = &editor->timeline;
    const int *found = find_selected(timeline, frame);
    if (modifiers & KMOD_SHIFT) {
        select_run(timeline, SDL_min(frame, timeline->anchor), SDL_abs(frame - timeline->anchor) + 1);
    } else if (!(modifiers & KMOD_CTRL)) {
        select_run(timeline, frame, 1);
        timeline->anchor = frame;
    } else if (found && timeline->selected.count > 1) {
        int index = (int)(found - timeline->selected.items);
        ARRAY_REMOVE(timeline->selected, index);
        frame = timeline->selected.items[0];
    } else if (!found && ARRAY_PUSH(timeline->selected, frame)) {
        SDL_qsort(timeline->selected.items, (size_t)timeline->selected.count, sizeof frame, compare_frames);
        timeline->anchor = frame;
    }
    fb_show_chosen_frame(editor, frame);
}

void fb_select_frames(Editor *editor, int first, int count)
{
    fb_follow_document(editor);
    first = SDL_max(SDL_min(first, fb_sequence_length(editor->document, fb_chosen_sequence(editor)) - count), 0);
    editor->chosen.markHasKeys = false;
    select_run(&editor->timeline, first, count);
    editor->timeline.anchor = first;
    fb_show_chosen_frame(editor, first);
}

int fb_frame_after_selected(Editor *editor)
{
    ChosenFrames choice = fb_selected_frames(editor);
    return choice.count ? choice.frames[choice.count - 1] + 1 : 0;
}

void fb_drop_selected_frames(Editor *editor, int before)
{
    ChosenFrames choice = fb_selected_frames(editor);
    int first = before;
    for (int i = 0; i < choice.count; i++)
        first -= choice.frames[i] < before;
    if (fb_attempt(editor, fb_move_frames(editor->document, choice, before)))
        fb_select_frames(editor, first, choice.count);
}

static void select_all(Editor *editor, ChosenFrames choice)
{
    fb_select_frames(editor, 0, fb_sequence_length(editor->document, choice.sequence));
}

static bool keep_copy(Editor *editor, ChosenFrames choice)
{
    json_t *copied = fb_copy_of_frames(editor->document, choice);
    if (!fb_attempt(editor, copied != NULL))
        return false;
    json_decref(editor->timeline.copied);
    editor->timeline.copied = copied;
    return true;
}

static void copy(Editor *editor, ChosenFrames choice)
{
    if (keep_copy(editor, choice))
        fb_notify(editor, UI_FAINT, "Copied %d frame%s.", choice.count, choice.count == 1 ? "" : "s");
}

static void delete_frames(Editor *editor, ChosenFrames choice)
{
    if (!fb_attempt(editor, fb_delete_frames(editor->document, choice)))
        return;
    fb_select_frames(editor, choice.frames[0], 1);
    fb_notify(editor, UI_FAINT, "Took out %d frame%s.", choice.count, choice.count == 1 ? "" : "s");
}

static void cut(Editor *editor, ChosenFrames choice)
{
    if (keep_copy(editor, choice))
        delete_frames(editor, choice);
}

static void paste(Editor *editor, ChosenFrames choice)
{
    int before = fb_frame_after_selected(editor);
    if (fb_attempt(editor, fb_paste_frames(editor->document, choice.sequence, before, editor->timeline.copied)))
        fb_select_frames(editor, before, fb_count_copied_frames(editor->timeline.copied));
}

static void paste_marks(Editor *editor, ChosenFrames choice)
{
    fb_attempt(editor, fb_paste_marks(editor->document, choice.sequence, choice.frames[0], editor->timeline.copied));
}

static void duplicate(Editor *editor, ChosenFrames choice)
{
    int first = fb_frame_after_selected(editor);
    if (fb_attempt(editor, fb_duplicate_frames(editor->document, choice)))
        fb_select_frames(editor, first, choice.count);
}

/* One frame alone has no order, so then all are meant. */
static void reverse(Editor *editor, ChosenFrames choice)
{
    if (choice.count == 1)
        select_all(editor, choice);
    fb_attempt(editor, fb_reverse_frames(editor->document, fb_selected_frames(editor)));
}

static void go_to_sheet(Editor *editor, ChosenFrames choice)
{
    const char *id = fb_field_text(editor->document, fb_sequence_part(choice.sequence), "spritesheetId", "");
    fb_go_to_part(editor, (Part){ PART_SHEET, SDL_max(fb_find_part(editor->document, PART_SHEET, id), 0), 0 });
    fb_notify(editor, UI_TEXT, "Click what is to go in, and press Insert.");
}

static void insert_image(Editor *editor, const char *path)
{
    int before = fb_frame_after_selected(editor);
    if (fb_attempt(editor, fb_insert_image(editor->document, fb_chosen_sequence(editor), before, path)))
        fb_select_frames(editor, before, 1);
}

static void browse_for_image(Editor *editor, ChosenFrames choice)
{
    (void)choice;
    fb_browse(editor, (BrowserTask){ "Insert an image", "Insert", BROWSE_FILE, fb_image_extensions, insert_image },
              NULL);
}

static void stand_on_feet(Editor *editor, ChosenFrames choice)
{
    fb_attempt(editor, fb_stand_on_feet(editor->document, choice.sequence));
}

typedef struct FrameAction {
    const char *label;
    void (*Do)(Editor *editor, ChosenFrames choice);
    const char *shortcut;
    SDL_Keycode key;
    int modifiers;
    bool needsCopy, startsGroup;
} FrameAction;

static const FrameAction ACTIONS[] = {
    { "Cut", cut, "Ctrl+X", SDLK_x, .modifiers = KMOD_CTRL },
    { "Copy", copy, "Ctrl+C", SDLK_c, .modifiers = KMOD_CTRL },
    { "Paste frames", paste, "Ctrl+V", SDLK_v, KMOD_CTRL, .needsCopy = true },
    { "Paste boxes and events", paste_marks, "Ctrl+Shift+V", SDLK_v, KMOD_CTRL | KMOD_SHIFT, .needsCopy = true },
    { "Duplicate", duplicate, "Ctrl+D", SDLK_d, KMOD_CTRL, .startsGroup = true },
    { "Reverse", reverse, "Ctrl+R", SDLK_r, .modifiers = KMOD_CTRL },
    { "Delete", delete_frames, "Delete", .key = SDLK_DELETE },
    { "Insert from the sheet...", go_to_sheet, .startsGroup = true },
    { "Insert an image...", .Do = browse_for_image },
    { "Select all", select_all, "Ctrl+A", SDLK_a, KMOD_CTRL, .startsGroup = true },
    { "Stand all on their feet", .Do = stand_on_feet },
};

static void act(Editor *editor, const FrameAction *action)
{
    ChosenFrames choice = fb_selected_frames(editor);
    if (choice.count)
        action->Do(editor, choice);
}

static void take_keys(Editor *editor)
{
    if (editor->dialogs.open != DIALOG_NONE || fb_ui_is_popup_open())
        return;
    for (const FrameAction *action = ACTIONS; action < ACTIONS + SDL_arraysize(ACTIONS); action++)
        if (action->key && fb_ui_key_pressed(action->key, action->modifiers))
            act(editor, action);
}

void fb_offer_frame_actions(Editor *editor, bool opensMenu)
{
    take_keys(editor);
    if (!fb_ui_begin_context_menu("frame actions", opensMenu))
        return;
    for (const FrameAction *action = ACTIONS; action < ACTIONS + SDL_arraysize(ACTIONS); action++) {
        if (action->startsGroup)
            fb_ui_menu_line();
        if (fb_ui_menu_item(action->label, action->shortcut, !action->needsCopy || editor->timeline.copied))
            act(editor, action);
    }
    fb_ui_end_context_menu();
}

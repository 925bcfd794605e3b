/* Keeps what is chosen in step with the document. */
#include "Editor/Model/event_edits.h"
#include "Editor/Model/sequence_edits.h"
#include "Editor/editor_state.h"

enum { NOTICE_MILLISECONDS = 6000 };

static void forget_animations(AnimationNames *animations)
{
    ARRAY_FREE(animations->names);
    fb_free_arena(&animations->arena);
    *animations = (AnimationNames){ 0 };
}

static bool list_animation(AnimationNames *animations, const char *name)
{
    const char *copy = fb_arena_string(&animations->arena, name);
    return copy && ARRAY_PUSH(animations->names, copy);
}

static void list_animations(AnimationNames *animations, Document *document)
{
    forget_animations(animations);
    animations->sequenceCount = fb_count_parts(document, PART_SEQUENCE, 0);
    int count = fb_count_sequences(document);
    for (int i = 0; i < count; i++)
        if (!list_animation(animations, fb_part_name(document, fb_sequence_part(i))))
            return;
}

void fb_set_document(Editor *editor, Document *document)
{
    fb_unload_preview(&editor->preview);
    fb_close_document(editor->document);
    forget_animations(&editor->animations);
    fb_forget_timeline(&editor->timeline);
    fb_forget_lanes(&editor->lanes);
    editor->document = document;
    editor->changedOnDisk = false;
    editor->chosen = (Selection){ .graphPart = { PART_GRAPH, 0, 0 }, .reveal = true };
    editor->viewer.view = editor->stage.view = editor->stage.smallView = editor->diagram.view = (CanvasView){ 0 };
    editor->viewer.guesses.count = 0;
    fb_forget_picks(&editor->viewer);
    json_decref(editor->timeline.copied);
    editor->timeline.copied = NULL;
    if (!document)
        return;
    list_animations(&editor->animations, document);
    editor->seenRevision = fb_document_revision(document);
    editor->chosen.tab = editor->animations.names.count ? TAB_SEQUENCES : TAB_SHEETS;
}

static int within(int index, int count)
{
    return SDL_min(SDL_max(index, 0), count - 1);
}

/* An animation moves in the list when it gains or loses its amendment, and the choice goes with it. */
static void list_again(Editor *editor)
{
    Selection *chosen = &editor->chosen;
    char *name = chosen->animation == chosen->followed ? fb_copy_string(fb_chosen_name(editor)) : NULL;
    list_animations(&editor->animations, editor->document);
    for (int i = 0; name && !fb_same_text(name, fb_chosen_name(editor)) && i < editor->animations.names.count; i++) {
        if (fb_same_text(name, editor->animations.names.items[i])) {
            chosen->animation = i;
            chosen->reveal = true;
        }
    }
    SDL_free(name);
}

void fb_follow_document(Editor *editor)
{
    Document *document = editor->document;
    Selection *chosen = &editor->chosen;
    if (!document)
        return;
    if (editor->seenRevision != fb_document_revision(document)) {
        editor->seenRevision = fb_document_revision(document);
        list_again(editor);
        if (editor->noticeColor == UI_ERROR && editor->noticeRevision != editor->seenRevision)
            editor->notice[0] = '\0';
        fb_ui_refresh(editor->ui);
    }
    chosen->sheet =
        within(chosen->sheet, fb_count_parts(document, PART_SHEET, 0) + fb_count_parts(document, PART_IMPORT, 0));
    chosen->animation = within(chosen->animation, editor->animations.names.count);
    chosen->followed = chosen->animation;
    if (!fb_has_part(document, chosen->graphPart))
        chosen->graphPart = (Part){ PART_GRAPH, 0, 0 };
    fb_load_preview(editor);
    fb_follow_marks(editor);
}

const char *fb_chosen_name(const Editor *editor)
{
    int animation = editor->chosen.animation;
    return animation >= 0 && animation < editor->animations.names.count ? editor->animations.names.items[animation]
                                                                        : "";
}

int fb_chosen_sequence(const Editor *editor)
{
    int animation = editor->chosen.animation;
    if (animation < editor->animations.sequenceCount || editor->seenRevision == fb_document_revision(editor->document))
        return animation;

    /* An edit in this very frame may have amended it. */
    int amendment = fb_find_part(editor->document, PART_SEQUENCE, fb_chosen_name(editor));
    return amendment >= 0 ? amendment : animation;
}

void fb_choose_animation(Editor *editor, int animation)
{
    editor->chosen.animation = animation;
    editor->chosen.followed = NONE;
    editor->chosen.mark = (Mark){ MARK_NONE, 0 };
    editor->stage.view.moved = false;
    editor->chosen.reveal = true;
    editor->preview.wantsRestart = true;
    editor->preview.overridesLoop = false;
    fb_forget_timeline(&editor->timeline);
}

void fb_go_to_part(Editor *editor, Part part)
{
    Selection *chosen = &editor->chosen;
    chosen->reveal = true;
    if (part.kind == PART_SHEET || part.kind == PART_IMPORT) {
        chosen->tab = TAB_SHEETS;
        chosen->sheet = part.index + (part.kind == PART_IMPORT ? fb_count_parts(editor->document, PART_SHEET, 0) : 0);
    } else if (part.kind >= PART_SEQUENCE && part.kind <= PART_EVENT_DATA) {
        chosen->tab = TAB_SEQUENCES;
        fb_choose_animation(editor, part.index);
    } else if (part.kind >= PART_GRAPH) {
        chosen->tab = TAB_GRAPH;
        chosen->graphPart = (Part){ part.kind == PART_CONDITION ? PART_TRANSITION : part.kind, part.index, 0 };
    } else {
        fb_notify(editor, UI_TEXT, "That is about the bank as a whole: its properties are at the bottom left.");
    }
    if (part.kind == PART_EVENT || part.kind == PART_EVENT_DATA)
        chosen->mark = (Mark){ MARK_EVENT, part.item };
}

void fb_notify(Editor *editor, UiColor color, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(editor->notice, sizeof editor->notice, format, arguments);
    va_end(arguments);
    editor->noticeColor = color;
    editor->noticeRevision = editor->document ? fb_document_revision(editor->document) : 0;
    editor->noticeEnds = SDL_GetTicks64() + NOTICE_MILLISECONDS;
}

bool fb_attempt(Editor *editor, bool ok)
{
    if (!ok)
        fb_notify(editor, UI_ERROR, "%s", FB_GetError());
    return ok;
}

/* What sections, hurtboxes and events have in common: each lies on a run of frames. */
#include "Editor/Model/mark_editing.h"

static Part event_part(int sequence, Mark mark)
{
    return (Part){ PART_EVENT, sequence, mark.index };
}

bool fb_check_key_is_free(const json_t *sequence, const char *key, int readCount)
{
    const json_t *value = fb_value_of(sequence, key);
    bool isEmpty = !value || ((json_is_array(value) || json_is_object(value)) && !json_array_size(value) &&
                              !json_object_size(value));
    return isEmpty || readCount > 0 ||
           FAIL("the sequence has a \"%s\" that Flipbook cannot read: mend or rename it in the file", key);
}

int fb_count_marks(const Document *document, int sequence, MarkKind kind)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    int ownEvents = fb_count_parts(document, PART_EVENT, sequence);
    switch (kind) {
    case MARK_SECTION:
        return data->sectionCount;
    case MARK_HURTBOX:
        return data->hurtboxCount;
    case MARK_EVENT:
        return ownEvents;
    case MARK_INHERITED_EVENT:
        return SDL_max(data->eventCount - ownEvents, 0);
    default:
        return 0;
    }
}

/* A linked file's events come before the sequence's own, and another sequence's after them. */
static FB_FrameEvent read_event(const Document *document, int sequence, Mark mark)
{
    const FlatSequence *flat = fb_flat_sequence(document, sequence);
    int linked = fb_size_of(fb_value_of(flat->beforeAmendment, "events"));
    int index = mark.index;
    if (mark.kind == MARK_EVENT)
        index += linked;
    else if (index >= linked)
        index += fb_count_parts(document, PART_EVENT, sequence);
    FB_FrameEvent event = index < flat->data.eventCount ? flat->data.events[index] : (FB_FrameEvent){ 0 };
    event.type = event.type ? event.type : "gamelogic";
    return event;
}

FB_FrameEvent fb_read_mark(const Document *document, int sequence, Mark mark)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    if (mark.index < 0 || mark.index >= fb_count_marks(document, sequence, mark.kind))
        return (FB_FrameEvent){ 0 };
    if (mark.kind == MARK_SECTION) {
        const FB_AnimationSection *section = &data->sections[mark.index];
        return (FB_FrameEvent){ "section", section->from, .frameCount = section->to - section->from + 1 };
    }
    if (mark.kind != MARK_HURTBOX)
        return read_event(document, sequence, mark);

    /* One without a box only takes an inherited name away. */
    const FB_Hurtbox *hurtbox = &data->hurtboxes[mark.index];
    bool isEmpty = !hurtbox->frameBoxes && hurtbox->box.w == 0 && hurtbox->box.h == 0;
    return isEmpty ? (FB_FrameEvent){ 0 } : fb_hurtbox_as_range(hurtbox, data->frameCount);
}

bool fb_is_box_mark(const Document *document, int sequence, Mark mark)
{
    FB_FrameEvent range = fb_read_mark(document, sequence, mark);
    return range.type && (mark.kind == MARK_HURTBOX || fb_event_effect(&range) == EFFECT_HITBOX);
}

EventSpan fb_mark_span(const Document *document, int sequence, Mark mark)
{
    if (mark.kind == MARK_EVENT)
        return fb_event_span(document, event_part(sequence, mark));
    FB_FrameEvent range = fb_read_mark(document, sequence, mark);
    return (EventSpan){ range.frame, range.frame + SDL_max(range.frameCount, 1) - 1,
                        range.frameCount > 0 || mark.kind != MARK_INHERITED_EVENT };
}

static bool refuse(Mark mark)
{
    if (mark.kind == MARK_INHERITED_EVENT)
        return FAIL("this event comes with the frames, from a linked file or another sequence: change it there");
    return FAIL("that does not lie on a run of frames");
}

bool fb_set_mark_span(Document *document, int sequence, Mark mark, EventSpan span)
{
    span.isRange |= mark.kind == MARK_HURTBOX;
    if (fb_read_mark(document, sequence, mark).frameBoxes && !fb_flat_sequence(document, sequence)->broken)
        return fb_set_span_of_boxes(document, sequence, mark, span);
    if (mark.kind == MARK_EVENT)
        return fb_set_event_span(document, event_part(sequence, mark), span);
    if (mark.kind == MARK_SECTION) {
        FB_AnimationSection section = fb_section(document, sequence, mark.index);
        section.from = span.first;
        section.to = span.last;
        return fb_set_section(document, sequence, mark.index, section);
    }
    if (mark.kind != MARK_HURTBOX)
        return refuse(mark);
    Edit edit = fb_begin_edit(document, "Move hurtbox");
    json_t *json = fb_edit_hurtbox(&edit, sequence, mark.index);
    return fb_finish_edit(&edit, json && fb_write_span(json, fb_value_of(json, "boxes"),
                                                       fb_mark_span(document, sequence, mark), span,
                                                       fb_flat_sequence(document, sequence)->data.frameCount));
}

bool fb_remove_mark(Document *document, int sequence, Mark mark)
{
    switch (mark.kind) {
    case MARK_EVENT:
        return fb_remove_part(document, event_part(sequence, mark));
    case MARK_SECTION:
        return fb_remove_section(document, sequence, mark.index);
    case MARK_HURTBOX:
        return fb_remove_hurtbox(document, sequence, mark.index);
    default:
        return refuse(mark);
    }
}

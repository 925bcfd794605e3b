/* checkpoint.h, and the calls that go with rewinding. */
#include "definitions.h"

ROW(4, FB_CreateCheckpoint)
{
    if (!has_room_for(CHECKPOINT))
        return SKIPPED;
    FB_Engine *engine = any_engine();
    return done(join_cast(CHECKPOINT, FB_CreateCheckpoint(engine), engine));
}

ROW(1, FB_DestroyCheckpoint)
{
    FB_Checkpoint *checkpoint = any_pointer(CHECKPOINT);
    leave_cast(CHECKPOINT, checkpoint);
    FB_DestroyCheckpoint(checkpoint);
    return returned();
}

COMMAND(10, FB_SaveCheckpoint, any_scene(), any_pointer(CHECKPOINT));

ROW(10, FB_RestoreCheckpoint)
{
    FB_Scene *scene = any_scene();
    if (scene && !may_be_rewound(FB_GetSceneEngine(scene)))
        return SKIPPED;
    return done(FB_RestoreCheckpoint(scene, any_pointer(CHECKPOINT)));
}

SHORT_ROW(2, FB_GetCheckpointSize, answered(FB_GetCheckpointSize(any_pointer(CHECKPOINT)) > 0));

ROW(2, FB_DescribeScene)
{
    size_t capacity = (size_t)below(400);
    return answered(OBSERVE((double)FB_DescribeScene(any_scene(), TEMPORARY(char, capacity), capacity)));
}

QUESTION(2, FB_GetSceneTime, any_scene());
QUESTION(2, FB_Random, any_scene());
COMMAND(2, FB_SuppressSounds, any_engine(), one_in(4));

ROW(2, FB_GetInput)
{
    FB_Input input = FB_GetInput(any_engine());
    observe_bytes(&input, sizeof input);
    return SUCCEEDED;
}

ROW(2, FB_FeedInput)
{
    FB_Input *input = TEMPORARY(FB_Input, 1);
    for (size_t i = 0; i < sizeof *input; i++)
        ((unsigned char *)input)[i] = (unsigned char)below(256);
    input->mouse = any_position();
    return done(FB_FeedInput(any_engine(), OR_NULL(input)));
}

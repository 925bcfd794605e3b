/* Callbacks that would never stop are cut off, with an error, and the game goes on. */
#include "Support/stage.h"

typedef struct Echo {
    FB_AnimationEventKind answers;
    int restarts;
    bool open;
} Echo;

static void restart(FB_GameObject self, const FB_AnimationEvent *event)
{
    Echo *echo = FB_GetUserData(self);
    if (event->frameEvent) {
        assert_int_equal(echo->open, event->kind == FB_ANIMATION_RANGE_END);
        echo->open = !echo->open;
    }
    for (int i = 0; event->kind == echo->answers && i < echo->restarts; i++)
        FB_ForceAnimation(self, "echo");
}

TEST(events_that_raise_each_other_are_cut_off_and_each_begin_still_has_one_end)
{
    static Echo echoes[] = { { FB_ANIMATION_STARTED, .restarts = 1 },
                             { FB_ANIMATION_RANGE_BEGIN, .restarts = 1 },
                             { FB_ANIMATION_RANGE_END, .restarts = 1 },
                             { FB_ANIMATION_INTERRUPTED, .restarts = 2 } };
    for (Echo *echo = echoes; echo < echoes + SDL_arraysize(echoes); echo++) {
        FB_Scene *scene = STAGE(0);
        FB_AnimationSet *set = stage_set(scene);
        ADD(set, .name = "echo", .frameCount = 2, .isDefault = true,
            .events = FB_ARRAY(FB_FrameEvent, { "range", .frameCount = 2 }));
        FB_GameObject object = SPAWN(scene, .animationSet = set, .userData = echo, .OnAnimationEvent = restart);
        FB_ForceAnimation(object, "echo");
        assert_fails(FB_Step(FB_GetEngine(object), 0), "cut off", "limit", "echo");
        echo->restarts = 0;
        STEP(scene, 0);
        assert_true(echo->open);
        STEP(scene, 1);
        assert_false(echo->open);
    }
}

static const FB_CharacterClass Hydra;

static void grow_heads(FB_GameObject self)
{
    const int *heads = FB_GetSceneData(FB_GetScene(self));
    for (int i = 0; i < *heads; i++)
        FB_DestroyGameObject(FB_CreateCharacter(FB_GetScene(self), &Hydra, NULL));
}

static const FB_CharacterClass Hydra = { .Destroy = grow_heads };

TEST(destroy_callbacks_that_keep_destroying_are_cut_off_even_if_they_multiply)
{
    for (int count = 1; count <= 2; count++) {
        FB_Scene *scene = STAGE(.dataSize = sizeof(int));
        int *heads = FB_GetSceneData(scene);
        *heads = count;
        FB_DestroyGameObject(FB_CreateCharacter(scene, &Hydra, NULL));
        assert_fails(FB_Step(FB_GetSceneEngine(scene), 0), "Destroy callbacks", "limit");
        *heads = 0;
        STEP(scene, 0);
    }
}

static void bounce(FB_Scene *scene)
{
    FB_SwitchScene(FB_FindScene(FB_GetSceneEngine(scene), FB_GetSceneData(scene)));
}

TEST(scenes_that_keep_switching_to_each_other_are_cut_off)
{
    FB_Engine *engine = ENGINE(0);
    SCENE(engine, .name = "ping", .userData = "pong", .Enter = bounce);
    assert_fails(FB_SwitchScene(SCENE(engine, .name = "pong", .userData = "ping", .Enter = bounce)), "cut off");
    assert_ok(FB_Step(engine, 0));
}

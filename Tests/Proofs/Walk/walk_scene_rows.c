/* scene.h. */
#include "definitions.h"

#include <math.h>

/* Enough that the tables of a scene must grow. */
enum { CROWD = 100 };

static FB_RenderLayerDef any_layer_def(int layer)
{
    return (FB_RenderLayerDef){ .layer = any_int(layer, layer),
                                .sortByY = one_in(2),
                                .parallaxDepth = any_point(0, 1),
                                .screenSpace = one_in(4),
                                .Draw = SOMETIMES(2, on_layer_draw) };
}

static const char *any_sound_file(void)
{
    return ANY_TEXT("beep.wav");
}

static FB_SceneDef any_scene_def(void)
{
    FB_SceneDef def = { .name = SOMETIMES(2, any_name()),
                        .dataSize = time_for_bad_value() ? SIZE_MAX : SOMETIMES(2, 16U),
                        .images = SOMETIMES(4, any_list(any_image)),
                        .sounds = SOMETIMES(4, any_list(any_sound_file)),
                        .background = any_color(),
                        .pollEvents = one_in(2) };
    def.userData = !def.dataSize || time_for_bad_value() ? host_renderer() : NULL;
    FILL(FB_GameObjectDef, def.objects, def.objectCount, one_in(40) ? CROWD : below(3), any_object_def());
    FILL(FB_RenderLayerDef, def.renderLayers, def.renderLayerCount, below(4), any_layer_def(nth - 1));
    give_scene_callbacks(&def);
    return def;
}

ROW(8, FB_CreateScene)
{
    if (!has_room_for(SCENE))
        return SKIPPED;
    FB_Engine *engine = any_engine();
    if (!current_occasion().callback && time_for_bad_value()) {
        /* With no definition it has no Destroy to tell of its end, so it cannot stay. */
        FB_Scene *scene = FB_CreateScene(engine, NULL);
        FB_DestroyScene(scene);
        return done(scene != NULL);
    }
    FB_Scene *scene = FB_CreateScene(engine, COPY(FB_SceneDef, any_scene_def()));
    REQUIRE(!scene || find_member(SCENE, scene), "it gave a scene that has had no Init, or has had its Destroy");
    return done(scene != NULL);
}

COMMAND(2, FB_DestroyScene, one_in(3) ? any_scene() : any_pointer(SCENE));
COMMAND(2, FB_SwitchScene, any_pointer(SCENE));
COMMAND(3, FB_PushScene, any_pointer(SCENE));
COMMAND(6, FB_PopScene, any_engine());
COMMAND(3, FB_GetActiveScene, any_engine());
COMMAND(5, FB_FindScene, any_engine(), any_name());
COMMAND(2, FB_GetSceneEngine, any_scene());
QUESTION(2, FB_GetSceneData, any_scene());

ROW(20, FB_PollAnimationEvent)
{
    FB_AnimationEvent *event = OR_NULL(TEMPORARY(FB_AnimationEvent, 1));
    if (!FB_PollAnimationEvent(any_scene(), event))
        return NOTHING;
    REQUIRE(event, "it gave an event, with nowhere to put it");
    observe_event(event);
    return SUCCEEDED;
}

ROW(8, FB_SetCamera)
{
    FB_Scene *scene = any_scene();
    if (!FB_SetCamera(scene, (FB_Camera){ any_point(-8, 8), SOMETIMES(2, any_float(0, 4)) }))
        return FAILED;
    OBSERVE(FB_ScreenToWorld(scene, (SDL_FPoint){ 64, 48 }));
    return SUCCEEDED;
}

COMMAND(3, FB_CenterCamera, any_scene(), any_position());
QUESTION(3, FB_GetCamera, any_scene());

/* Having no way to fail, they may answer nonsense with nonsense. */
static Outcome convert(SDL_FPoint (*Convert)(FB_Scene *scene, SDL_FPoint point))
{
    SDL_FPoint point = any_position();
    SDL_FPoint converted = Convert(any_scene(), point);
    return answered(fabsf(point.x) <= 1e9F && fabsf(point.y) <= 1e9F && OBSERVE(converted));
}

SHORT_ROW(5, FB_ScreenToWorld, convert(FB_ScreenToWorld));
SHORT_ROW(5, FB_WorldToScreen, convert(FB_WorldToScreen));

/*
 * A sprite reaches SDL before the call returns, so that it mixes with SDL's own drawing. SDL joins those that follow
 * each other on one atlas page into one batch.
 */
#include "App/engine.h"

#include "Animation/Set/set.h"
#include "Render/sliced_drawing.h"
#include "Render/sprite_drawing.h"

static bool paint_frame(FB_Painter *painter, const Frame *frame, unsigned flip, const FB_SpriteDrawDef *def)
{
    DrawStyle style = { .position = { fb_round_pixel(def->position.x), fb_round_pixel(def->position.y) },
                        .scale = fb_multiply(fb_scale_or_one(def->scale), fb_flip_signs(flip)),
                        .rotation = def->rotation,
                        .color = fb_tint_of(def->tint, def->transparency) };
    FB_Borders borders = def->borders;
    bool ok = true;
    fb_begin_painting(painter);
    if (def->tiled || borders.left || borders.top || borders.right || borders.bottom)
        ok = fb_paint_sliced(painter, frame, &(Slicing){ def->size, borders, def->tiled }, &style);
    else
        fb_paint_still(painter, frame, &(SpriteDrawing){ .style = style, .size = def->size });
    return fb_end_painting(painter) && ok;
}

static bool draw_still(FB_Engine *engine, const FB_SpriteDrawDef *def)
{
    FB_Scene *scene = engine->drawnScene ? engine->drawnScene : fb_active_scene(&engine->world);
    Still *still = scene ? fb_load_scene_still(&scene->assets, &def->sprite)
                         : fb_retain_still(fb_load_still(engine->world.library.images, &def->sprite));
    if (!still)
        return false;
    bool ok = paint_frame(engine->painter, &still->frame, SDL_FLIP_NONE, def);
    fb_release_still(still);
    return ok || FAIL_IN("sprite %s", def->sprite.file);
}

static bool draw_animation_frame(FB_Engine *engine, const FB_SpriteDrawDef *def)
{
    FB_AnimationSet *set = def->animationSet;
    const CompiledSet *compiled = fb_checked_compiled_set(set);
    if (!compiled)
        return false;
    FB_AnimationId id = def->animation ? FB_GetAnimationId(set, def->animation) : compiled->defaultId;
    if (def->animation && !id)
        return false;
    const Clip *clip = fb_clip(compiled, id);
    if (!clip)
        return FAIL("the set has no default animation to draw: name one");
    unsigned flip = SDL_FLIP_NONE;
    const Frame *frame = fb_faced_frame(clip, def->frame % clip->frameCount, FB_FACING_NONE, &flip);
    return paint_frame(engine->painter, frame, flip, def) || FAIL_IN("animation \"%s\"", clip->name);
}

static bool draw_sprite(FB_Engine *engine, const FB_SpriteDrawDef *def)
{
    if (!def || !def->sprite.file == !def->animationSet)
        return FAIL("there must be either a sprite's file or an animation set to draw");
    if (!fb_is_point(def->position) || !fb_is_point(def->scale) || !fb_is_coordinate(def->rotation))
        return FAIL("cannot draw: the position, scale or rotation is not finite");
    if (!fb_is_box((SDL_FRect){ 0, 0, def->size.x, def->size.y }) || def->frame < 0)
        return FAIL("cannot draw: the size and the frame must be finite, and not negative");
    return def->animationSet ? draw_animation_frame(engine, def) : draw_still(engine, def);
}

bool FB_DrawSprite(FB_Engine *engine, const FB_SpriteDrawDef *def)
{
    if (!engine)
        return false;
    MemoryMark mark = fb_mark_memory();
    if (!draw_sprite(engine, def) || !fb_check_memory(mark))
        return fb_complain(&engine->world);
    return true;
}

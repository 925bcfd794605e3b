/* Small engines that go when the test ends, a diary for their callbacks, and what they draw as text. */
#ifndef TESTS_SUPPORT_STAGE_H
#define TESTS_SUPPORT_STAGE_H

#include "Support/animators.h"

/*
 * Headless unless it has a renderer or a windowScale, and 32 pixels square unless it says otherwise. Its assets are the
 * scratch folder, with "sheet.png" as in animators.h, "quad.png", whose 2x2 pixels read "RG BW", and the single pixels
 * "red.png", "green.png" and "blue.png".
 */
FB_Engine *stage_engine(FB_EngineDef def);
FB_Scene *stage_scene(FB_Engine *engine, FB_SceneDef def);
FB_GameObject stage_object(FB_Scene *scene, FB_GameObjectDef def);

#define ENGINE(...) stage_engine((FB_EngineDef){ __VA_ARGS__ })
#define SCENE(engine, ...) stage_scene(engine, (FB_SceneDef){ __VA_ARGS__ })
#define SPAWN(scene, ...) stage_object(scene, (FB_GameObjectDef){ __VA_ARGS__ })

/* The active scene of a new engine. */
#define STAGE(...) SCENE(ENGINE(0), __VA_ARGS__)
#define STEP(scene, seconds) assert_ok(FB_Step(FB_GetSceneEngine(scene), seconds))

/* SDL's software renderer, as a caller would lend it. It goes when the test ends. */
SDL_Renderer *stage_renderer(int width, int height);

/* An engine on one of those, so that SDL draws, from textures. Nobody clears it. */
#define LENT_ENGINE(...) ENGINE(.renderer = stage_renderer(32, 32), __VA_ARGS__)

/* A new, empty set of the scene's engine. */
FB_AnimationSet *stage_set(FB_Scene *scene);

/* Gives SDL this hint until the test ends. */
void stage_hint(const char *name, const char *value);

/* Notes are parted by ", ". Reading them clears them. */
void note(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);
const char *read_notes(void);
#define assert_notes(expected) assert_string_equal(read_notes(), expected)

/* Notes "started run", or "begin hitbox". */
void note_event(FB_GameObject self, const FB_AnimationEvent *event);

/* As 0xRRGGBB. */
uint32_t renderer_pixel(SDL_Renderer *renderer, int x, int y);
uint32_t drawn_pixel(FB_Scene *scene, int x, int y);

/* Rows parted by spaces, of R, G, B, Y and W for pure colours, '.' for black and '?' for the rest. */
const char *renderer_picture(SDL_Renderer *renderer, SDL_Rect area);

/* The screen's top-left corner must look like this. */
void check_picture(const char *file, int line, SDL_Renderer *renderer, const char *expected);
#define assert_picture(renderer, expected) check_picture(__FILE__, __LINE__, renderer, expected)
#define assert_draws(scene, expected) \
    (assert_ok(FB_Draw(FB_GetSceneEngine(scene))), assert_picture(FB_GetRenderer(FB_GetSceneEngine(scene)), expected))

/* Renderers round blends differently, so each channel may be a little off. */
bool is_near_color(uint32_t color, uint32_t expected);
void check_color(const char *file, int line, uint32_t color, uint32_t expected);
#define assert_color(color, expected) check_color(__FILE__, __LINE__, color, expected)

#define assert_point(point, atX, atY) (assert_near((point).x, atX), assert_near((point).y, atY))
#define assert_box(box, atX, atY, width, height) \
    (assert_point(box, atX, atY), assert_near((box).w, width), assert_near((box).h, height))

#define CORNER_SPRITE(name) ((FB_SpriteData){ .file = (name), .pivot.anchor = FB_ANCHOR_TOP_LEFT })

#endif

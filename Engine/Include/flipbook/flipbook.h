/*
 * Flipbook: a 2D engine built round sprite animation. This header includes all the others but editor.h.
 *
 *     To begin            base.h (the conventions), engine.h, scene.h, character.h, input.h
 *     Making animations   animation_set.h, sprite_data.h, events.h, state_graph.h
 *     Playing them        animation.h on an object, or animator.h with no engine; playback.h for both
 *     Objects             game_object.h, transform.h, sprite.h, collision.h, component.h
 *     A whole game        actions.h, camera.h, timers.h, sound.h, drawing.h, saved_game.h
 *     The rest            level.h, checkpoint.h, effects.h, text.h, bank.h, editor.h
 */
#ifndef FLIPBOOK_H
#define FLIPBOOK_H

#include "actions.h"
#include "animation.h"
#include "animation_set.h"
#include "animator.h"
#include "bank.h"
#include "base.h"
#include "camera.h"
#include "character.h"
#include "checkpoint.h"
#include "collision.h"
#include "component.h"
#include "drawing.h"
#include "effects.h"
#include "engine.h"
#include "events.h"
#include "game_object.h"
#include "input.h"
#include "level.h"
#include "playback.h"
#include "saved_game.h"
#include "scene.h"
#include "sound.h"
#include "sprite.h"
#include "sprite_data.h"
#include "state_graph.h"
#include "text.h"
#include "timers.h"
#include "transform.h"

#endif

/* Flipbook: a 2D engine built round sprite animation. This header includes all the others; base.h has the conventions.
 */
#ifndef FLIPBOOK_H
#define FLIPBOOK_H

#include "animation.h"
#include "animation_set.h"
#include "animator.h"
#include "bank.h"
#include "base.h"
#include "character.h"
#include "collision.h"
#include "component.h"
#include "effects.h"
#include "engine.h"
#include "events.h"
#include "game_object.h"
#include "input.h"
#include "playback.h"
#include "scene.h"
#include "sprite.h"
#include "sprite_data.h"
#include "state_graph.h"
#include "text.h"
#include "transform.h"

#endif

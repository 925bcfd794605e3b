/* The actions that a game has bound. Presses that wait to be taken are a scene's, so that they are rewound with it. */
#ifndef FB_APP_ACTION_TABLE_H
#define FB_APP_ACTION_TABLE_H

#include "App/controls.h"
#include "Core/names.h"

/* Empty when zeroed. */
typedef struct ActionTable {
    ARRAY(struct Action) actions; /* each keeps its place */
    Names names;
    IdMap numbers; /* from a player and a name's number to a place, plus one */
    HintCache hints;
    ControlName pressedControl;
} ActionTable;

void fb_free_actions(ActionTable *table);

#endif

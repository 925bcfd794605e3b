/* A recipe's whole layout: with what it takes from the animations that it is made from, and with its amendments. */
#ifndef FB_ANIMATION_SET_RECIPE_LAYOUT_H
#define FB_ANIMATION_SET_RECIPE_LAYOUT_H

#include "Animation/Set/layout.h"
#include "Animation/Set/recipes.h"

/* Where to find the animations that others are made from, for one call or one compiling. */
typedef struct RecipeBook {
    const Recipes *recipes; /* NULL: none */
    const Names *names;
    Source *newest; /* one that is not gathered yet, whose animations come first. NULL: none */

    /* A few words can name a great many frames. */
    int64_t framesConsulted, framesBorrowed;
} RecipeBook;

/* Every frame gets its duration. The layout starts zeroed, and is to be freed even after a failure. */
bool fb_lay_out_recipe(RecipeBook *book, const Recipe *recipe, Layout *layout);

/*
 * For one of the newest source's animations: true at once unless it is made from another. For tools to read, `whole`
 * then gets its definition with the first facing's frames and all that they carry, in the arena. Both may be NULL.
 */
bool fb_check_borrowing(RecipeBook *book, const FB_AnimationData *animation, Arena *arena, FB_AnimationData *whole);

#endif

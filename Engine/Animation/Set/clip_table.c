#include "Animation/Set/clip_table.h"

static void release_node(ClipNode *node, int shift)
{
    if (!node || --node->references > 0)
        return;
    for (int i = 0; i < CLIP_NODE_WIDTH; i++) {
        if (shift)
            release_node(node->nodes[i], shift - CLIP_NODE_BITS);
        else
            fb_release_clip(node->clips[i]);
    }
    SDL_free(node);
}

/* Leaves a node in the place that no other table shares. */
static bool own_node(ClipNode **place, int shift)
{
    ClipNode *shared = *place;
    if (shared && shared->references == 1)
        return true;
    ClipNode *node = NEW(ClipNode);
    if (!node)
        return false;
    if (shared) {
        *node = *shared;
        shared->references--;
    }
    node->references = 1;
    for (int i = 0; i < CLIP_NODE_WIDTH; i++) {
        if (shift && node->nodes[i])
            node->nodes[i]->references++;
        else if (!shift && node->clips[i])
            node->clips[i]->references++;
    }
    *place = node;
    return true;
}

static bool add_level(ClipTable *table)
{
    ClipNode *root = NEW(ClipNode);
    if (!root)
        return false;
    root->references = 1;
    root->nodes[0] = table->root;
    *table = (ClipTable){ root, table->shift + CLIP_NODE_BITS };
    return true;
}

static Clip **own_place_of(ClipTable *table, FB_AnimationId id)
{
    while (id >> table->shift >= CLIP_NODE_WIDTH)
        if (!add_level(table))
            return NULL;
    ClipNode **node = &table->root;
    for (int shift = table->shift; shift; shift -= CLIP_NODE_BITS) {
        if (!own_node(node, shift))
            return NULL;
        node = &(*node)->nodes[(id >> shift) % CLIP_NODE_WIDTH];
    }
    return own_node(node, 0) ? &(*node)->clips[id % CLIP_NODE_WIDTH] : NULL;
}

bool fb_put_clip(ClipTable *table, FB_AnimationId id, Clip *clip)
{
    Clip **place = own_place_of(table, id);
    if (!place) {
        fb_release_clip(clip);
        return false;
    }
    fb_release_clip(*place);
    *place = clip;
    return true;
}

ClipTable fb_copy_clip_table(ClipTable table)
{
    if (table.root)
        table.root->references++;
    return table;
}

void fb_free_clip_table(ClipTable *table)
{
    release_node(table->root, table->shift);
    *table = (ClipTable){ 0 };
}

#include "Formats/Levels/box_tree.h"

bool fb_build_box_tree(BoxTree *tree, int count, BoxGetter *GetBox, const void *owner)
{
    if (!count)
        return true;
    int leaves = 1;
    while (leaves < count)
        leaves *= 2;
    SDL_FRect *nodes = fb_allocate(2 * (size_t)leaves, sizeof *nodes);
    if (!nodes)
        return false;
    for (int i = 0; i < leaves; i++)
        nodes[leaves + i] = i < count ? GetBox(owner, i) : (SDL_FRect){ .w = -1 };
    for (size_t node = (size_t)leaves - 1; node > 0; node--) {
        const SDL_FRect *children = &nodes[2 * node];
        nodes[node] = children[1].w < 0 ? children[0] : fb_box_round_both(children[0], children[1]);
    }
    *tree = (BoxTree){ nodes, leaves };
    return true;
}

void fb_free_box_tree(BoxTree *tree)
{
    SDL_free(tree->nodes);
    *tree = (BoxTree){ 0 };
}

int fb_next_box_in(const BoxTree *tree, SDL_FRect area, int from)
{
    if (from >= tree->firstLeaf)
        return -1;
    for (int node = tree->firstLeaf + from;;) {
        if (tree->nodes[node].w >= 0 && fb_boxes_touch(tree->nodes[node], area)) {
            if (node >= tree->firstLeaf)
                return node - tree->firstLeaf;
            node *= 2;
            continue;
        }
        /* On to the largest part of the tree that begins just after this one. */
        while (node % 2)
            node /= 2;
        if (!node)
            return -1;
        node++;
    }
}

#include "Scene/held_assets.h"

#include "Animation/Set/set.h"

void fb_begin_held_run(HeldAssets *held, HeldKind kind, void *asset)
{
    if (!ARRAY_PUSH(held->runs, (HeldAsset){ asset, kind, 1 }))
        held->ranOutOfMemory = true;
}

static void retain(HeldAsset run)
{
    for (int i = 0; run.kind == HELD_COMPILED_SET && i < run.count; i++)
        fb_retain_compiled_set(run.asset);
    for (int i = 0; run.kind == HELD_SET && i < run.count; i++)
        fb_retain_set(run.asset);
    for (int i = 0; run.kind == HELD_ASSET && i < run.count; i++)
        fb_retain_asset(run.asset);
}

static void release(HeldAsset run)
{
    for (int i = 0; run.kind == HELD_COMPILED_SET && i < run.count; i++)
        fb_release_compiled_set(run.asset);
    for (int i = 0; run.kind == HELD_SET && i < run.count; i++)
        fb_release_set(run.asset);
    for (int i = 0; run.kind == HELD_ASSET && i < run.count; i++)
        fb_release_asset(run.asset);
}

static HeldAsset counted(HeldAsset run, HeldCount times)
{
    return (HeldAsset){ run.asset, run.kind, times == ONCE_A_RUN ? 1 : run.count };
}

void fb_retain_held(const HeldAssets *held, HeldCount times)
{
    for (int i = 0; i < held->runs.count; i++)
        retain(counted(held->runs.items[i], times));
}

void fb_release_held(const HeldAssets *held, HeldCount times)
{
    for (int i = 0; i < held->runs.count; i++)
        release(counted(held->runs.items[i], times));
}

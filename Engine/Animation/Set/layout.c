#include "Animation/Set/layout.h"

#include "Animation/Set/borrowing.h"
#include "Core/error.h"
#include "Image/grid_arithmetic.h"

static bool add_frame(Layout *layout, Image *image, const FB_AnimationData *animation, FB_FrameData data)
{
    if (!(data.duration >= 0 && isfinite(data.duration)))
        return FAIL("its duration is %g, but must be finite and not negative", data.duration);
    data.pivot = fb_pivot_over(data.pivot, animation->pivot);
    FramePlan plan;
    return image && fb_plan_frame(image, data, &plan) && ARRAY_PUSH(layout->frames, plan);
}

bool fb_check_frame_count(int64_t count)
{
    if (count > MAX_ANIMATION_FRAMES)
        return FAIL("its %lld frames are past the limit of %d", (long long)count, MAX_ANIMATION_FRAMES);
    return count > 0 || FAIL("it has no frames: give it files, a sheet, or frames and their frameCount");
}

static bool lay_out_listed(Source *source, const FB_AnimationData *animation, Layout *layout)
{
    if (!animation->files && !animation->frames && animation->frameCount > 0)
        return FAIL("it has a frameCount, but no sheet, files or frames to count");
    int count = animation->files ? fb_list_length(animation->files) : animation->frameCount;
    if (!fb_check_frame_count(count))
        return false;
    if (animation->cells || animation->startFrame || animation->columns || animation->rows || animation->facingRows ||
        (animation->files && animation->frameCount && animation->frameCount != count))
        return FAIL("it lists its frames, so it cannot also choose cells or rows of a sheet");

    for (int i = 0; i < count; i++) {
        FB_FrameData data = animation->files
                                ? (FB_FrameData){ .file = animation->files[i], .srcRect = animation->srcRect }
                                : animation->frames[i];
        const char *file = data.file ? data.file : animation->sheet;
        if (!file)
            return FAIL("frame %d has no file, and the animation no sheet", i);
        if (!add_frame(layout, fb_source_image(source, file), animation, data))
            return FAIL_IN("frame %d (%s)", i, file);
    }
    return true;
}

/* It begins at a corner of its own, which srcRect may give. */
typedef struct CellGrid {
    SDL_Point corner;
    SheetGrid cells;
} CellGrid;

static bool is_sheet_measure(int value)
{
    return value >= 0 && value <= MAX_IMAGE_SIDE;
}

/* Pixels left over mean a miscount, which would show as frames that creep sideways. */
static bool divide_side(const FB_AnimationData *animation, int side, int count, const char *parts, int *cellSide)
{
    return fb_divide_axis((GridAxis){ side, animation->spacing, animation->margin }, count, cellSide) ||
           FAIL("%d pixels do not divide into %d equal %s: count again, or give the first cell as srcRect", side, count,
                parts);
}

/* With no srcRect, the cells fill the image. */
static bool find_first_cell(const FB_AnimationData *animation, const SDL_Surface *sheet, int rows, SDL_Rect *cell)
{
    *cell = animation->srcRect;
    if (cell->x || cell->y || cell->w || cell->h)
        return true;
    if (!divide_side(animation, sheet->w, SDL_max(animation->columns, 1), "columns", &cell->w))
        return false;
    return divide_side(animation, sheet->h, rows, "rows", &cell->h);
}

static bool measure_grid(const FB_AnimationData *animation, Image *image, int facingRows, CellGrid *grid)
{
    int spacing = animation->spacing;
    int margin = animation->margin;
    if (!is_sheet_measure(spacing) || !is_sheet_measure(margin) || !is_sheet_measure(animation->columns) ||
        !is_sheet_measure(animation->rows))
        return FAIL("columns, rows, spacing and margin must each be from 0 to %d", MAX_IMAGE_SIDE);
    if (animation->rows && animation->rows < facingRows)
        return FAIL("it has %d facingRows, but only %d rows", facingRows, animation->rows);

    const SDL_Surface *sheet = image->pixels;
    int rows = SDL_max(SDL_max(animation->rows, facingRows), 1);
    SDL_Rect cell;
    FramePlan plan;
    if (!find_first_cell(animation, sheet, rows, &cell) ||
        !fb_plan_frame(image, (FB_FrameData){ .srcRect = cell }, &plan))
        return false;
    cell = plan.data.srcRect;
    *grid = (CellGrid){ { cell.x, cell.y }, { { cell.w, cell.h }, .spacing = spacing, .margin = margin } };
    grid->cells.columns = fb_cells_within_margin((GridAxis){ sheet->w - cell.x, spacing, margin }, cell.w);
    grid->cells.rows = fb_cells_within_margin((GridAxis){ sheet->h - cell.y, spacing, margin }, cell.h);

    if (grid->cells.columns < SDL_max(animation->columns, 1) || grid->cells.rows < rows)
        return FAIL("%d columns and %d rows of %dx%d cells do not fit the image, which is %dx%d",
                    SDL_max(animation->columns, 1), rows, cell.w, cell.h, sheet->w, sheet->h);
    if (animation->columns)
        grid->cells.columns = animation->columns;
    if (!animation->columns || animation->rows || facingRows)
        grid->cells.rows = facingRows ? 1 : rows;
    return true;
}

bool fb_check_cell_choice(const FB_AnimationData *animation)
{
    if (!fb_check_array("cells", animation->cells, animation->cellCount))
        return false;
    if (animation->startFrame < 0 || animation->frameCount < 0)
        return FAIL("startFrame and frameCount cannot be negative");
    if (animation->cells && (animation->startFrame || animation->frameCount))
        return FAIL("it has both cells and a range from startFrame: give one");
    return true;
}

int fb_count_chosen_cells(const FB_AnimationData *animation, int total)
{
    int count = animation->cells ? animation->cellCount : animation->frameCount;
    return count ? count : SDL_max(total - animation->startFrame, 1);
}

int fb_chosen_cell(const FB_AnimationData *animation, int frame)
{
    return animation->cells ? animation->cells[frame] : animation->startFrame + frame;
}

static bool lay_out_sheet(Source *source, const FB_AnimationData *animation, int row, Layout *layout)
{
    Image *image = fb_source_image(source, animation->sheet);
    CellGrid grid;
    if (!image || !measure_grid(animation, image, animation->facingRowCount, &grid) || !fb_check_cell_choice(animation))
        return false;

    int total = grid.cells.columns * grid.cells.rows;
    int count = fb_count_chosen_cells(animation, total);
    if (!fb_check_frame_count(count))
        return false;

    for (int i = 0; i < count; i++) {
        int cell = fb_chosen_cell(animation, i);
        if (cell < 0 || cell >= total)
            return FAIL("cell %d is past the sheet, which holds cells 0 to %d of %dx%d%s", cell, total - 1,
                        grid.cells.cellSize.x, grid.cells.cellSize.y,
                        animation->srcRect.w || animation->columns ? "" : ": give srcRect or columns");
        SDL_Rect rect = fb_grid_cell(&grid.cells, cell + row * grid.cells.columns);
        rect.x += grid.corner.x;
        rect.y += grid.corner.y;
        if (!add_frame(layout, image, animation, (FB_FrameData){ .srcRect = rect }))
            return false;
    }
    return true;
}

static bool check_facing_is_new(const Layout *layout, FB_Facing facing)
{
    if ((unsigned)facing >= FACING_COUNT)
        return FAIL("the facing %d is not an FB_Facing", (int)facing);
    for (int i = 0; i < layout->variantCount; i++)
        if (layout->variants[i].facing == facing)
            return FAIL("it has two variants facing %s", fb_facing_name(facing));
    return true;
}

/* Its frames are those that were added last. */
static bool add_variant(Layout *layout, LayoutVariant variant)
{
    int count = layout->frames.count - layout->variantCount * layout->frameCount;
    if (layout->variantCount && count != layout->frameCount)
        return FAIL("it has %d frames, but the first facing has %d", count, layout->frameCount);
    layout->frameCount = count;
    layout->variants[layout->variantCount++] = variant;
    return fb_check_sockets(variant.sockets, variant.socketCount, count);
}

static bool lay_out_variant(Source *source, const FB_AnimationData *animation, FB_Facing facing, int row,
                            Layout *layout)
{
    if (!check_facing_is_new(layout, facing))
        return false;
    if (animation->files && (animation->frames || animation->sheet))
        return FAIL("it has files and also a sheet or frames: give one");

    bool onSheet = animation->sheet && !animation->frames;
    if (!(onSheet ? lay_out_sheet(source, animation, row, layout) : lay_out_listed(source, animation, layout)))
        return false;
    return add_variant(layout, (LayoutVariant){ facing, animation->sockets, animation->socketCount });
}

/* `part` is the animation itself, or one of its variants. */
static bool lay_out_borrowed(const FB_AnimationData *animation, const FB_AnimationData *part, const Layout *origin,
                             Layout *layout)
{
    Borrowing borrowing = { .origin = origin,
                            .takesAll = part->facing == FB_FACING_NONE,
                            .keepsEvents = animation->keepEvents,
                            .keepsTiming = animation->fps == 0 && animation->frameDuration == 0 };
    if (borrowing.takesAll && animation->variantCount)
        return FAIL("to be joined with other facings, the frames of \"%s\" need a facing", part->from);

    for (int i = 0; i < (borrowing.takesAll ? origin->variantCount : 1); i++) {
        borrowing.variant = borrowing.takesAll ? i : fb_variant_to_borrow(origin, part->facing);
        borrowing.facing = borrowing.takesAll ? origin->variants[i].facing : part->facing;
        LayoutVariant variant;
        if (!check_facing_is_new(layout, borrowing.facing) || !fb_borrow_frames(part, &borrowing, layout, &variant))
            return false;
        if (!add_variant(layout, variant))
            return false;
    }
    return true;
}

static bool lay_out_listed_variant(Source *source, const FB_AnimationData *animation, int index, Layout *layout)
{
    FB_AnimationData variant = animation->variants[index];
    if (variant.variants || variant.variantCount || variant.facingRows || variant.facingRowCount)
        return FAIL("a variant cannot have facings of its own");
    variant.pivot = fb_pivot_over(variant.pivot, animation->pivot);
    if (!variant.sockets && !variant.socketCount) {
        variant.sockets = animation->sockets;
        variant.socketCount = animation->socketCount;
    }
    if (variant.from)
        return lay_out_borrowed(animation, &variant, &layout->origins[1 + index], layout);
    if (!variant.sheet && !variant.files)
        variant.sheet = animation->sheet;
    return lay_out_variant(source, &variant, variant.facing, 0, layout);
}

bool fb_lay_out(Source *source, const FB_AnimationData *animation, Layout *layout)
{
    if (!fb_check_array("facingRows", animation->facingRows, animation->facingRowCount) ||
        !fb_check_array("variants", animation->variants, animation->variantCount))
        return false;

    if (animation->from && !lay_out_borrowed(animation, animation, layout->origins, layout))
        return false;
    if (!animation->from && !animation->facingRows && !lay_out_variant(source, animation, animation->facing, 0, layout))
        return false;
    for (int row = 0; row < animation->facingRowCount; row++)
        if (!lay_out_variant(source, animation, animation->facingRows[row], row, layout))
            return false;
    for (int i = 0; i < animation->variantCount; i++)
        if (!lay_out_listed_variant(source, animation, i, layout))
            return FAIL_IN("variant %d", i);
    return true;
}

void fb_free_layout(Layout *layout)
{
    for (int i = 0; i < layout->originCount; i++)
        fb_free_layout(&layout->origins[i]);
    layout->originCount = 0;
    ARRAY_FREE(layout->frames);
    ARRAY_FREE(layout->events);
    fb_free_arena(&layout->arena);
}

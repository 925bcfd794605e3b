/*
 * Draws ImGui's triangles. The software renderer's own are slow and can be a texel out, so there the rectangles among
 * them, which are all the text and images, become fills and copies.
 */
#include "Editor/Ui/ui_state.hpp"

namespace
{
struct Batch {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Rect clip;
    const ImDrawVert *vertices;
    int vertexCount;
};

/* Along one axis: texels, and the pixels that they cover. */
struct Span {
    int from, fromLength, to, toLength;
};
} // namespace

static SDL_Texture *font_texture(Ui *ui)
{
    if (ui->font)
        return ui->font;
    unsigned char *pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    /* Without a GPU, sdl2-compat would encode a static one again at each change of colour. */
    ui->font = SDL_CreateTexture(ui->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, width, height);
    SDL_UpdateTexture(ui->font, nullptr, pixels, width * 4);
    SDL_SetTextureBlendMode(ui->font, SDL_BLENDMODE_BLEND);
    return ui->font;
}

static void draw_triangles(const Batch &batch, SDL_Texture *texture, const ImDrawIdx *indices, int count)
{
    const ImDrawVert *first = batch.vertices;
    SDL_SetRenderDrawBlendMode(batch.renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometryRaw(batch.renderer, texture, &first->pos.x, sizeof *first,
                          reinterpret_cast<const SDL_Color *>(&first->col), sizeof *first, &first->uv.x, sizeof *first,
                          batch.vertexCount, indices, count, sizeof *indices);
}

static int nearest(float value)
{
    return int(SDL_floorf(ImClamp(value, -1e8F, 1e8F) + 0.5F));
}

/* SDL clips an enlarged copy by whole texels, which shifts it. So the texels that the clip cuts are copied apart. */
static int split_at_clip(Span whole, int low, int high, Span parts[3])
{
    low = ImMax(low, whole.to);
    high = ImMin(high, whole.to + whole.toLength);
    if (low >= high || whole.fromLength <= 0)
        return 0;
    parts[0] = whole;
    if (high - low == whole.toLength || whole.toLength <= whole.fromLength)
        return 1;
    int first = int(Sint64(low - whole.to) * whole.fromLength / whole.toLength);
    int last = int(Sint64(high - 1 - whole.to) * whole.fromLength / whole.toLength);
    const int cuts[] = { first, first + 1, ImMax(last, first + 1), last + 1 };
    auto pixel = [&](int texel) {
        return ImClamp(whole.to + int((Sint64(texel) * whole.toLength + whole.fromLength - 1) / whole.fromLength), low,
                       high);
    };
    int count = 0;
    for (int i = 0; i < 3; i++)
        if (cuts[i] < cuts[i + 1])
            parts[count++] = { whole.from + cuts[i], cuts[i + 1] - cuts[i], pixel(cuts[i]),
                               pixel(cuts[i + 1]) - pixel(cuts[i]) };
    return count;
}

static Span span(float uvLow, float uvHigh, int textureSide, int to, int toLength)
{
    int from = nearest(uvLow * float(textureSide));
    return { from, nearest(uvHigh * float(textureSide)) - from, to, toLength };
}

static void draw_rectangle(const Batch &batch, const ImDrawVert &low, const ImDrawVert &high)
{
    SDL_Color color;
    SDL_memcpy(&color, &low.col, sizeof color);
    SDL_Rect to = { nearest(ImMin(low.pos.x, high.pos.x)), nearest(ImMin(low.pos.y, high.pos.y)), 0, 0 };
    to.w = nearest(ImMax(low.pos.x, high.pos.x)) - to.x;
    to.h = nearest(ImMax(low.pos.y, high.pos.y)) - to.y;
    if (low.uv.x == high.uv.x && low.uv.y == high.uv.y) {
        SDL_SetRenderDrawBlendMode(batch.renderer, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(batch.renderer, color.r, color.g, color.b, color.a);
        if (SDL_IntersectRect(&to, &batch.clip, &to))
            SDL_RenderFillRect(batch.renderer, &to);
        return;
    }
    SDL_Point size = { 0, 0 };
    SDL_QueryTexture(batch.texture, nullptr, nullptr, &size.x, &size.y);
    SDL_SetTextureColorMod(batch.texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(batch.texture, color.a);
    const SDL_Rect &clip = batch.clip;
    Span across[3];
    Span down[3];
    int columns = split_at_clip(span(low.uv.x, high.uv.x, size.x, to.x, to.w), clip.x, clip.x + clip.w, across);
    int rows = split_at_clip(span(low.uv.y, high.uv.y, size.y, to.y, to.h), clip.y, clip.y + clip.h, down);
    for (const Span *y = down; y < down + rows; y++) {
        for (const Span *x = across; x < across + columns; x++) {
            SDL_Rect texels = { x->from, y->from, x->fromLength, y->fromLength };
            SDL_Rect pixels = { x->to, y->to, x->toLength, y->toLength };
            SDL_RenderCopy(batch.renderer, batch.texture, &texels, &pixels);
        }
    }
}

static bool is_rectangle(const ImDrawVert *vertices, const ImDrawIdx *indices)
{
    const ImDrawVert &a = vertices[indices[0]], &b = vertices[indices[1]], &c = vertices[indices[2]];
    const ImDrawVert &d = vertices[indices[5]];
    return indices[3] == indices[0] && indices[4] == indices[2] && a.col == c.col && a.pos.y == b.pos.y &&
           b.pos.x == c.pos.x && c.pos.y == d.pos.y && d.pos.x == a.pos.x;
}

static void draw_in_software(const Batch &batch, const ImDrawIdx *indices, int count)
{
    for (const ImDrawIdx *end = indices + count; indices < end;) {
        if (end - indices >= 6 && is_rectangle(batch.vertices, indices)) {
            draw_rectangle(batch, batch.vertices[indices[0]], batch.vertices[indices[2]]);
            indices += 6;
        } else {
            /* On their own, because SDL checks every vertex that it is given. */
            static const ImDrawIdx IN_ORDER[] = { 0, 1, 2 };
            const ImDrawVert corners[] = { batch.vertices[indices[0]], batch.vertices[indices[1]],
                                           batch.vertices[indices[2]] };
            draw_triangles({ batch.renderer, nullptr, batch.clip, corners, 3 }, nullptr, IN_ORDER, 3);
            indices += 3;
        }
    }
}

static void draw_command(Ui *ui, const ImDrawList *list, const ImDrawCmd &command)
{
    const ImVec4 &bounds = command.ClipRect;
    ImVec4 clip(bounds.x * ui->scale, bounds.y * ui->scale, bounds.z * ui->scale, bounds.w * ui->scale);
    ImTextureID id = command.GetTexID();
    Batch batch = { ui->renderer,
                    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the id is a number from 1.91.4 on */
                    id == FONT_TEXTURE ? font_texture(ui) : (SDL_Texture *)id,
                    { int(clip.x), int(clip.y), int(clip.z) - int(clip.x), int(clip.w) - int(clip.y) },
                    list->VtxBuffer.Data + command.VtxOffset,
                    list->VtxBuffer.Size - int(command.VtxOffset) };
    if (SDL_RectEmpty(&batch.clip))
        return;
    SDL_RenderSetClipRect(ui->renderer, &batch.clip);
    if (command.UserCallback) {
        const UiPainting &painting = ui->paintings[int(intptr_t(command.UserCallbackData))];
        painting.Paint(painting.data);
    }
    if (!command.ElemCount)
        return;
    const ImDrawIdx *indices = list->IdxBuffer.Data + command.IdxOffset;
    if (ui->software)
        draw_in_software(batch, indices, int(command.ElemCount));
    else
        draw_triangles(batch, batch.texture, indices, int(command.ElemCount));
}

void fb_ui_render(Ui *ui)
{
    ImGuiContext *host = ImGui::GetCurrentContext();
    ImGui::SetCurrentContext(ui->context);
    ImVec4 background = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
    SDL_SetRenderDrawColor(ui->renderer, Uint8(background.x * 255), Uint8(background.y * 255),
                           Uint8(background.z * 255), 255);
    SDL_RenderClear(ui->renderer);
    const ImDrawData *data = ImGui::GetDrawData();
    for (int i = 0; data && i < data->CmdListsCount; i++) {
        for (ImDrawVert &vertex : data->CmdLists[i]->VtxBuffer)
            vertex.pos = ImVec2(vertex.pos.x * ui->scale, vertex.pos.y * ui->scale);
        for (const ImDrawCmd &command : data->CmdLists[i]->CmdBuffer)
            draw_command(ui, data->CmdLists[i], command);
    }
    SDL_RenderSetClipRect(ui->renderer, nullptr);
    ImGui::SetCurrentContext(host);
}

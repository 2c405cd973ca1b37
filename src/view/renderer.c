#include "view/renderer.h"

#include "art/scene.h"
#include "base/failure.h"
#include "view/ground_pass.h"
#include "view/overlay_pass.h"
#include "view/quad_pass.h"
#include "view/weather_pass.h"

#include <glib/gi18n.h>

struct StRenderer {
    StGlAtlas atlas;
    StGroundPass *ground_pass;
    StQuadPass *quad_pass;
    StSheetPass weather_pass;
    StSheetPass overlay_pass;
    GArray *quads;
};

StRenderOptions st_render_options_default(void)
{
    return (StRenderOptions){
        .show = ST_SHOW_ALL, .day_and_night = true, .backdrop = 0x23252b, .hovered = ST_NO_CELL};
}

static bool context_suffices(void)
{
    if (!epoxy_is_desktop_gl())
        return epoxy_gl_version() >= 30;
    return epoxy_gl_version() >= 33 ||
           (epoxy_gl_version() == 32 && epoxy_has_gl_extension("GL_ARB_instanced_arrays"));
}

StRenderer *st_renderer_new(GError **error)
{
    if (!context_suffices()) {
        g_set_error(error, ST_ERROR, ST_ERROR_REFUSED,
                    _("the map needs OpenGL 3.2 with instancing or OpenGL ES 3.0, but the graphics "
                      "driver offers %s"),
                    (const char *)glGetString(GL_VERSION));
        return NULL;
    }
    g_autoptr(StRenderer) renderer = g_new0(StRenderer, 1);
    renderer->quads = g_array_new(FALSE, FALSE, sizeof(StQuad));
    renderer->ground_pass = st_ground_pass_new(error);
    if (renderer->ground_pass == NULL)
        return NULL;
    if (!st_weather_pass_init(&renderer->weather_pass, error))
        return NULL;
    if (!st_overlay_pass_init(&renderer->overlay_pass, error))
        return NULL;
    renderer->quad_pass = st_quad_pass_new(error);
    return renderer->quad_pass != NULL ? g_steal_pointer(&renderer) : NULL;
}

void st_renderer_free(StRenderer *renderer)
{
    if (renderer == NULL)
        return;
    st_quad_pass_free(renderer->quad_pass);
    st_sheet_pass_clear(&renderer->overlay_pass);
    st_sheet_pass_clear(&renderer->weather_pass);
    st_ground_pass_free(renderer->ground_pass);
    st_gl_atlas_clear(&renderer->atlas);
    g_array_unref(renderer->quads);
    g_free(renderer);
}

static void add_hover(StRenderer *renderer, StCell cell)
{
    StQuadWriter writer = {renderer->quads, renderer->atlas.atlas, ST_DEPTH_TOOL,
                           .tint = 0xb0ffffff};
    st_quads_add_sign(&writer, ST_SIGN_HIGHLIGHT, ST_HIGHLIGHT_OUTLINED * ST_JOIN_MASKS,
                      (float)cell.x + 0.5F, (float)cell.y + 0.5F);
}

void st_renderer_draw(StRenderer *renderer, const StWorld *world, const StCamera *camera,
                      const StRenderOptions *options)
{
    glActiveTexture(GL_TEXTURE0);
    if (renderer->atlas.atlas == NULL || st_atlas_defs(renderer->atlas.atlas) != world->defs) {
        st_ground_pass_forget(renderer->ground_pass);
        st_gl_atlas_set_defs(&renderer->atlas, world->defs);
    }
    st_gl_atlas_choose_level(&renderer->atlas, MAX(st_camera_cell_pixels(camera), 6));
    StSky sky = options->day_and_night ? st_sky(world, options->tick_fraction) : ST_CLEAR_NOON;
    const StCellSheet *lamps = st_weather_pass_survey(&renderer->weather_pass, world, camera, &sky);
    st_ground_pass_draw(renderer->ground_pass, &renderer->atlas, world, camera, options, &sky,
                        lamps);

    StSceneOptions scene = {.show = options->show,
                            .tick_fraction = options->tick_fraction,
                            .cell_pixels = (float)camera->now.zoom,
                            .overview = st_is_overview(camera),
                            .overlay = options->overlay.kind,
                            .selected = options->selected,
                            .selected_area = options->selected_area,
                            .ghost = options->ghost,
                            .other = options->other,
                            .dimmed = options->dimmed};
    st_scene_build(renderer->quads, renderer->atlas.atlas, world, st_camera_visible(camera),
                   &scene);
    if (st_world_contains(world, options->hovered))
        add_hover(renderer, options->hovered);
    st_quad_pass_draw(renderer->quad_pass, &renderer->atlas, renderer->quads, camera, world, &sky);
    if (lamps != NULL)
        st_weather_pass_draw(&renderer->weather_pass, world, camera, &sky);
    if (options->overlay.kind != ST_OVERLAY_NONE)
        st_overlay_pass_draw(&renderer->overlay_pass, world, camera, &options->overlay);
    st_quad_pass_draw(renderer->quad_pass, &renderer->atlas, renderer->quads, camera, world, NULL);
    if (!(options->show & ST_SHOW_LABELS && options->show & ST_SHOW_PAWNS))
        return;
    if (options->other != NULL)
        st_quad_pass_draw_names(renderer->quad_pass, options->other, world, camera, options);
    st_quad_pass_draw_names(renderer->quad_pass, world, NULL, camera, options);
}

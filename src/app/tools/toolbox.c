#include "app/tools/toolbox.h"

#include "edit/brush.h"

enum {
    PROP_TOOL = 1,
    PROP_SHELF,
    PROP_MATERIAL,
    PROP_BRUSH_SIZE,
    PROP_COUNT,
    PROP_OUTLINE,
    PROP_BLUEPRINT,
    PROP_FACING,
    PROP_SCATTER_SIZE,
    PROP_DENSITY,
    PROP_BEDROOM,
    PROP_MIRROR,
    PROP_LOCKED,
    PROP_DIM,
    PROP_STAMP,
    PROP_SELECTION,
    PROPERTY_COUNT,
};

struct _StToolbox {
    GObject parent_instance;
    StToolSettings settings;
    StDefs *defs;
    GListStore *materials;
    StMaterial *chosen[ST_SHELF_COUNT];
    StMaterial *room_wall;
};
G_DEFINE_FINAL_TYPE(StToolbox, st_toolbox, G_TYPE_OBJECT)

/* The nicks are the targets of the actions in the menus. */
GType st_tool_get_type(void);
G_DEFINE_ENUM_TYPE(
    StTool, st_tool, G_DEFINE_ENUM_VALUE(ST_TOOL_SELECT, "select"),
    G_DEFINE_ENUM_VALUE(ST_TOOL_WAND, "wand"), G_DEFINE_ENUM_VALUE(ST_TOOL_SAME, "same"),
    G_DEFINE_ENUM_VALUE(ST_TOOL_PICKER, "picker"), G_DEFINE_ENUM_VALUE(ST_TOOL_STAMP, "stamp"),
    G_DEFINE_ENUM_VALUE(ST_TOOL_ROOM, "room"), G_DEFINE_ENUM_VALUE(ST_TOOL_ERASER, "eraser"),
    G_DEFINE_ENUM_VALUE(ST_TOOL_BRUSH, "brush"), G_DEFINE_ENUM_VALUE(ST_TOOL_SCATTER, "scatter"),
    G_DEFINE_ENUM_VALUE(ST_TOOL_LINE, "line"), G_DEFINE_ENUM_VALUE(ST_TOOL_RECTANGLE, "rectangle"),
    G_DEFINE_ENUM_VALUE(ST_TOOL_ELLIPSE, "ellipse"), G_DEFINE_ENUM_VALUE(ST_TOOL_FILL, "fill"))

GType st_mirror_get_type(void);
G_DEFINE_ENUM_TYPE(StMirror, st_mirror, G_DEFINE_ENUM_VALUE(ST_MIRROR_NONE, "none"),
                   G_DEFINE_ENUM_VALUE(ST_MIRROR_ACROSS, "across"),
                   G_DEFINE_ENUM_VALUE(ST_MIRROR_DOWN, "down"),
                   G_DEFINE_ENUM_VALUE(ST_MIRROR_BOTH, "both"))

GType st_shelf_get_type(void);
G_DEFINE_ENUM_TYPE(StShelf, st_shelf, G_DEFINE_ENUM_VALUE(ST_SHELF_TERRAIN, "terrain"),
                   G_DEFINE_ENUM_VALUE(ST_SHELF_FLOORS, "floors"),
                   G_DEFINE_ENUM_VALUE(ST_SHELF_WALLS, "walls"),
                   G_DEFINE_ENUM_VALUE(ST_SHELF_ROOFS, "roofs"),
                   G_DEFINE_ENUM_VALUE(ST_SHELF_ZONES, "zones"),
                   G_DEFINE_ENUM_VALUE(ST_SHELF_THINGS, "things"),
                   G_DEFINE_ENUM_VALUE(ST_SHELF_ITEMS, "items"),
                   G_DEFINE_ENUM_VALUE(ST_SHELF_CREATURES, "creatures"),
                   G_DEFINE_ENUM_VALUE(ST_SHELF_ORDERS, "orders"))

const StToolSettings *st_toolbox_get_settings(StToolbox *self)
{
    return &self->settings;
}

static void turn_to_shelf(StToolbox *self, StShelf shelf)
{
    self->settings.shelf = shelf;
    self->settings.material = self->chosen[shelf];
    g_object_notify(G_OBJECT(self), "material");
}

static StMaterial *carry_over(const GPtrArray *materials, StShelf shelf, const StMaterial *before)
{
    StMaterial *first = NULL;
    for (guint i = 0; i < materials->len; i++) {
        StMaterial *material = materials->pdata[i];
        if (before != NULL && st_material_succeeds(material, before))
            return material;
        if (first == NULL && material->shelf == shelf)
            first = material;
    }
    return first;
}

static StMaterial *find_room_wall(const GPtrArray *materials, const StMaterial *before)
{
    StMaterial *wall = carry_over(materials, ST_SHELF_WALLS, before);
    for (guint i = 0; i < materials->len && wall != NULL && !st_material_can_be_blueprint(wall);
         i++) {
        StMaterial *other = materials->pdata[i];
        if (other->shelf == ST_SHELF_WALLS && st_material_can_be_blueprint(other))
            wall = other;
    }
    return wall;
}

bool st_toolbox_set_defs(StToolbox *self, const StDefs *defs, GError **error)
{
    if (defs == self->defs)
        return true;
    g_clear_pointer(&self->defs, st_defs_unref);
    self->defs = st_defs_ref(defs);
    g_autoptr(StClip) stamp = self->settings.stamp;
    self->settings.stamp = stamp != NULL ? st_clip_read(defs, stamp->value, error) : NULL;

    g_autoptr(GPtrArray) materials = st_materials_new(defs);
    for (StShelf shelf = 0; shelf < ST_SHELF_COUNT; shelf++)
        self->chosen[shelf] = carry_over(materials, shelf, self->chosen[shelf]);
    self->room_wall = find_room_wall(materials, self->room_wall);
    self->settings.material = self->chosen[self->settings.shelf];
    g_list_store_splice(self->materials, 0, g_list_model_get_n_items(G_LIST_MODEL(self->materials)),
                        materials->pdata, materials->len);
    g_object_notify(G_OBJECT(self), "material");
    return stamp == NULL || self->settings.stamp != NULL;
}

GListModel *st_toolbox_get_materials(StToolbox *self)
{
    return G_LIST_MODEL(self->materials);
}

void st_toolbox_choose(StToolbox *self, StMaterial *material)
{
    self->chosen[material->shelf] = material;
    if (material->shelf == ST_SHELF_WALLS &&
        (st_material_can_be_blueprint(material) || !st_material_can_be_blueprint(self->room_wall)))
        self->room_wall = material;
    g_object_set(self, "shelf", material->shelf, NULL);
    bool for_room = self->settings.tool == ST_TOOL_ROOM &&
                    (material == self->room_wall || material->shelf == ST_SHELF_FLOORS);
    if (!for_room && !st_tool_lays(self->settings.tool))
        g_object_set(self, "tool", ST_TOOL_BRUSH, NULL);
}

const StMaterial *st_toolbox_get_for_room(StToolbox *self, StShelf shelf)
{
    return shelf == ST_SHELF_WALLS ? self->room_wall : self->chosen[shelf];
}

void st_toolbox_hold_stamp(StToolbox *self, StClip *stamp)
{
    g_autoptr(StClip) old = self->settings.stamp;
    self->settings.stamp = stamp;
    self->settings.orientation = (StOrientation){0};
    /* Left behind, it would keep the next brush from painting anywhere else. */
    st_toolbox_select(self, NULL);
    g_object_set(self, "tool", ST_TOOL_STAMP, NULL);
    g_object_notify(G_OBJECT(self), "stamp");
}

void st_toolbox_select(StToolbox *self, const StArea *cells)
{
    g_autoptr(StArea) old = self->settings.selection;
    self->settings.selection = cells != NULL && cells->runs->len > 0 ? st_area_copy(cells) : NULL;
    g_object_notify(G_OBJECT(self), "selection");
}

void st_toolbox_orient(StToolbox *self, StOrientation orientation)
{
    StToolSettings *settings = &self->settings;
    if (settings->tool != ST_TOOL_STAMP) {
        g_object_set(self, "facing", st_orient_facing(orientation, settings->facing), NULL);
        return;
    }
    settings->orientation = st_orientation_then(settings->orientation, orientation);
    g_object_notify(G_OBJECT(self), "stamp");
}

int32_t st_tool_width(const StToolSettings *settings)
{
    if (settings->tool == ST_TOOL_SCATTER)
        return settings->scatter_size;
    /* A wide brush left over from painting mustn't make a crowd. */
    bool single = settings->shelf == ST_SHELF_CREATURES && settings->tool != ST_TOOL_ERASER;
    return single ? 1 : settings->brush_size;
}

void st_toolbox_resize_brush(StToolbox *self, int32_t change)
{
    bool scatters = self->settings.tool == ST_TOOL_SCATTER;
    int32_t size = scatters ? self->settings.scatter_size : self->settings.brush_size;
    g_object_set(self, scatters ? "scatter-size" : "brush-size",
                 CLAMP(size + change, 1, ST_MAX_BRUSH_SIZE), NULL);
}

static void st_toolbox_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const StToolSettings *settings = &ST_TOOLBOX(object)->settings;
    switch (id) {
    case PROP_TOOL:
        g_value_set_enum(value, (int)settings->tool);
        break;
    case PROP_SHELF:
        g_value_set_enum(value, (int)settings->shelf);
        break;
    case PROP_MATERIAL:
        g_value_set_object(value, settings->material);
        break;
    case PROP_BRUSH_SIZE:
        g_value_set_int(value, settings->brush_size);
        break;
    case PROP_COUNT:
        g_value_set_int(value, settings->count);
        break;
    case PROP_OUTLINE:
        g_value_set_boolean(value, settings->outline);
        break;
    case PROP_BLUEPRINT:
        g_value_set_boolean(value, settings->blueprint);
        break;
    case PROP_FACING:
        g_value_set_int(value, (int)settings->facing);
        break;
    case PROP_SCATTER_SIZE:
        g_value_set_int(value, settings->scatter_size);
        break;
    case PROP_DENSITY:
        g_value_set_int(value, settings->density);
        break;
    case PROP_BEDROOM:
        g_value_set_boolean(value, settings->bedroom);
        break;
    case PROP_MIRROR:
        g_value_set_enum(value, (int)settings->mirror);
        break;
    case PROP_LOCKED:
        g_value_set_uint(value, settings->locked);
        break;
    case PROP_DIM:
        g_value_set_boolean(value, settings->dim);
        break;
    case PROP_STAMP:
        g_value_set_pointer(value, settings->stamp);
        break;
    case PROP_SELECTION:
        g_value_set_pointer(value, settings->selection);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void st_toolbox_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
    StToolSettings *settings = &ST_TOOLBOX(object)->settings;
    switch (id) {
    case PROP_TOOL:
        settings->tool = (StTool)g_value_get_enum(value);
        break;
    case PROP_SHELF:
        turn_to_shelf(ST_TOOLBOX(object), (StShelf)g_value_get_enum(value));
        break;
    case PROP_BRUSH_SIZE:
        settings->brush_size = g_value_get_int(value);
        break;
    case PROP_COUNT:
        settings->count = g_value_get_int(value);
        break;
    case PROP_OUTLINE:
        settings->outline = g_value_get_boolean(value);
        break;
    case PROP_BLUEPRINT:
        settings->blueprint = g_value_get_boolean(value);
        break;
    case PROP_FACING:
        settings->facing = (StFacing)g_value_get_int(value);
        break;
    case PROP_SCATTER_SIZE:
        settings->scatter_size = g_value_get_int(value);
        break;
    case PROP_DENSITY:
        settings->density = g_value_get_int(value);
        break;
    case PROP_BEDROOM:
        settings->bedroom = g_value_get_boolean(value);
        break;
    case PROP_MIRROR:
        settings->mirror = (StMirror)g_value_get_enum(value);
        break;
    case PROP_LOCKED:
        settings->locked = g_value_get_uint(value);
        break;
    case PROP_DIM:
        settings->dim = g_value_get_boolean(value);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void st_toolbox_finalize(GObject *object)
{
    g_clear_pointer(&ST_TOOLBOX(object)->defs, st_defs_unref);
    g_object_unref(ST_TOOLBOX(object)->materials);
    st_clip_free(ST_TOOLBOX(object)->settings.stamp);
    st_area_free(ST_TOOLBOX(object)->settings.selection);
    G_OBJECT_CLASS(st_toolbox_parent_class)->finalize(object);
}

static void st_toolbox_class_init(StToolboxClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = st_toolbox_get_property;
    object_class->set_property = st_toolbox_set_property;
    object_class->finalize = st_toolbox_finalize;

    const GParamFlags option = G_PARAM_READWRITE | G_PARAM_CONSTRUCT;
    static GParamSpec *specs[PROPERTY_COUNT];
    specs[PROP_TOOL] =
        g_param_spec_enum("tool", NULL, NULL, st_tool_get_type(), ST_TOOL_SELECT, option);
    specs[PROP_SHELF] =
        g_param_spec_enum("shelf", NULL, NULL, st_shelf_get_type(), ST_SHELF_TERRAIN, option);
    specs[PROP_MATERIAL] =
        g_param_spec_object("material", NULL, NULL, ST_TYPE_MATERIAL, G_PARAM_READABLE);
    specs[PROP_BRUSH_SIZE] =
        g_param_spec_int("brush-size", NULL, NULL, 1, ST_MAX_BRUSH_SIZE, 1, option);
    specs[PROP_COUNT] = g_param_spec_int("count", NULL, NULL, 1, ST_MAX_COUNT, 20, option);
    specs[PROP_OUTLINE] = g_param_spec_boolean("outline", NULL, NULL, FALSE, option);
    specs[PROP_BLUEPRINT] = g_param_spec_boolean("blueprint", NULL, NULL, FALSE, option);
    specs[PROP_FACING] = g_param_spec_int("facing", NULL, NULL, 0, ST_FACING_EAST, 0, option);
    specs[PROP_SCATTER_SIZE] =
        g_param_spec_int("scatter-size", NULL, NULL, 1, ST_MAX_BRUSH_SIZE, 7, option);
    specs[PROP_DENSITY] = g_param_spec_int("density", NULL, NULL, 1, 100, 20, option);
    specs[PROP_BEDROOM] = g_param_spec_boolean("bedroom", NULL, NULL, FALSE, option);
    specs[PROP_MIRROR] =
        g_param_spec_enum("mirror", NULL, NULL, st_mirror_get_type(), ST_MIRROR_NONE, option);
    specs[PROP_LOCKED] = g_param_spec_uint("locked", NULL, NULL, 0, G_MAXUINT, 0, option);
    specs[PROP_DIM] = g_param_spec_boolean("dim", NULL, NULL, FALSE, option);
    specs[PROP_STAMP] = g_param_spec_pointer("stamp", NULL, NULL, G_PARAM_READABLE);
    specs[PROP_SELECTION] = g_param_spec_pointer("selection", NULL, NULL, G_PARAM_READABLE);
    g_object_class_install_properties(object_class, PROPERTY_COUNT, specs);
}

static void st_toolbox_init(StToolbox *self)
{
    self->materials = g_list_store_new(ST_TYPE_MATERIAL);
}

StToolbox *st_toolbox_new(void)
{
    return g_object_new(ST_TYPE_TOOLBOX, NULL);
}

#include "art/shapes.h"

#include "art/own_picture.h"

const StShapeInfo st_shapes[ST_SHAPE_COUNT] = {
    [ST_SHAPE_PLAIN] = {st_draw_plain, ST_FAMILY_SURFACE},
    [ST_SHAPE_GRASS] = {st_draw_grass, ST_FAMILY_SURFACE, ST_LIE_TURF, .rugged = true},
    [ST_SHAPE_SOIL] = {st_draw_soil, ST_FAMILY_SURFACE, ST_LIE_SOIL, .rugged = true},
    [ST_SHAPE_SAND] = {st_draw_sand, ST_FAMILY_SURFACE, ST_LIE_SAND, .rugged = true},
    [ST_SHAPE_STONE] = {st_draw_stone, ST_FAMILY_SURFACE, ST_LIE_STONE, .rugged = true},
    [ST_SHAPE_WATER] = {st_draw_water, ST_FAMILY_SURFACE, ST_LIE_WATER},
    [ST_SHAPE_CRAG] = {st_draw_crag, ST_FAMILY_SURFACE, ST_LIE_CRAG, .rugged = true},
    [ST_SHAPE_PLANKS] = {st_draw_planks, ST_FAMILY_SURFACE},
    [ST_SHAPE_FLAGS] = {st_draw_flags, ST_FAMILY_SURFACE},
    [ST_SHAPE_WEAVE] = {st_draw_weave, ST_FAMILY_SURFACE},
    [ST_SHAPE_BRICKS] = {st_draw_bricks, ST_FAMILY_SURFACE},
    [ST_SHAPE_ROCK] = {st_draw_rock, ST_FAMILY_SURFACE, ST_LIE_CRAG, .rugged = true},
    [ST_SHAPE_VEIN] = {st_draw_vein, ST_FAMILY_SURFACE, ST_LIE_CRAG, .rugged = true},
    [ST_SHAPE_DOOR] = {st_draw_door, ST_FAMILY_FURNITURE, .low = true},
    [ST_SHAPE_BED] = {st_draw_bed, ST_FAMILY_FURNITURE, .low = true},
    [ST_SHAPE_TABLE] = {st_draw_table, ST_FAMILY_FURNITURE},
    [ST_SHAPE_CRATE] = {st_draw_crate, ST_FAMILY_FURNITURE, .low = true},
    [ST_SHAPE_TORCH] = {st_draw_torch, ST_FAMILY_SMALL, .glows = true},
    [ST_SHAPE_HEARTH] = {st_draw_hearth, ST_FAMILY_SMALL, .glows = true, .flue = ST_FLUE_OPEN},
    [ST_SHAPE_ANVIL] = {st_draw_anvil, ST_FAMILY_FURNITURE, .glows = true},
    [ST_SHAPE_PYRE] = {st_draw_pyre, ST_FAMILY_SMALL, .flue = ST_FLUE_OPEN},
    [ST_SHAPE_GRAVE] = {st_draw_grave, ST_FAMILY_SMALL, .low = true},
    [ST_SHAPE_WORKBENCH] = {st_draw_workbench, ST_FAMILY_FURNITURE},
    [ST_SHAPE_SMELTER] = {st_draw_smelter, ST_FAMILY_FURNITURE, .glows = true,
                          .flue = ST_FLUE_CHIMNEY},
    [ST_SHAPE_MILLSTONE] = {st_draw_millstone, ST_FAMILY_SMALL},
    [ST_SHAPE_STATUE] = {st_draw_statue, ST_FAMILY_SMALL},
    [ST_SHAPE_CHAIR] = {st_draw_chair, ST_FAMILY_SMALL, .low = true},
    [ST_SHAPE_POT] = {st_draw_pot, ST_FAMILY_SMALL},
    [ST_SHAPE_BOARD] = {st_draw_board, ST_FAMILY_SMALL},
    [ST_SHAPE_BRAZIER] = {st_draw_brazier, ST_FAMILY_SMALL, .glows = true},
    [ST_SHAPE_TREE] = {st_draw_tree, ST_FAMILY_TREE},
    [ST_SHAPE_PINE] = {st_draw_pine, ST_FAMILY_TREE},
    [ST_SHAPE_BUSH] = {st_draw_bush, ST_FAMILY_SMALL},
    [ST_SHAPE_STALKS] = {st_draw_stalks, ST_FAMILY_SMALL, .low = true},
    [ST_SHAPE_MAIZE] = {st_draw_maize, ST_FAMILY_SMALL, .low = true},
    [ST_SHAPE_LEAVES] = {st_draw_leaves, ST_FAMILY_SMALL, .low = true},
    [ST_SHAPE_LOGS] = {st_draw_logs, ST_FAMILY_GOODS},
    [ST_SHAPE_CHUNKS] = {st_draw_chunks, ST_FAMILY_GOODS},
    [ST_SHAPE_BOLT] = {st_draw_bolt, ST_FAMILY_GOODS},
    [ST_SHAPE_PRODUCE] = {st_draw_produce, ST_FAMILY_GOODS},
    [ST_SHAPE_COB] = {st_draw_cob, ST_FAMILY_GOODS},
    [ST_SHAPE_BERRY] = {st_draw_berry, ST_FAMILY_GOODS},
    [ST_SHAPE_SHEAF] = {st_draw_sheaf, ST_FAMILY_GOODS},
    [ST_SHAPE_MEAT] = {st_draw_meat, ST_FAMILY_GOODS},
    [ST_SHAPE_BOWL] = {st_draw_bowl, ST_FAMILY_GOODS},
    [ST_SHAPE_VIAL] = {st_draw_vial, ST_FAMILY_GOODS},
    [ST_SHAPE_INGOTS] = {st_draw_ingots, ST_FAMILY_GOODS},
    [ST_SHAPE_BOARDS] = {st_draw_boards, ST_FAMILY_GOODS},
    [ST_SHAPE_BLOCKS] = {st_draw_blocks, ST_FAMILY_GOODS},
    [ST_SHAPE_SACK] = {st_draw_sack, ST_FAMILY_GOODS},
    [ST_SHAPE_LOAF] = {st_draw_loaf, ST_FAMILY_GOODS},
    [ST_SHAPE_HIDE] = {st_draw_hide, ST_FAMILY_GOODS},
    [ST_SHAPE_HERB] = {st_draw_herb, ST_FAMILY_GOODS},
    [ST_SHAPE_SWORD] = {st_draw_sword, ST_FAMILY_GOODS},
    [ST_SHAPE_AXE] = {st_draw_axe, ST_FAMILY_GOODS},
    [ST_SHAPE_SPEAR] = {st_draw_spear, ST_FAMILY_GOODS},
    [ST_SHAPE_BOW] = {st_draw_bow, ST_FAMILY_GOODS},
    [ST_SHAPE_HAMMER] = {st_draw_hammer, ST_FAMILY_GOODS},
    [ST_SHAPE_HELMET] = {st_draw_helmet, ST_FAMILY_GOODS},
    [ST_SHAPE_CUIRASS] = {st_draw_cuirass, ST_FAMILY_GOODS},
    [ST_SHAPE_BOOTS] = {st_draw_boots, ST_FAMILY_GOODS},
    [ST_SHAPE_BODY] = {st_draw_body, ST_FAMILY_BULK},
    [ST_SHAPE_PERSON] = {st_draw_person, ST_FAMILY_CREATURE, .human = true},
    [ST_SHAPE_BEAST] = {st_draw_beast, ST_FAMILY_CREATURE, .beast = true},
    [ST_SHAPE_GOAT] = {st_draw_animal, ST_FAMILY_CREATURE, .beast = true},
    [ST_SHAPE_SHEEP] = {st_draw_animal, ST_FAMILY_CREATURE, .beast = true},
    [ST_SHAPE_RABBIT] = {st_draw_animal, ST_FAMILY_CREATURE, .beast = true},
    [ST_SHAPE_DEER] = {st_draw_animal, ST_FAMILY_CREATURE, .beast = true},
    [ST_SHAPE_BOAR] = {st_draw_animal, ST_FAMILY_CREATURE, .beast = true},
    [ST_SHAPE_RAIDER] = {st_draw_person, ST_FAMILY_CREATURE, .human = true},
    [ST_SHAPE_CARCASS] = {st_draw_carcass, ST_FAMILY_BULK},
    [ST_SHAPE_STICK] = {st_draw_stick, ST_FAMILY_GOODS},
    [ST_SHAPE_SHARD] = {st_draw_shard, ST_FAMILY_GOODS},
    [ST_SHAPE_HANK] = {st_draw_hank, ST_FAMILY_GOODS},
    [ST_SHAPE_FEATHER] = {st_draw_feather, ST_FAMILY_GOODS},
    [ST_SHAPE_MUSHROOM] = {st_draw_mushroom, ST_FAMILY_GOODS},
    [ST_SHAPE_FRUIT] = {st_draw_fruit, ST_FAMILY_GOODS},
    [ST_SHAPE_CLUSTER] = {st_draw_cluster, ST_FAMILY_GOODS},
    [ST_SHAPE_JAR] = {st_draw_jar, ST_FAMILY_GOODS},
    [ST_SHAPE_BUCKET] = {st_draw_bucket, ST_FAMILY_GOODS},
    [ST_SHAPE_FRAME] = {st_draw_frame, ST_FAMILY_GOODS},
    [ST_SHAPE_PICKAXE] = {st_draw_pickaxe, ST_FAMILY_GOODS},
    [ST_SHAPE_CLUB] = {st_draw_club, ST_FAMILY_GOODS},
    [ST_SHAPE_FIREBRAND] = {st_draw_firebrand, ST_FAMILY_GOODS},
    [ST_SHAPE_ARROW] = {st_draw_arrow, ST_FAMILY_GOODS},
    [ST_SHAPE_CLOAK] = {st_draw_cloak, ST_FAMILY_GOODS},
    [ST_SHAPE_STUMP] = {st_draw_stump, ST_FAMILY_SMALL, .low = true},
    [ST_SHAPE_RUBBLE] = {st_draw_rubble, ST_FAMILY_SMALL, .low = true},
    [ST_SHAPE_FLOWERS] = {st_draw_flowers, ST_FAMILY_SMALL, .low = true},
    [ST_SHAPE_BOULDER] = {st_draw_boulder, ST_FAMILY_SMALL},
    [ST_SHAPE_DEADFALL] = {st_draw_deadfall, ST_FAMILY_SMALL},
    [ST_SHAPE_HIVE] = {st_draw_hive, ST_FAMILY_SMALL},
    [ST_SHAPE_CUPBOARD] = {st_draw_cupboard, ST_FAMILY_SMALL},
    [ST_SHAPE_SHELVES] = {st_draw_shelves, ST_FAMILY_SMALL},
    [ST_SHAPE_RACK] = {st_draw_rack, ST_FAMILY_SMALL},
    [ST_SHAPE_FRUIT_TREE] = {st_draw_fruit_tree, ST_FAMILY_TREE},
    [ST_SHAPE_CHEST] = {st_draw_chest, ST_FAMILY_SMALL, .shut = true},
    [ST_SHAPE_BAG] = {st_draw_bag, ST_FAMILY_SMALL, .shut = true},
    [ST_SHAPE_WELL] = {st_draw_well, ST_FAMILY_SMALL, .shut = true},
    [ST_SHAPE_LEAN_TO] = {st_draw_lean_to, ST_FAMILY_FURNITURE, .low = true},
    [ST_SHAPE_FOLD] = {st_draw_fold, ST_FAMILY_FURNITURE, .low = true},
    [ST_SHAPE_CAMPFIRE] = {st_draw_campfire, ST_FAMILY_SMALL, .glows = true, .flue = ST_FLUE_OPEN},
    [ST_SHAPE_FURNACE] = {st_draw_furnace, ST_FAMILY_FURNITURE, .glows = true,
                          .flue = ST_FLUE_CHIMNEY},
    [ST_SHAPE_KILN] = {st_draw_kiln, ST_FAMILY_FURNITURE, .glows = true, .flue = ST_FLUE_CHIMNEY},
    [ST_SHAPE_BLAST_FURNACE] = {st_draw_blast_furnace, ST_FAMILY_FURNITURE, .glows = true,
                                .flue = ST_FLUE_CHIMNEY},
    [ST_SHAPE_LODGE] = {st_draw_lodge, ST_FAMILY_FURNITURE, .glows = true, .flue = ST_FLUE_CHIMNEY},
    [ST_SHAPE_DRILL] = {st_draw_drill, ST_FAMILY_FURNITURE, .glows = true, .flue = ST_FLUE_MIDDLE},
    [ST_SHAPE_EXCAVATOR] = {st_draw_excavator, ST_FAMILY_FURNITURE, .glows = true,
                            .flue = ST_FLUE_MIDDLE},
    [ST_SHAPE_STILL] = {st_draw_still, ST_FAMILY_FURNITURE, .glows = true},
    [ST_SHAPE_PUMP] = {st_draw_pump, ST_FAMILY_FURNITURE, .glows = true},
    [ST_SHAPE_SAWMILL] = {st_draw_sawmill, ST_FAMILY_FURNITURE, .glows = true},
};

StFigure st_figure(const StCue *cue)
{
    return (StFigure){.shape = cue->shape,
                      .color = st_color(cue->color),
                      .accent = st_color(cue->accent),
                      .width = 1,
                      .height = 1,
                      .stage = ST_GROWTH_STAGES - 1};
}

StFigure st_row_figure(const StDefs *defs, StRowRef what)
{
    const StCue *cue = &st_defs_row(defs, what.registry, what.row)->cue;
    StFigure figure = st_figure(cue);
    figure.picture = st_defs_picture(defs, cue);
    return figure;
}

uint64_t st_figure_seed(const StFigure *figure)
{
    return st_hash_mix(figure->shape, (uint64_t)figure->variant);
}

StHalves st_enter_facing(cairo_t *cr, const StFigure *figure)
{
    bool turned = figure->pose == ST_POSE_WEST || figure->pose == ST_POSE_EAST;
    st_pen_enter(cr, figure->width / 2, figure->height / 2, figure->pose * G_PI_2, 1);
    return (StHalves){(turned ? figure->height : figure->width) / 2,
                      (turned ? figure->width : figure->height) / 2};
}

/* Scaled to the footprint's shorter side, standing at the middle of its bottom. */
static void draw_in_square(cairo_t *cr, const StFigure *figure)
{
    const StShapeInfo *shape = &st_shapes[figure->shape];
    double side = MIN(figure->width, figure->height);
    st_pen_enter(cr, (figure->width - side) / 2, figure->height - side, 0, side);
    bool pickup = shape->family == ST_FAMILY_GOODS && figure->gathered;
    if (shape->family == ST_FAMILY_GOODS && !pickup) {
        st_pen_shadow(cr, 0.52, 0.72, 0.42, 0.2);
        cairo_translate(cr, 0.5, 0.5);
        cairo_scale(cr, 1.4, 1.4);
    } else if (shape->family == ST_FAMILY_TREE && side > 1) {
        /* Its sprite overhangs no further than a small tree's. */
        double shrink = (side + 1) / (2 * side);
        cairo_translate(cr, 0.5 - shrink / 2, 1 - shrink);
        cairo_scale(cr, shrink, shrink);
    }
    (pickup ? st_draw_pickup : shape->draw)(cr, figure);
    cairo_restore(cr);
}

/* A block faced with a surface. */
static void draw_slab(cairo_t *cr, const StFigure *figure)
{
    st_pen_box(cr, 0.12, 0.16, figure->width - 0.24, figure->height - 0.26, 0.07);
    st_pen_solid(cr, st_shade(figure->color, -0.3));
    cairo_save(cr);
    st_pen_box(cr, 0.12, 0.16, figure->width - 0.24, figure->height - 0.4, 0.07);
    cairo_clip(cr);
    cairo_scale(cr, MAX(figure->width, figure->height), MAX(figure->width, figure->height));
    st_shapes[figure->shape].draw(cr, figure);
    cairo_restore(cr);
}

/* Soot and a crack, over whatever has been drawn. */
static void draw_damage(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, figure->width / 2, figure->height / 2, 0, MIN(figure->width, figure->height));
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    st_pen_set(cr, st_fade(st_color(0x3c3638), 0.45));
    cairo_paint(cr);
    ST_PEN_POLYGON(cr, 0.16, -0.5, -0.06, -0.2, 0.06, -0.04, -0.14, 0.16, -0.1, 0.42, -0.09, 0.17,
                   0.13, -0.04, 0.01, -0.2, 0.24, -0.5);
    st_pen_fill(cr, ST_INK);
    cairo_restore(cr);
}

static void draw_object(cairo_t *cr, const StFigure *figure)
{
    const StShapeInfo *shape = &st_shapes[figure->shape];
    if (shape->family == ST_FAMILY_SURFACE)
        draw_slab(cr, figure);
    else if (shape->family == ST_FAMILY_FURNITURE)
        shape->draw(cr, figure);
    else
        draw_in_square(cr, figure);
    if (figure->broken)
        draw_damage(cr, figure);
}

/* Grown, and shrunk to lie well within one cell. */
static void draw_token(cairo_t *cr, const StFigure *figure)
{
    StFigure token = *figure;
    token.stage = ST_GROWTH_STAGES - 1;
    if (st_shapes[figure->shape].family == ST_FAMILY_TREE)
        st_pen_enter(cr, 0.275, 0.5, 0, 0.45);
    else
        st_pen_enter(cr, 0.1, 0.1, 0, 0.8);
    draw_object(cr, &token);
    cairo_restore(cr);
}

void st_draw_ground(cairo_t *cr, const StFigure *figure)
{
    if (st_shapes[figure->shape].family == ST_FAMILY_SURFACE) {
        st_shapes[figure->shape].draw(cr, figure);
        return;
    }
    st_draw_plain(cr, figure);
    draw_token(cr, figure);
}

static void draw_stack(cairo_t *cr, const StFigure *figure)
{
    static const struct {
        int count;
        double scale;
        double places[6][2];
    } piles[ST_STACK_SIZES] = {
        {1, 1.15, {{0.5, 0.52}}},
        {3, 0.92, {{0.5, 0.36}, {0.35, 0.56}, {0.65, 0.6}}},
        {6,
         0.8,
         {{0.5, 0.27}, {0.37, 0.44}, {0.64, 0.45}, {0.28, 0.62}, {0.72, 0.63}, {0.5, 0.68}}},
    };
    const StShapeInfo *shape = &st_shapes[figure->shape];
    if (shape->family == ST_FAMILY_BULK) {
        shape->draw(cr, figure);
    } else if (shape->family != ST_FAMILY_GOODS) {
        draw_token(cr, figure);
    } else if (figure->stage == ST_STACK_BARE) {
        st_pen_enter(cr, 0.5, 0.5, 0, ST_BARE_SCALE);
        shape->draw(cr, figure);
        cairo_restore(cr);
    } else {
        int32_t size = figure->stage;
        st_pen_shadow(cr, 0.52, 0.7, 0.36 + 0.06 * size, 0.19 + 0.04 * size);
        for (int i = 0; i < piles[size].count; i++) {
            StFigure piece = *figure;
            piece.variant = i;
            piece.color = st_shade(figure->color, 0.14 * st_luck(7, i) - 0.07);
            st_pen_enter(cr, piles[size].places[i][0], piles[size].places[i][1], 0,
                         piles[size].scale);
            shape->draw(cr, &piece);
            cairo_restore(cr);
        }
    }
}

void st_draw_row(cairo_t *cr, StRegistry registry, const StFigure *figure, unsigned joins)
{
    if (st_draw_own_picture(cr, registry, figure))
        return;
    if (registry == ST_REGISTRY_TERRAIN || registry == ST_REGISTRY_FLOORS)
        st_draw_ground(cr, figure);
    else if (registry == ST_REGISTRY_WALLS)
        st_draw_wall(cr, figure, joins);
    else if (registry == ST_REGISTRY_ITEMS)
        draw_stack(cr, figure);
    else
        draw_object(cr, figure);
}

#include "support/monkey.h"

#include "base/value_print.h"
#include "edit/clip.h"
#include "edit/generate.h"
#include "support/support.h"

StScenario *st_monkey_scenario(GRand *rand)
{
    g_autoptr(StDefs) defs =
        st_test_packs(g_rand_boolean(rand) ? 0 : g_rand_int_range(rand, 1, ST_TEST_PACK_SETS));
    StGenerateOptions options = ST_GENERATE_DEFAULTS;
    options.width = g_rand_int_range(rand, 20, 40);
    options.height = g_rand_int_range(rand, 20, 40);
    options.seed = g_rand_int(rand);
    options.pawns = g_rand_int_range(rand, 2, 7);
    g_autoptr(GError) error = NULL;
    StWorld *world = st_generate(defs, &options, &error);
    g_assert_no_error(error);
    return st_scenario_new(world);
}

/* <cell>, <rect>, <pawn>, <clip> and sizes are drawn from the world, <registry> from the data, and
 * <a|b|c> from those given. */
static const char *const templates[] = {
    "'paint','layer':'terrain','with':'<terrain>','rect':<rect>",
    "'paint','layer':'floor','with':'<floors>','rect':<rect>",
    "'paint','layer':'wall','with':'<walls>','rect':<rect>,'outline':<true|false>",
    "'paint','layer':'<wall|floor>','with':null,'rect':<rect>",
    "'paint','layer':'<roof|no_roof|fog>','with':<true|null>,'rect':<rect>",
    "'place','what':'<things>','at':<cell>,'facing':'<north|east|south|west>'",
    "'place','what':'<things>','at':<cell>",
    "'place','what':'<items>','at':<cell>,'count':<1|7|75|200>",
    "'place','what':'<wood|stone_chunk>','at':<cell>,'count':<30|150>",
    "'place','what':'<creatures>','at':<cell>",
    "'remove','rect':<rect>,'only':'<all|things|things|items|items>'",
    "'forbid','rect':<rect>,'forbidden':<true|false>",
    "'zone','kind':'stockpile','rect':<rect>,'priority':'<low|normal|critical>'",
    "'zone','kind':'stockpile','rect':<rect>,'accepts':['<categories>']",
    "'zone','kind':'growing','rect':<rect>,'crop':'<potato|wheat|strawberry>'",
    "'zone','kind':'sleeping','rect':<rect>",
    "'unzone','rect':<rect>",
    "'move','rect':<rect>,'by':[<-3|-1|0|2>,<-2|0|1|5>],'flip':<true|false>,'turns':<0|0|1|2|3>",
    "'move','rect':<rect>,'by':[<-1|4>,<0|1>],'only':['<things|items|pawns|zones|wall>']",
    "'clear','rect':<rect>,'only':['<things|items|floor>','<zones|wall|designations>']",
    "'paste','at':<cell>,'clip':<clip>,'flip':<true|false>,'turns':<0|1|2|3>",
    "'resize','width':<width>,'height':<height>,'anchor':'<top_left|center|right>','drop':true",
    "'designate','order':'build','what':'<walls>','rect':<rect>,'outline':<true|false>",
    "'designate','order':'build','what':'wood_wall','rect':<rect>,'outline':true",
    "'designate','order':'build','what':'<floors>','rect':<rect>",
    "'designate','order':'build','what':'<things>','at':<cell>,'facing':'<north|east>'",
    "'designate','order':'<deconstruct|mine|chop|harvest|cancel>','rect':<rect>",
    "'designate','order':'<deconstruct|mine|chop|harvest|cancel>','rect':<rect>",
    "'set','target':'<pawn>','field':'needs.<needs>','value':<0|4|29.5|100>",
    "'set','target':'<pawn>','field':'work.<work>','value':<1|4|'off'>",
    "'set','target':'<pawn>','field':'hp','value':<0|1|50|100>",
    "'set','target':'<pawn>','field':'at','value':<cell>",
    "'set','target':<cell>,'field':'at','value':<cell>",
    "'set','target':<cell>,'field':'count','value':<1|50>",
    "'set','target':<cell>,'field':'growth_permille','value':<0|999>",
    "'set','target':<cell>,'field':'priority','value':'<low|important>'",
    "'order','pawn':'<pawn>','job':'<go|sleep|haul|build|deconstruct|mine|chop>','at':<cell>",
    "'order','pawn':'<pawn>','job':'<eat|sleep|rest|relax>'",
    "'order','pawn':'<pawn>','job':'<attack|craft|clean|equip|rescue|bury|refuel>','at':<cell>",
    "'place','what':'<hearth|pyre|smithy|torch|table|wolf|corpse>','at':<cell>",
    "'zone','kind':'stockpile','rect':<rect>,'accepts':['corpse']",
    "'bill','at':<cell>,'recipe':'<cook_meal|cremate>','mode':'<count|until>','count':<1|40>",
    "'bill','at':<cell>,'recipe':'<recipes>','mode':'forever'",
    "'set','target':<cell>,'field':'<bills>','value':[]",
    "'set','target':<cell>,'field':'fuel','value':<0|1|31>",
    "'set','target':<cell>,'field':'<owner|assigned>','value':'<pawn>'",
    "'set','target':null,'field':'weather','value':'<weather>'",
    "'paint','layer':'<dirt|snow>','with':<0|3>,'rect':<rect>",
    "'paint','layer':'dirt','with':60,'rect':<rect>",
    "'equip','pawn':'<pawn>','what':'<items>'",
    "'empty','rect':<rect>",
    "'fire','event':'<events>'",
    "'fire','event':'<events>'",
    "'designate','order':'hunt','rect':<rect>",
    "'designate','order':'hunt','rect':[0,0,20,20]",
    "'give','pawn':'<pawn>','what':'<items>','count':<1|3|80>",
    "'transfer','from':'<pawn>','slot':<1|2|3>,'to':'<pawn>','to_slot':<0|1|2|9>,'count':<0|0|1>",
    "'transfer','from':'<pawn>','slot':<1|2>,'to':<cell>,'to_slot':<0|2>",
    "'transfer','from':<cell>,'slot':<1|2>,'to':'<pawn>','count':<0|1>",
    "'order','pawn':'<pawn>','job':'<drink|warm|visit>'",
    "'order','pawn':'<pawn>','job':'make','recipe':'<recipes>'",
    "'order','pawn':'<pawn>','job':'<sprint|stow|hunt|fodder|operate|collect|repair>','at':<cell>",
    "'place','what':'<furnace|kiln|drill|steam_excavator>','at':<cell>",
    "'place','what':'<pump|well|sawmill|hunting_lodge>','at':<cell>",
    "'place','what':'<campfire|workbench|chest|boulder|survivor|goat|boar|raider>','at':<cell>",
    "'place','what':'<coal|iron_ore|gold_ingot|reinforced_frame|hide|meat>','at':<cell>,'count':9",
    "'set','target':<cell>,'field':'<off|machine.auto|machine.broken>','value':<true|false>",
    "'set','target':<cell>,'field':'machine.upgrade','value':'<wanted|done>'",
    "'set','target':<cell>,'field':'node.<taken|risk>','value':<1|100>",
    "'set','target':'<pawn>','field':'hand','value':<0|1|3>",
    "'catch_up','ticks':<1|700|60000>",
    "'answer','event':'wanderer_arrival','choice':'send_away'",
};

/* <registry> is any, and <row> one of its rows. */
static const char *const data_templates[] = {
    "'rename','registry':'<registry>','id':'<row>','to':'renamed_<a|b|c|d|e|f>'",
    "'rename','registry':'items','id':'<items>','to':'renamed_<a|b|c|d|e|f>'",
    "'delete','registry':'<registry>','id':'<row>'",
    "'delete','registry':'<registry>','id':'<row>','replacement':'<row>'",
    "'delete','registry':'items','id':'<items>','replacement':'<items>'",
    "'delete','registry':'things','id':'<things>','replacement':'<things>'",
    "'delete','registry':'creatures','id':'<creatures>','replacement':'<creatures>'",
    "'<purge|share>','registry':'<registry>','id':'<row>'",
    "'discard','registry':'<registry>','stray':1",
    "'define','registry':'<registry>','row':{'id':'<row>','removed':true}",
    "'define','registry':'items','row':{'id':'<items>','stack':<1|5|1000>}",
    "'define','registry':'things','row':{'id':'<things>','width':<1|2|3>}",
    "'define','registry':'terrain','row':{'id':'<terrain>','speed':<0|0.1|8>}",
    "'define','registry':'recipes','row':{'id':'<recipes>','duration_ticks':<0|1|9000>}",
    "'expect','that':'pawns == <1|3>','<by|through>':900000",
};

static const StEntity *any_entity(GRand *rand, const StWorld *world, StPoolKind pool)
{
    g_autoptr(GPtrArray) all = st_entities_sorted(&world->entities, pool);
    return all->len > 0 ? g_ptr_array_index(all, g_rand_int_range(rand, 0, (int)all->len)) : NULL;
}

/* Mostly where something is, since that is where commands can do harm. */
static StCell any_cell(GRand *rand, const StWorld *world)
{
    const StEntity *near = any_entity(rand, world, g_rand_int_range(rand, 0, ST_POOL_COUNT));
    if (near != NULL && st_world_contains(world, near->cell))
        return g_rand_boolean(rand) ? near->cell
                                    : st_cell_step(near->cell, g_rand_int_range(rand, 0, 8));
    int32_t x = g_rand_int_range(rand, 0, world->globals.width);
    return (StCell){x, g_rand_int_range(rand, 0, world->globals.height)};
}

static void append_clip(GString *out, GRand *rand, const StWorld *world)
{
    g_autoptr(StArea) around =
        st_area_new_rect(st_rect_grow(st_cell_rect(any_cell(rand, world)), 2), false);
    g_autoptr(StArea) area = st_area_clip(around, st_world_bounds(world));
    g_autoptr(StClip) clip = st_clip_new(&(StExcerpt){world, area, ST_ALL_PARTS});
    st_value_print(out, clip->value);
}

/* `chosen` is the last <registry>. */
static void fill_in(GString *out, const char *blank, GRand *rand, const StWorld *world,
                    StRegistry *chosen)
{
    StRegistry registry = g_str_equal(blank, "row") ? *chosen : st_registry_find(blank, NULL);
    if (g_str_equal(blank, "registry")) {
        *chosen = g_rand_int_range(rand, 0, ST_REGISTRY_COUNT);
        g_string_append(out, st_registries[*chosen].name);
    } else if (registry != ST_REGISTRY_COUNT && st_defs_count(world->defs, registry) == 0) {
        g_string_append(out, "none");
    } else if (g_str_equal(blank, "cell") || g_str_equal(blank, "rect")) {
        StCell cell = any_cell(rand, world);
        g_string_append_printf(out, "[%d,%d", cell.x, cell.y);
        for (int side = 0; side < 2 && g_str_equal(blank, "rect"); side++)
            g_string_append_printf(out, ",%d", g_rand_int_range(rand, 1, 7));
        g_string_append_c(out, ']');
    } else if (g_str_equal(blank, "clip")) {
        append_clip(out, rand, world);
    } else if (g_str_equal(blank, "width") || g_str_equal(blank, "height")) {
        int32_t side = *blank == 'w' ? world->globals.width : world->globals.height;
        g_string_append_printf(out, "%d", side + g_rand_int_range(rand, -2, 3));
    } else if (g_str_equal(blank, "pawn")) {
        const StPawn *pawn = (const StPawn *)any_entity(rand, world, ST_POOL_PAWNS);
        g_string_append(out, pawn != NULL ? st_world_text(world, pawn->name) : "Nobody");
    } else if (registry != ST_REGISTRY_COUNT) {
        int32_t row = g_rand_int_range(rand, 0, st_defs_count(world->defs, registry)) + 1;
        g_string_append(out, st_defs_id(world->defs, registry, (StRow)row));
    } else {
        g_auto(GStrv) choices = g_strsplit(blank, "|", -1);
        g_string_append(out, choices[g_rand_int_range(rand, 0, (int)g_strv_length(choices))]);
    }
}

static StCommand *command_from(const char *chosen, GRand *rand, const StWorld *world)
{
    StRegistry registry = ST_REGISTRY_ITEMS;
    g_auto(GStrv) parts = g_strsplit_set(chosen, "<>", -1);
    g_autoptr(GString) text = g_string_new("{'do':");
    for (guint i = 0; parts[i] != NULL; i++) {
        if (i % 2 == 0)
            g_string_append(text, parts[i]);
        else
            fill_in(text, parts[i], rand, world, &registry);
    }
    g_string_append_c(text, '}');
    return st_test_command(text->str);
}

StCommand *st_monkey_command(GRand *rand, const StWorld *world)
{
    return command_from(templates[g_rand_int_range(rand, 0, G_N_ELEMENTS(templates))], rand, world);
}

StCommand *st_monkey_data_command(GRand *rand, const StWorld *world)
{
    return command_from(data_templates[g_rand_int_range(rand, 0, G_N_ELEMENTS(data_templates))],
                        rand, world);
}

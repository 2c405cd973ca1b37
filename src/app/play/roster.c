#include "app/play/roster.h"

#include "world/pawns.h"

struct _StRosterModel {
    GObject parent_instance;
    GtkStringList *names;
    GArray *keys; /* StKey, in the same order. */
    uint64_t checksum;
};
G_DEFINE_FINAL_TYPE(StRosterModel, st_roster_model, G_TYPE_OBJECT)

typedef struct {
    StKey key;
    const char *name;
    char *sorted_as;
} Member;

static int compare_members(gconstpointer a, gconstpointer b)
{
    return strcmp(((const Member *)a)->sorted_as, ((const Member *)b)->sorted_as);
}

static void rebuild(StRosterModel *self, const StWorld *world)
{
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(Member));
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        if (!st_pawn_is_colonist(world, pawn))
            continue;
        const char *name = st_world_text(world, pawn->name);
        Member member = {pawn->entity.key, name, g_utf8_collate_key_for_filename(name, -1)};
        g_array_append_val(members, member);
    }
    g_array_sort(members, compare_members);

    guint before = self->keys->len;
    g_autofree const char **names = g_new0(const char *, members->len + 1);
    g_array_set_size(self->keys, 0);
    for (guint i = 0; i < members->len; i++) {
        Member *member = &g_array_index(members, Member, i);
        names[i] = member->name;
        g_array_append_val(self->keys, member->key);
        g_free(member->sorted_as);
    }
    gtk_string_list_splice(self->names, 0, before, names);
}

bool st_roster_model_refresh(StRosterModel *self, const StWorld *world)
{
    uint64_t checksum = 0;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_pawn_is_colonist(world, pawn))
            checksum +=
                pawn->entity.key * (2ULL * g_str_hash(st_world_text(world, pawn->name)) + 1);
    bool changed = checksum != self->checksum;
    self->checksum = checksum;
    if (changed)
        rebuild(self, world);
    g_signal_emit_by_name(self, "refreshed");
    return changed;
}

GListModel *st_roster_model_get_names(StRosterModel *self)
{
    return G_LIST_MODEL(self->names);
}

StKey st_roster_model_get_key(StRosterModel *self, guint position)
{
    return position < self->keys->len ? g_array_index(self->keys, StKey, position) : 0;
}

guint st_roster_model_find(StRosterModel *self, StKey pawn)
{
    for (guint i = 0; i < self->keys->len; i++)
        if (g_array_index(self->keys, StKey, i) == pawn)
            return i;
    return GTK_INVALID_LIST_POSITION;
}

const StPawn *st_roster_model_get_pawn(StRosterModel *self, const StWorld *world, guint position)
{
    StKey key = st_roster_model_get_key(self, position);
    const StEntity *entity = key != 0 ? st_entities_find(&world->entities, key) : NULL;
    return entity != NULL ? st_world_pawn(world, entity->id) : NULL;
}

static void st_roster_model_finalize(GObject *object)
{
    g_object_unref(ST_ROSTER_MODEL(object)->names);
    g_array_unref(ST_ROSTER_MODEL(object)->keys);
    G_OBJECT_CLASS(st_roster_model_parent_class)->finalize(object);
}

static void st_roster_model_class_init(StRosterModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_roster_model_finalize;
    g_signal_new("refreshed", ST_TYPE_ROSTER_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void st_roster_model_init(StRosterModel *self)
{
    self->names = gtk_string_list_new(NULL);
    self->keys = g_array_new(FALSE, FALSE, sizeof(StKey));
}

StRosterModel *st_roster_model_new(void)
{
    return g_object_new(ST_TYPE_ROSTER_MODEL, NULL);
}

#include "timeline/history.h"

#include "base/bisect.h"
#include "base/bounds.h"
#include "base/failure.h"

#include <glib/gi18n.h>

static GPtrArray *commands_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)st_command_unref);
}

static void branch_free(gpointer data)
{
    StBranch *branch = data;
    g_free(branch->name);
    g_ptr_array_unref(branch->commands);
    g_free(branch);
}

StBranch *st_history_add_branch(StHistory *history, const char *name, StTick tick,
                                GPtrArray *commands)
{
    StBranch *branch = g_new(StBranch, 1);
    *branch = (StBranch){g_strdup(name), tick, commands};
    g_ptr_array_add(history->branches, branch);
    return branch;
}

StHistory *st_history_new(void)
{
    StHistory *history = g_new(StHistory, 1);
    *history = (StHistory){commands_new(), g_ptr_array_new_with_free_func(branch_free),
                           commands_new(), st_value_object()};
    st_pins_init(&history->pins);
    return history;
}

StHistory *st_history_copy(const StHistory *history)
{
    StHistory *copy = g_new(StHistory, 1);
    *copy = (StHistory){st_commands_copy(history->commands),
                        g_ptr_array_new_with_free_func(branch_free),
                        st_commands_copy(history->expectations), st_value_ref(history->foreign)};
    st_pins_init_copy(&copy->pins, &history->pins);
    /* A branch's commands never change, so they are shared. */
    for (guint i = 0; i < history->branches->len; i++) {
        const StBranch *branch = g_ptr_array_index(history->branches, i);
        st_history_add_branch(copy, branch->name, branch->forked_at,
                              g_ptr_array_ref(branch->commands));
    }
    return copy;
}

void st_history_free(StHistory *history)
{
    g_ptr_array_unref(history->commands);
    g_ptr_array_unref(history->branches);
    g_ptr_array_unref(history->expectations);
    st_value_unref(history->foreign);
    st_pins_clear(&history->pins);
    g_free(history);
}

StTick st_commands_tick_at(const GPtrArray *commands, guint position)
{
    return position < commands->len ? ((const StCommand *)commands->pdata[position])->tick
                                    : ST_NEVER;
}

guint st_history_first_after(const StHistory *history, StTick tick)
{
    ST_BISECT(i, history->commands->len, st_commands_tick_at(history->commands, i) <= tick);
    return i;
}

void st_history_record(StHistory *history, const StCommand *command)
{
    g_ptr_array_insert(history->commands, (int)st_history_first_after(history, command->tick),
                       st_command_ref(command));
}

static bool same_command(const StCommand *a, const StCommand *b)
{
    if (a == b)
        return true;
    g_autoptr(StValue) first = st_command_write(a);
    g_autoptr(StValue) second = st_command_write(b);
    return st_value_hash(first) == st_value_hash(second);
}

StTick st_commands_part_at(const GPtrArray *a, const GPtrArray *b)
{
    guint same = 0;
    while (same < MIN(a->len, b->len) && same_command(a->pdata[same], b->pdata[same]))
        same++;
    return MIN(st_commands_tick_at(a, same), st_commands_tick_at(b, same));
}

const StBranch *st_history_find_branch(const StHistory *history, const char *name)
{
    for (guint i = 0; i < history->branches->len; i++)
        if (g_str_equal(((const StBranch *)history->branches->pdata[i])->name, name))
            return history->branches->pdata[i];
    return NULL;
}

StBranch *st_history_keep_branch(StHistory *history, StTick tick)
{
    for (guint number = history->branches->len + 1;; number++) {
        /* It is saved, so it is the same in every language. */
        g_autofree char *name = g_strdup_printf("Branch %u", number);
        if (st_history_find_branch(history, name) == NULL)
            return st_history_add_branch(history, name, tick, st_commands_copy(history->commands));
    }
}

void st_history_fork(StHistory *history, StTick tick)
{
    guint kept = st_history_first_after(history, tick);
    if (kept == history->commands->len)
        return;
    st_history_keep_branch(history, tick);
    g_ptr_array_set_size(history->commands, (int)kept);
}

bool st_history_check_tick(StTick tick, StTick start, GError **error)
{
    if (tick == ST_UNTIMED)
        return st_fail(error, _("\"%s\" is missing"), "tick");
    return tick >= start ||
           st_fail(error, _("tick %d is before the start, which is at tick %d"), tick, start);
}

static int compare_ticks(gconstpointer a, gconstpointer b)
{
    return (*(StCommand *const *)a)->tick - (*(StCommand *const *)b)->tick;
}

/* With a `start` of ST_UNTIMED, they are expectations. */
static bool read_commands(GPtrArray *commands, const StValue *list, StTick start, GError **error)
{
    if (!st_value_expect(list, ST_VALUE_LIST, error))
        return false;
    for (uint32_t i = 0; i < list->length; i++) {
        StCommand *command = st_command_read(list->members[i].value, error);
        if (command == NULL)
            return st_error_in_element(error, i);
        g_ptr_array_add(commands, command);
        bool fits = start != ST_UNTIMED ? st_history_check_tick(command->tick, start, error)
                                        : st_command_is_expectation(command) ||
                                              st_fail(error, _("only \"expect\" belongs here"));
        if (!fits)
            return st_error_in_element(error, i);
    }
    g_ptr_array_sort(commands, compare_ticks); /* It is stable. */
    return true;
}

typedef struct {
    StSpan name;
    StTick forked_at;
} BranchHeading;

static const StField branch_fields[] = {
    ST_FIELD(TEXT, BranchHeading, name, "name", N_("Name"), .required = true),
    ST_FIELD(INT, BranchHeading, forked_at, "forked_at", N_("Set aside at tick"),
             .max = ST_MAX_TICK),
};
static const StRecordType branch_type = ST_RECORD_TYPE("branch", BranchHeading, branch_fields);

static bool read_branch(StHistory *history, const StValue *value, StTick start, GError **error)
{
    g_auto(StArena) arena = {0};
    st_arena_init(&arena);
    StFieldContext context = {.arena = &arena, .skipped_keys = (const char *[]){"commands", NULL}};
    BranchHeading heading;
    if (!st_record_read(&branch_type, &heading, value, &context, error))
        return false;
    StBranch *branch = st_history_add_branch(history, st_arena_text(&arena, heading.name),
                                             heading.forked_at, commands_new());
    return read_commands(branch->commands, st_value_get(value, "commands"), start, error) ||
           st_error_in_member(error, "commands");
}

static bool read_member(StHistory *history, const StMember *member, StTick start, GError **error)
{
    if (st_name_equal(member->key, "commands"))
        return read_commands(history->commands, member->value, start, error);
    if (st_name_equal(member->key, "expectations"))
        return read_commands(history->expectations, member->value, ST_UNTIMED, error);
    const StField *pins = st_record_find_field(&st_pins_type, member->key, NULL);
    if (pins != NULL)
        return st_pins_read(&history->pins, pins, member->value, error);
    if (!st_name_equal(member->key, "branches")) {
        st_value_add(history->foreign, member->key, st_value_ref(member->value));
        return true;
    }
    if (!st_value_expect(member->value, ST_VALUE_LIST, error))
        return false;
    for (uint32_t i = 0; i < member->value->length; i++)
        if (!read_branch(history, member->value->members[i].value, start, error))
            return st_error_in_element(error, i);
    return true;
}

StHistory *st_history_read(const StValue *value, StTick start, GError **error)
{
    if (!st_value_expect(value, ST_VALUE_OBJECT, error))
        return NULL;
    g_autoptr(StHistory) history = st_history_new();
    for (uint32_t i = 0; i < value->length; i++) {
        if (!read_member(history, &value->members[i], start, error)) {
            st_error_in_member(error, value->members[i].key);
            return NULL;
        }
    }
    return g_steal_pointer(&history);
}

static StValue *write_commands(const GPtrArray *commands)
{
    StValue *list = st_value_list();
    for (guint i = 0; i < commands->len; i++)
        st_value_append(list, st_command_write(g_ptr_array_index(commands, i)));
    return list;
}

StValue *st_history_write(const StHistory *history)
{
    StValue *branches = st_value_list();
    for (guint i = 0; i < history->branches->len; i++) {
        const StBranch *branch = g_ptr_array_index(history->branches, i);
        st_value_append(branches,
                        st_value_object_of("name", st_value_string(branch->name), "forked_at",
                                           st_value_int(branch->forked_at), "commands",
                                           write_commands(branch->commands), NULL));
    }
    StValue *value =
        st_value_object_of("commands", write_commands(history->commands), "branches", branches,
                           "expectations", write_commands(history->expectations), NULL);
    g_autoptr(StValue) pins = st_pins_write(&history->pins);
    st_value_extend(value, pins);
    st_value_extend(value, history->foreign);
    return value;
}

StTick st_history_next_command(const StHistory *history, StTick tick)
{
    return st_commands_tick_at(history->commands, st_history_first_after(history, tick));
}

StTick st_history_next_checkpoint(const StHistory *history, StTick tick)
{
    StTick hour = tick - tick % ST_TICKS_PER_HOUR + ST_TICKS_PER_HOUR;
    StTick command = st_history_next_command(history, tick);
    return MIN(hour, command);
}

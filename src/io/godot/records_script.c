#include "io/godot/records_script.h"

#include "base/value_print.h"
#include "io/godot/describe.h"
#include "world/records.h"

typedef struct {
    GString *out;
    const StDefs *defs;
    GHashTable *classes; /* From each StRecordType that is printed to its class's name. */
    const char *suffix;  /* For the classes of nested records; it keeps them clear of Godot's. */
} Script;

static const char *const keywords[] = {
    "and",  "as",     "assert", "await", "break",  "class",  "const", "continue", "elif",  "else",
    "enum", "extra",  "for",    "func",  "if",     "in",     "is",    "look",     "not",   "or",
    "pass", "return", "script", "self",  "signal", "static", "super", "var",      "while", NULL};

static const char *const plain_types[] = {
    [ST_KIND_INT] = "int",       [ST_KIND_DECIMAL] = "float",
    [ST_KIND_TICK] = "int",      [ST_KIND_BOOL] = "bool",
    [ST_KIND_CHOICE] = "String", [ST_KIND_SEED] = "int",
    [ST_KIND_COLOR] = "Color",   [ST_KIND_CELL] = "Vector2i",
    [ST_KIND_RECT] = "Rect2i",   [ST_KIND_TEXT] = "String",
    [ST_KIND_ROW] = "String",    [ST_KIND_ROW_SET] = "Record.IdSet",
    [ST_KIND_ID] = "String",     [ST_KIND_AMOUNTS] = "Dictionary[String, int]",
};

static char *camel_case(const char *name, const char *suffix)
{
    GString *camel = g_string_new(NULL);
    for (const char *c = name; *c != '\0'; c++) {
        bool begins_word = c == name || !g_ascii_isalnum(c[-1]);
        if (g_ascii_isalnum(*c))
            g_string_append_c(camel, begins_word ? g_ascii_toupper(*c) : *c);
    }
    return g_string_free(g_string_append(camel, suffix), false);
}

static const char *class_of(const Script *script, const StRecordType *type)
{
    return g_hash_table_lookup(script->classes, type);
}

static char *member_name(const StField *field)
{
    return g_strconcat(field->name, g_strv_contains(keywords, field->name) ? "_" : "", NULL);
}

static char *type_name(const Script *script, const StField *field)
{
    if (field->type != NULL)
        return g_strdup(class_of(script, field->type));
    if (field->element == NULL)
        return g_strdup(plain_types[field->kind]);
    g_autofree char *element = type_name(script, field->element);
    /* GDScript has no types for containers within containers. */
    element[strcspn(element, "[")] = '\0';
    return g_strdup_printf(field->kind == ST_KIND_LIST ? "Array[%s]" : "Dictionary[String, %s]",
                           element);
}

/* NULL where the type's own zero is right. */
static char *initial_value(const Script *script, const StField *field)
{
    if (field->kind == ST_KIND_RECORD)
        return g_strconcat(class_of(script, field->type), ".new()", NULL);
    if (field->kind == ST_KIND_CELL)
        return g_strdup("NO_CELL");
    if (field->kind == ST_KIND_COLOR)
        return g_strdup_printf("Color(\"#%06x\")", (unsigned)field->initial);
    if (field->kind == ST_KIND_CHOICE)
        return g_strdup_printf("\"%s\"", field->choices[field->initial]);
    if (field->initial == 0)
        return NULL;
    g_autoptr(StValue) value = field->kind == ST_KIND_BOOL  ? st_value_bool(true)
                               : field->kind == ST_KIND_INT ? st_value_int(field->initial)
                                                            : st_value_thousandths(field->initial);
    return st_value_to_json(value);
}

/* Its default depends on the save's tick or on the data. */
static bool is_contextual(const StField *field)
{
    for (size_t i = 0; field->type != NULL && i < field->type->field_count; i++)
        if (is_contextual(&field->type->fields[i]))
            return true;
    return field->kind == ST_KIND_TICK || field->kind == ST_KIND_TABLE;
}

/* JSON is GDScript too, and a foreign value is printed bare. */
static StValue *describe(const Script *script, const StField *field)
{
    StValue *about = st_godot_describe_field(field, script->defs);
    if (field->name != NULL && g_strv_contains(keywords, field->name))
        st_value_add(about, "member", st_value_take_text(ST_VALUE_STRING, member_name(field)));
    if (field->element != NULL)
        st_value_add(about, "element", describe(script, field->element));
    if (field->type != NULL)
        st_value_add(about, "type", st_value_take_text(ST_VALUE_FOREIGN, type_name(script, field)));
    return about;
}

static void print_member(const Script *script, const StField *field)
{
    GString *out = script->out;
    g_string_append_printf(out, "\t## %s", field->label);
    if (field->unit != NULL)
        g_string_append_printf(out, " (%s)", field->unit);
    if (field->help != NULL)
        g_string_append_printf(out, ". %s", field->help);
    g_autofree char *name = member_name(field);
    g_autofree char *type = type_name(script, field);
    g_autofree char *initial = initial_value(script, field);
    g_string_append_printf(out, ".\n\tvar %s: %s%s%s\n", name, type, initial != NULL ? " = " : "",
                           initial != NULL ? initial : "");
}

static void print_descriptions(const Script *script, const StRecordType *type)
{
    g_autoptr(StValue) contextual = st_value_list();
    g_string_append(script->out, "\tconst FIELDS := {\n");
    for (size_t i = 0; i < type->field_count; i++) {
        const StField *field = &type->fields[i];
        g_autoptr(StValue) about = describe(script, field);
        g_autofree char *text = st_value_to_json(about);
        g_string_append_printf(script->out, "\t\t\"%s\": %s,\n", field->name, text);
        if (is_contextual(field))
            st_value_append(contextual, st_value_string(field->name));
    }
    g_autofree char *names = st_value_to_json(contextual);
    g_string_append_printf(script->out, "\t}\n\tconst CONTEXTUAL := %s\n", names);
}

/* After the classes that it needs. Takes `name`. */
static void print_class(Script *script, const StRecordType *type, char *name, const char *base)
{
    g_hash_table_insert(script->classes, (gpointer)type, name);
    for (size_t i = 0; i < type->field_count; i++) {
        const StField *field = &type->fields[i];
        while (field->element != NULL)
            field = field->element;
        if (field->type != NULL && class_of(script, field->type) == NULL)
            print_class(script, field->type, camel_case(field->type->name, script->suffix),
                        "Record");
    }
    g_string_append_printf(
        script->out, "\n\n%sclass %s extends %s:\n",
        type->foreign == 0 ? "## Steading refuses extra keys in this one.\n" : "", name, base);
    print_descriptions(script, type);
    g_string_append_c(script->out, '\n');
    for (size_t i = 0; i < type->field_count; i++)
        print_member(script, &type->fields[i]);
}

static void print_registries(Script *script)
{
    script->suffix = "Def";
    print_class(script, &st_tuning_type, g_strdup("TuningDef"), "Record");
    g_autoptr(GString) types = g_string_new(NULL);
    g_autoptr(GString) members = g_string_new(NULL);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const StRegistryInfo *info = &st_registries[registry];
        char *name = camel_case(info->name, "Row");
        print_class(script, info->type, name, "Record");
        g_string_append_printf(types, "\t\t\"%s\": %s,\n", info->name, name);
        g_string_append_printf(members, "\tvar %s: Dictionary[String, %s]\n", info->name, name);
    }
    g_string_append_printf(script->out,
                           "\n\nclass Registries:\n\tconst ROW_TYPES := {\n%s\t}\n\n%s", types->str,
                           members->str);
}

static void print_state(Script *script)
{
    script->suffix = "State";
    g_autoptr(GString) types = g_string_new(NULL);
    g_autoptr(GString) members = g_string_new(NULL);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        const StPoolInfo *info = &st_pools[pool];
        char *name = camel_case(info->type->name, "");
        print_class(script, info->type, name, "Entity");
        g_string_append_printf(types, "\t\t\"%s\": %s,\n", info->name, name);
        g_string_append_printf(members, "\tvar %s: Array[%s]\n", info->name, name);
    }
    print_class(script, &st_globals_type, g_strdup("Colony"), "Record");
    g_string_append_printf(script->out, "\n\tconst ENTITY_TYPES := {\n%s\t}\n\n%s", types->str,
                           members->str);
}

GBytes *st_godot_records_script(const StDefs *defs)
{
    g_autoptr(GHashTable) classes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Script script = {
        g_string_new("@tool\nextends RefCounted\n"
                     "## A class for each kind of record in Steading's files. Every export writes "
                     "this anew.\n"
                     "## FIELDS describes a class to reader.gd and writer.gd. CONTEXTUAL lists the "
                     "fields whose\n## defaults depend on the save.\n\n"
                     "const Record := preload(\"record.gd\")\n"
                     "const Entity := preload(\"entity.gd\")\n"),
        defs, classes};
    print_registries(&script);
    print_state(&script);
    return g_string_free_to_bytes(script.out);
}

/* libFuzzer's entry points, for the reader that STEADING_READER names; scripts/fuzz runs it.
 *
 * Flipping bytes seldom leaves JSON or XML well formed, so most mutations swap whole tokens. */
#include "fuzz/readers.h"
#include "support/support.h"
#include "world/records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const StReader *reader = st_readers;
    while (reader->name != NULL && g_strcmp0(reader->name, g_getenv("STEADING_READER")) != 0)
        reader++;
    g_assert_nonnull(reader->name);
    reader->read((const char *)data, size, g_get_tmp_dir());
    return 0;
}

typedef struct {
    GPtrArray *fields; /* StField */
    StDefs *defs;
} Vocabulary;

static void add_fields(GPtrArray *fields, const StRecordType *type)
{
    for (size_t i = 0; i < type->field_count; i++) {
        const StField *field = &type->fields[i];
        const StField *inner = field->element != NULL ? field->element : field;
        g_ptr_array_add(fields, (StField *)field);
        if (inner->type != NULL)
            add_fields(fields, inner->type);
    }
}

static const Vocabulary *vocabulary(void)
{
    static Vocabulary words;
    if (words.defs != NULL)
        return &words;
    words = (Vocabulary){g_ptr_array_new(), st_test_packs(ST_TEST_PACK_SETS - 1)};
    add_fields(words.fields, &st_globals_type);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        add_fields(words.fields, st_pools[pool].type);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        add_fields(words.fields, st_registries[registry].type);
    return &words;
}

static guint below(GRand *rand, size_t bound)
{
    return (guint)g_rand_int_range(rand, 0, (int)bound);
}

static const StField *any_field(GRand *rand)
{
    return vocabulary()->fields->pdata[below(rand, vocabulary()->fields->len)];
}

static const char *any_id(GRand *rand, StRegistry registry)
{
    const StDefs *defs = vocabulary()->defs;
    return st_defs_id(defs, registry, (StRow)(1 + below(rand, st_defs_count(defs, registry))));
}

static const char *any_number(GRand *rand)
{
    static const char *const numbers[] = {"0",
                                          "1",
                                          "2",
                                          "3",
                                          "7",
                                          "11",
                                          "12",
                                          "-1",
                                          "0.001",
                                          "64",
                                          "100",
                                          "1000",
                                          "65535",
                                          "1000000",
                                          "2000000000",
                                          "2147483647",
                                          "1e300",
                                          "-2147483648",
                                          "9223372036854775807"};
    return numbers[below(rand, G_N_ELEMENTS(numbers))];
}

static char *value_for(GRand *rand, const StField *field)
{
    if (field->kind == ST_KIND_BOOL)
        return g_strdup(g_rand_boolean(rand) ? "true" : "false");
    if (field->kind == ST_KIND_ROW)
        return g_strdup_printf("\"%s\"", any_id(rand, field->registry));
    if (field->kind == ST_KIND_AMOUNTS)
        return g_strdup_printf("{\"%s\":%s}", any_id(rand, field->registry), any_number(rand));
    if (field->kind == ST_KIND_CHOICE)
        return g_strdup_printf("\"%s\"",
                               field->choices[below(rand, g_strv_length((char **)field->choices))]);
    if (field->kind == ST_KIND_CELL)
        return g_strdup_printf("[%s,3]", any_number(rand));
    if (field->kind == ST_KIND_RECORD || field->kind == ST_KIND_TABLE)
        return g_strdup("{}");
    if (field->kind == ST_KIND_INT && g_rand_boolean(rand))
        return g_strdup_printf("%d", field->max);
    if (field->kind == ST_KIND_DECIMAL && g_rand_boolean(rand))
        return g_strdup_printf("%de-3", field->max);
    return g_strdup(field->kind == ST_KIND_LIST ? "[{}]" : any_number(rand));
}

/* The first run of those characters from a place at random; its length is 0 if there is none. */
static size_t find_run(GRand *rand, const GString *text, const char *characters, size_t *length)
{
    size_t at = below(rand, text->len);
    at += strcspn(text->str + at, characters);
    while (at > 0 && text->str[at - 1] != '\0' && strchr(characters, text->str[at - 1]) != NULL)
        at--;
    *length = strspn(text->str + at, characters);
    return at;
}

static void replace_run(GRand *rand, GString *text, const char *characters, const char *with)
{
    size_t length = 0;
    size_t at = find_run(rand, text, characters, &length);
    g_string_insert(g_string_erase(text, (gssize)at, (gssize)length), (gssize)at, with);
}

static void mutate_tokens(GRand *rand, GString *text)
{
    static const char word[] = "abcdefghijklmnopqrstuvwxyz_0123456789";
    size_t length = 0;
    guint choice = below(rand, 8);
    if (choice < 3) {
        replace_run(rand, text, "0123456789", any_number(rand));
    } else if (choice == 3) {
        replace_run(rand, text, word, any_id(rand, below(rand, ST_REGISTRY_COUNT)));
    } else if (choice == 4) {
        size_t at = find_run(rand, text, word, &length);
        g_autofree char *other = g_strndup(text->str + at, length);
        replace_run(rand, text, word, other);
    } else {
        const StField *field = any_field(rand);
        g_autofree char *value = value_for(rand, field);
        size_t at = find_run(rand, text, "{", &length);
        g_autofree char *member = g_strdup_printf("\"%s\":%s%s", field->name, value,
                                                  text->str[at + length] == '}' ? "" : ",");
        g_string_insert(text, (gssize)(at + length), length > 0 ? member : "");
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    if (size == 0 || below(rand, 4) == 0)
        return LLVMFuzzerMutate(data, size, most);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    mutate_tokens(rand, text);
    memcpy(data, text->str, MIN(text->len, most));
    return MIN(text->len, most);
}

#include "io/import/tiled_xml.h"

#include "base/bounds.h"
#include "base/failure.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

enum {
    PIECE_BYTES = 64 * 1024,
    MAX_ATTRIBUTES = 64, /* Tiled's own elements have at most twenty. */
    MAX_NODES = 8 * ST_MAX_ENTITIES,
    MAX_ALL_ATTRIBUTES = 16 * ST_MAX_ENTITIES,
    /* libxml2 gives each attribute as five pointers. */
    ATTRIBUTE_NAME = 0,
    ATTRIBUTE_VALUE = 3,
    ATTRIBUTE_END = 4,
    ATTRIBUTE_STRIDE = 5,
};

typedef enum {
    AS_ELEMENT, /* An object appended to the parent's list `key`. */
    AS_MEMBER,  /* An object that is the parent's `key`. */
    AS_FLAG,    /* The parent's `key` is true, and its children are passed over. */
    AS_PARENT,  /* Its attributes and children are the parent's own. */
    AS_IMAGE,
    AS_POINTS,
    AS_GID,
} Treatment;

typedef struct {
    const char *name;
    const char *parent; /* NULL for any. */
    Treatment treatment;
    const char *key;
    const char *type;
    const char *text_key; /* What its text becomes, or NULL. */
} Mapping;

/* The first that fits applies. Elements that aren't listed are passed over, with their children. */
static const Mapping mappings[] = {
    {"tile", "data", AS_GID},
    {"tile", "chunk", AS_GID},
    {"tile", "tileset", AS_ELEMENT, "tiles"},
    {"tileset", "template", AS_MEMBER, "tileset"},
    {"tileset", NULL, AS_ELEMENT, "tilesets"},
    {"object", "template", AS_MEMBER, "object"},
    {"object", NULL, AS_ELEMENT, "objects"},
    {"objectgroup", "tile", AS_FLAG, "objectgroup"},
    {"objectgroup", NULL, AS_ELEMENT, "layers", "objectgroup"},
    {"layer", NULL, AS_ELEMENT, "layers", "tilelayer"},
    {"imagelayer", NULL, AS_ELEMENT, "layers", "imagelayer"},
    {"group", NULL, AS_ELEMENT, "layers", "group"},
    {"data", "layer", AS_PARENT, .text_key = "data"},
    {"chunk", "data", AS_ELEMENT, "chunks", .text_key = "data"},
    {"properties", NULL, AS_PARENT},
    {"property", "properties", AS_ELEMENT, "properties", .text_key = "value"},
    {"image", NULL, AS_IMAGE},
    {"animation", "tile", AS_FLAG, "animation"},
    {"ellipse", "object", AS_FLAG, "ellipse"},
    {"point", "object", AS_FLAG, "point"},
    {"polygon", "object", AS_POINTS, "polygon"},
    {"polyline", "object", AS_POINTS, "polyline"},
};

typedef struct {
    const char *name;
    StValue *object; /* Borrowed from the tree; NULL where children are passed over. */
    const char *text_key;
    GString *text; /* NULL unless it has a `text_key`. */
} Frame;

typedef struct {
    xmlParserCtxt *context;
    StValue *root;
    Frame frames[ST_MAX_NESTING];
    int depth;
    int nodes;
    GError *error;
} Parser;

typedef struct {
    const xmlChar **pointers;
    int count;
} Attributes;

static void stop(Parser *parser, StErrorCode code, const char *cause)
{
    if (parser->error == NULL)
        g_set_error(&parser->error, ST_ERROR, (int)code, _("line %d: %s"),
                    xmlSAX2GetLineNumber(parser->context), cause);
    xmlStopParser(parser->context);
}

static StValue *read_attributes(Attributes attributes, StValue *object)
{
    for (int i = 0; i < attributes.count; i++) {
        const xmlChar **attribute = attributes.pointers + (ptrdiff_t)i * ATTRIBUTE_STRIDE;
        g_autofree char *text =
            g_strndup((const char *)attribute[ATTRIBUTE_VALUE],
                      (size_t)(attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_VALUE]));
        st_value_set(object, (const char *)attribute[ATTRIBUTE_NAME], st_value_string(text));
    }
    return object;
}

static void append_to(StValue *parent, const char *key, StValue *element)
{
    /* The tree isn't shared yet, so its members may still change. */
    StValue *list = (StValue *)st_value_get(parent, key);
    if (list == NULL || list->kind != ST_VALUE_LIST) {
        list = st_value_list();
        st_value_set(parent, key, list);
    }
    st_value_append(list, element);
}

static void copy_member(const StValue *from, const char *key, StValue *to, const char *new_key)
{
    const StValue *member = st_value_get(from, key);
    if (member != NULL)
        st_value_set(to, new_key, st_value_ref(member));
}

/* From "0,0 16,0 16,8". */
static StValue *read_points(Parser *parser, const char *text)
{
    StValue *points = st_value_list();
    g_auto(GStrv) pairs = g_strsplit_set(text != NULL ? text : "", " ", MAX_NODES);
    for (char **pair = pairs; *pair != NULL && parser->nodes <= MAX_NODES; pair++) {
        if (**pair == '\0')
            continue;
        g_auto(GStrv) parts = g_strsplit(*pair, ",", 2);
        st_value_append(points,
                        st_value_object_of("x", st_value_string(parts[0]), "y",
                                           st_value_string(parts[1] ? parts[1] : ""), NULL));
        parser->nodes++;
    }
    return points;
}

static void append_gid(GString *tiles, Attributes attributes)
{
    for (int i = 0; i < attributes.count; i++) {
        const xmlChar **attribute = attributes.pointers + (ptrdiff_t)i * ATTRIBUTE_STRIDE;
        if (xmlStrEqual(attribute[ATTRIBUTE_NAME], BAD_CAST "gid")) {
            g_string_append_len(tiles, (const char *)attribute[ATTRIBUTE_VALUE],
                                attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_VALUE]);
            g_string_append_c(tiles, ',');
            return;
        }
    }
    g_string_append(tiles, "0,");
}

/* Returns the object that the element's children go into, if any. */
static StValue *apply(Parser *parser, const Mapping *mapping, const Frame *parent,
                      Attributes attributes)
{
    if (mapping->treatment == AS_GID) {
        append_gid(parent->text, attributes);
        return NULL;
    }
    if (mapping->treatment == AS_PARENT)
        return read_attributes(attributes, parent->object);

    parser->nodes++;
    g_autoptr(StValue) object = read_attributes(attributes, st_value_object());
    if (mapping->type != NULL)
        st_value_set(object, "type", st_value_string(mapping->type));
    switch (mapping->treatment) {
    case AS_ELEMENT:
        append_to(parent->object, mapping->key, st_value_ref(object));
        return object;
    case AS_MEMBER:
        st_value_set(parent->object, mapping->key, st_value_ref(object));
        return object;
    case AS_IMAGE:
        copy_member(object, "source", parent->object, "image");
        copy_member(object, "trans", parent->object, "transparentcolor");
        return NULL;
    case AS_POINTS:
        st_value_set(parent->object, mapping->key,
                     read_points(parser, st_value_get_string(object, "points")));
        return NULL;
    default:
        st_value_set(parent->object, mapping->key, st_value_bool(true));
        return NULL;
    }
}

static const Mapping *find_mapping(const char *name, const Frame *parent)
{
    for (size_t i = 0; parent->object != NULL && i < G_N_ELEMENTS(mappings); i++) {
        const Mapping *mapping = &mappings[i];
        if (strcmp(mapping->name, name) == 0 &&
            (mapping->parent == NULL || strcmp(mapping->parent, parent->name) == 0))
            return mapping;
    }
    return NULL;
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix G_GNUC_UNUSED,
                     const xmlChar *uri G_GNUC_UNUSED, int namespace_count G_GNUC_UNUSED,
                     const xmlChar **namespaces G_GNUC_UNUSED, int attribute_count,
                     int defaulted_count G_GNUC_UNUSED, const xmlChar **attribute_pointers)
{
    Parser *parser = data;
    if (parser->depth == ST_MAX_NESTING || parser->nodes > MAX_NODES ||
        attribute_count > MAX_ATTRIBUTES) {
        g_autofree char *cause = g_strdup_printf(
            _("it is past a limit: nesting of %d, %d elements, or %d attributes on one"),
            ST_MAX_NESTING, MAX_NODES, MAX_ATTRIBUTES);
        stop(parser, ST_ERROR_LIMIT, cause);
        return;
    }

    Attributes attributes = {attribute_pointers, attribute_count};
    Frame *frame = &parser->frames[parser->depth++];
    *frame = (Frame){.name = ""};
    if (parser->root == NULL) {
        frame->name = (const char *)name; /* The parser's dictionary keeps it. */
        frame->object = parser->root = read_attributes(attributes, st_value_object());
        st_value_set(parser->root, "type", st_value_string(frame->name));
        return;
    }

    const Mapping *mapping = find_mapping((const char *)name, frame - 1);
    if (mapping != NULL) {
        frame->name = mapping->name;
        frame->object = apply(parser, mapping, frame - 1, attributes);
        frame->text_key = mapping->text_key;
        frame->text = mapping->text_key != NULL ? g_string_new(NULL) : NULL;
    }
}

/* Tiled writes a value of several lines as its property's text. */
static bool is_value(const StValue *property, const char *text)
{
    return *text != '\0' && st_value_get(property, "value") == NULL &&
           st_value_get(property, "properties") == NULL;
}

static void on_end(void *data, const xmlChar *name G_GNUC_UNUSED,
                   const xmlChar *prefix G_GNUC_UNUSED, const xmlChar *uri G_GNUC_UNUSED)
{
    Parser *parser = data;
    Frame *frame = &parser->frames[--parser->depth];
    if (frame->text == NULL)
        return;
    g_autoptr(StValue) text =
        st_value_take_text(ST_VALUE_STRING, g_string_free(frame->text, FALSE));
    if (!g_str_equal(frame->text_key, "value") || is_value(frame->object, text->text))
        st_value_set(frame->object, frame->text_key, g_steal_pointer(&text));
}

static void on_text(void *data, const xmlChar *text, int length)
{
    Parser *parser = data;
    if (parser->depth > 0 && parser->frames[parser->depth - 1].text != NULL)
        g_string_append_len(parser->frames[parser->depth - 1].text, (const char *)text, length);
}

/* Tiled declares none, and they are how XML reaches other files or swells without bound. */
static void on_entity(void *data, const xmlChar *name G_GNUC_UNUSED, int type G_GNUC_UNUSED,
                      const xmlChar *public_id G_GNUC_UNUSED,
                      const xmlChar *system_id G_GNUC_UNUSED, xmlChar *content G_GNUC_UNUSED)
{
    stop(data, ST_ERROR_INVALID, _("XML entities aren't supported; save the file from Tiled"));
}

static void note_failure(Parser *parser)
{
    const xmlError *failure = xmlCtxtGetLastError(parser->context);
    g_autofree char *cause =
        g_utf8_make_valid(failure != NULL && failure->message != NULL ? failure->message : "", -1);
    cause[strcspn(cause, "\n")] = '\0';
    /* libxml2's push parser calls a missing end "extra content". */
    bool cut_short = failure != NULL && failure->code == XML_ERR_DOCUMENT_END && parser->depth > 0;
    g_set_error(&parser->error, ST_ERROR, ST_ERROR_INVALID, _("line %d: %s"),
                failure != NULL ? failure->line : 1,
                cut_short ? _("the file ends before its elements are closed") : cause);
}

static void say_nothing(void *context G_GNUC_UNUSED, const char *format G_GNUC_UNUSED, ...)
{
}

bool st_tiled_xml_check(const char *text, size_t length, GError **error)
{
    size_t signs = 0;
    for (size_t i = 0; i < length; i++)
        signs += text[i] == '=';
    return signs <= MAX_ALL_ATTRIBUTES ||
           st_exceed(error, _("it is past the limit of %d attributes in all"), MAX_ALL_ATTRIBUTES);
}

StValue *st_tiled_xml_parse(const char *text, size_t length, GError **error)
{
    if (!st_tiled_xml_check(text, length, error))
        return NULL;
    /* libxml2 asks for this before any use on a thread; it may be repeated. */
    xmlInitParser();
    /* Its decoders print to stderr whatever the options say; this is for each thread too. */
    xmlSetGenericErrorFunc(NULL, say_nothing);

    /* With no handlers for them, DTDs and entities are never loaded. NOENT only has "&amp;" and its
     * like decoded in attributes. */
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .cdataBlock = on_text,
                             .entityDecl = on_entity};
    Parser parser = {0};
    parser.context = xmlCreatePushParserCtxt(&handler, &parser, NULL, 0, NULL);
    xmlCtxtUseOptions(parser.context,
                      XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);

    for (size_t done = 0; done < length && parser.error == NULL; done += PIECE_BYTES) {
        size_t size = MIN(length - done, PIECE_BYTES);
        int status = xmlParseChunk(parser.context, text + done, (int)size, done + size == length);
        if (status != XML_ERR_OK && parser.error == NULL)
            note_failure(&parser);
    }
    xmlFreeDoc(parser.context->myDoc);
    xmlFreeParserCtxt(parser.context);

    for (int i = 0; i < parser.depth; i++)
        if (parser.frames[i].text != NULL)
            g_string_free(parser.frames[i].text, TRUE);
    if (parser.error != NULL) {
        g_propagate_error(error, parser.error);
        g_clear_pointer(&parser.root, st_value_unref);
    }
    return parser.root;
}
